/** The screen that a game is played on. */

import { announce } from "../lib/announce.js";
import { DeckArt } from "../lib/cards.js";
import { button, iconButton } from "../lib/controls.js";
import { closeDialogs } from "../lib/dialog.js";
import { h, setText } from "../lib/dom.js";
import { isPerson } from "../lib/protocol.js";
import { openHint, openMemoryAid } from "./advice.js";
import { Asking } from "./asking.js";
import { Caption } from "./caption.js";
import { ClaimSheet } from "./claim.js";
import { Countdown } from "./countdown.js";
import { Effects } from "./effects.js";
import { Ending } from "./ending.js";
import { HandView } from "./hand.js";
import { handleKey } from "./keys.js";
import { tableBar, tableStage } from "./layout.js";
import { openPlayers } from "./lookups.js";
import { PondView } from "./pond.js";
import { SeatView } from "./seat.js";
import { Show } from "./show.js";
import { hush, speak } from "./voice.js";

/**
 * @import { Line, Model, News, State } from "../lib/protocol.js"
 * @import { Room } from "../room/room.js"
 *
 * Something for a small child to tap before the show goes on.
 * @typedef {{ kind: "give", family: string, cards: string[] } | { kind: "fish" }} Errand
 */

export class TableScreen {
  /** @type {(Errand & { done: () => void }) | null} */
  errand = null;
  /** @type {ClaimSheet | null} */
  claim = null;
  /** @type {Ending | null} */
  #ending = null;
  #turn = h("b");
  #instruction = h("span");
  #countdown = new Countdown(true);
  #holder = -1;
  #keys = handleKey.bind(null, this);

  /**
   * @param {Room} room
   * @param {Model} model
   */
  constructor(room, model) {
    this.room = room;
    /** The latest from the server. */
    this.model = model;
    /** The state on the screen, which trails the model's while moves are acted out. */
    this.shown = structuredClone(/** @type {State} */ (model.state));
    this.art = new DeckArt(model.rules.deck);
    this.show = new Show(this);
    this.asking = new Asking(this);
    this.effects = new Effects();
    this.caption = new Caption(this);
    this.pond = new PondView(this);
    this.hand = new HandView(this);
    this.seats = model.table.seats.map((_, number) => new SeatView(this, number));
    this.actions = {
      other: button("Other…", () => this.asking.pick(this.asking.choices), {
        look: "small",
        "aria-label": "Other things to ask for",
      }),
      claim: button("Claim", () => ClaimSheet.open(this), { look: "small sunny", icon: "flag" }),
      reclaim: button("Is one of these seats yours?", () => openPlayers(this), { look: "small" }),
      hint: iconButton("hint", "Hint", () => openHint(this)),
      memory: iconButton("notes", "Memory aid", () => openMemoryAid(this)),
    };
    this.stage = tableStage(this);
    this.field = h(
      "div",
      { class: "field-of-play" },
      this.stage,
      this.caption.element,
      this.#jetty(),
    );
    const looks = [
      this.settings.small_children && "for-children",
      model.you.seat === null && "watching",
    ];
    this.element = h(
      "div",
      { class: ["table", ...looks], "data-players": this.seats.length },
      tableBar(this),
      this.field,
      this.effects.element,
    );
    document.addEventListener("keydown", this.#keys);
    // After a reload in mid-claim, the table is still waiting for this seat.
    if (model.clock?.kind === "hold" && !this.asking.isHeldUp) this.actions.claim.click();
  }

  get settings() {
    return this.model.table.settings;
  }

  /**
   * @param {Model} model
   * @param {News} news
   */
  update(model, news) {
    this.model = model;
    this.show.add(model, news);
    this.draw();
  }

  close() {
    this.show.stop();
    this.endErrand();
    this.hand.close();
    this.#countdown.stop();
    document.removeEventListener("keydown", this.#keys);
  }

  /**
   * Everything up to this model has been acted out.
   * @param {Model} model
   */
  settle(model) {
    if (model.state) this.shown = structuredClone(model.state);
    if (this.shown.over && !this.#ending) {
      closeDialogs();
      this.#ending = new Ending(this);
      this.field.replaceWith(this.#ending.element);
      this.#ending.begin();
    }
    this.draw();
  }

  draw() {
    if (this.#ending) return this.#ending.draw();
    for (const seat of this.seats) seat.draw();
    this.pond.draw();
    this.hand.draw();
    this.#drawPrompt();
    this.claim?.draw();
    const { you } = this.model;
    const { other, claim, reclaim, hint, memory } = this.actions;
    const someoneAway = this.model.table.seats.some((seat) => isPerson(seat) && !seat.online);
    reclaim.hidden = you.seat !== null || this.room.isSharedScreen || !someoneAway;
    other.hidden = !this.asking.hasOtherChoices;
    claim.hidden = !this.model.state?.claimable.length;
    claim.setAttribute("aria-disabled", String(this.asking.isHeldUp));
    hint.hidden = memory.hidden = !you.hints || you.seat === null;
    this.element.classList.toggle("my-move", this.asking.instruction !== null);
    this.element.classList.toggle(
      "choosing",
      this.asking.asks.length > 0 && this.asking.what === null,
    );
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.model.table.seats[seat].name ?? "";
  }

  /**
   * A card or a family, as it is said in an ask.
   * @param {string} what
   */
  wanted(what) {
    const { cards, families } = this.model.rules;
    return this.art.families.has(what) ? families[what].plural : cards[what];
  }

  /** @param {Line} line */
  written({ speaker, text }) {
    if (speaker === null) return text;
    return `${speaker === this.model.you.seat ? "You" : this.nameOf(speaker)}: ${text}`;
  }

  /**
   * Tell a child who can't read what to do next.
   * @param {string} text
   */
  coax(text) {
    if (this.settings.small_children) speak({ text, speaker: null, kind: "turn" }, this.settings);
  }

  /**
   * At a table for small children, wait for the tap that hands cards over or fishes.
   * @param {Errand} errand
   */
  async runErrand(errand) {
    const { you, table } = this.model;
    const absent = you.seat === null || table.seats[you.seat].stand_in;
    if (!this.settings.small_children || absent || this.show.isHurried) return;
    await new Promise((resolve) => {
      this.errand = { ...errand, done: () => resolve(null) };
      this.draw();
      announce(this.#instruction.textContent ?? "");
      this.coax(this.#instruction.textContent ?? "");
      if (errand.kind === "fish") this.pond.stock.focus({ preventScroll: true });
      else this.hand.focus(errand.family);
    });
  }

  endErrand() {
    const { errand } = this;
    if (!errand) return;
    this.errand = null;
    hush();
    if (document.activeElement === this.pond.stock) this.hand.focus();
    errand.done();
    this.draw();
  }

  /** @param {string} family */
  familyTapped(family) {
    if (this.errand?.kind === "give" && this.errand.family === family) return this.endErrand();
    if (this.errand) return this.coax(this.#instruction.textContent ?? "");
    if (this.asking.canAskFrom(family)) hush();
    this.asking.chooseFamily(family);
  }

  pondTapped() {
    if (this.errand?.kind === "fish") this.endErrand();
  }

  /** @param {number} seat */
  seatTapped(seat) {
    // A small child's stray tap shouldn't bury the game under a sheet of words.
    if (!this.asking.chooseSeat(seat) && !this.settings.small_children) openPlayers(this);
  }

  focusTarget() {
    /** @type {HTMLElement | null} */ (this.stage.querySelector(".target"))?.focus({
      preventScroll: true,
    });
  }

  #drawPrompt() {
    const { shown, model, errand } = this;
    const holder = model.clock?.kind === "hold" ? model.clock.seat : -1;
    const held =
      holder >= 0 && holder !== model.you.seat && `${this.nameOf(holder)} is making a claim.`;
    if (held && holder !== this.#holder) announce(held);
    this.#holder = holder;
    const acting = (this.show.busy || this.asking.what !== null) && shown.turn === model.you.seat;
    setText(
      this.#turn,
      errand || shown.over ? "" : held || (acting ? "" : (shown.prompt?.text ?? "")),
    );
    setText(this.#instruction, errand ? this.#toTap(errand) : (this.asking.instruction ?? ""));
    this.#countdown.follow(model);
  }

  /** @param {Errand} errand */
  #toTap(errand) {
    if (errand.kind === "fish") return "Tap the pond to fish.";
    return errand.cards.length === 1
      ? `Tap your ${this.art.name(errand.cards[0])} to hand it over.`
      : `Tap your ${this.art.name(errand.family)} to hand them over.`;
  }

  #jetty() {
    const { seat } = this.model.you;
    const prompt = h("p", { class: "prompt" }, this.#turn, " ", this.#instruction);
    const actions = h(
      "div",
      { class: "actions" },
      this.#countdown.element,
      Object.values(this.actions),
    );
    const top = h(
      "div",
      { class: "jetty-top" },
      seat !== null && this.seats[seat].element,
      prompt,
      actions,
    );
    return h("div", { class: "jetty" }, top, seat !== null && this.hand.element);
  }
}
