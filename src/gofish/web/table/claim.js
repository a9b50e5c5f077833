/** Claiming a family: choose it, say who has each card, and confirm. Meanwhile the table waits. */

import { ApiError } from "../lib/api.js";
import { avatar, button, capitalised, counted, tile } from "../lib/controls.js";
import { openDialog, toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { Countdown } from "./countdown.js";
import { cardButton } from "./picker.js";

/**
 * @import { Family } from "../lib/cards.js"
 * @import { Child } from "../lib/dom.js"
 * @import { TableScreen } from "./table.js"
 */

export class ClaimSheet {
  #body = h("div", { class: "stack" });
  #countdown = new Countdown();
  #status = h("p", { class: "notice" });
  /** @type {Record<string, number>} */
  #holders = {};
  #sent = false;

  /** @param {TableScreen} table */
  static async open(table) {
    try {
      await table.room.call("/hold");
    } catch (error) {
      // With its time for holding used up, a seat may still claim: it just isn't waited for.
      if (!(error instanceof ApiError && error.code === "hold-used")) throw error;
    }
    await table.show.finished;
    if (table.shown.claimable.length) table.claim = new ClaimSheet(table);
  }

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    this.version = table.model.version;
    const link = table.room.active;
    this.dialog = openDialog("Make a claim", [this.#status, this.#body], {
      className: "claim",
      onClose: () => {
        this.#countdown.stop();
        table.claim = null;
        // If this fails, the hold runs out by itself.
        if (!this.#sent)
          table.room.call("/hold", { method: "DELETE", link }).catch(() => undefined);
      },
    });
    this.draw();
    this.#chooseFamily();
  }

  draw() {
    const { model, show, shown } = this.table;
    const holding = model.clock?.kind === "hold" && model.clock.seat === model.you.seat;
    this.#countdown.follow(holding ? model : null);
    if (holding) fill(this.#status, "The table is waiting for you. ", this.#countdown.element);
    else fill(this.#status, "The table isn't being held, so play may move on.");
    if (this.#sent || show.busy || model.version === this.version) return;
    // What was filled in may no longer be so, and a stale claim would cost the team a point.
    this.version = model.version;
    if (shown.claimable.length) this.#chooseFamily();
    else this.dialog.close();
    toast("Play moved on before the claim was made.");
  }

  /**
   * @param {string} title
   * @param {...Child} content
   */
  #step(title, ...content) {
    const heading = h("h3", { tabindex: -1 }, title);
    fill(this.#body, heading, ...content);
    heading.focus();
  }

  get #mates() {
    const { table, you } = this.table.model;
    const team = table.seats[you.seat ?? 0].team;
    return table.seats.flatMap((seat, number) =>
      seat.team === team && number !== you.seat ? number : [],
    );
  }

  #chooseFamily() {
    const { art, shown } = this.table;
    const held = art.grouped(shown.hand);
    const families = art.deck.families.filter(({ id }) => shown.claimable.includes(id));
    const choices = families.map((family) =>
      h(
        "div",
        { class: "pick" },
        cardButton(art, family.id, () => this.#begin(family)),
        h("span", { class: "muted" }, `You hold ${held.get(family.id)?.length ?? 0}`),
      ),
    );
    this.#step("Which family?", h("div", { class: "picks" }, choices));
  }

  /** @param {Family} family */
  #begin(family) {
    const { shown, model } = this.table;
    const mates = this.#mates;
    this.#holders = {};
    for (const { id } of family.cards) {
      if (shown.hand.includes(id)) this.#holders[id] = model.you.seat ?? 0;
      else if (mates.length === 1) this.#holders[id] = mates[0];
    }
    this.#place(family);
  }

  /** @param {Family} family */
  #place(family) {
    const { art, shown, model } = this.table;
    /** @type {(card: string, seat: number) => HTMLElement} */
    const mate = (card, seat) =>
      tile(
        {
          group: `holder-${card}`,
          key: String(seat),
          chosen: this.#holders[card] === seat,
          look: "mate",
        },
        () => {
          this.#holders[card] = seat;
        },
        avatar(model.table.seats[seat].picture),
        h("bdi", {}, this.table.nameOf(seat)),
      );
    const rows = family.cards.map(({ id, label }) =>
      h(
        "fieldset",
        { class: "holder", "aria-label": label },
        art.draw(id, { decorative: true }),
        shown.hand.includes(id)
          ? h("span", { class: "yours" }, "In your hand")
          : this.#mates.map((seat) => mate(id, seat)),
      ),
    );
    const next = () => {
      const unplaced = family.cards.find(({ id }) => !(id in this.#holders));
      if (unplaced) throw new Error(`Say who has this card first: ${unplaced.label}.`);
      this.#confirm(family);
    };
    const sizes = this.#mates.map(
      (seat) => `${this.table.nameOf(seat)} has ${counted(shown.hand_sizes[seat], "card")}.`,
    );
    this.#step(
      `${capitalised(family.name)}: who has each?`,
      h("p", { class: "muted" }, sizes.join(" ")),
      h("div", { class: "holders" }, rows),
      h(
        "div",
        { class: "row end sticky" },
        button("Back", () => this.#chooseFamily()),
        button("Check the claim", next, { look: "primary" }),
      ),
    );
  }

  /** @param {Family} family */
  #confirm(family) {
    const { art, model, asking } = this.table;
    const holders = this.#holders;
    const rows = [...new Set(Object.values(holders))].map((seat) =>
      h(
        "li",
        { class: "holder" },
        avatar(model.table.seats[seat].picture),
        h("b", { dir: "auto" }, seat === model.you.seat ? "You" : this.table.nameOf(seat)),
        h(
          "span",
          { class: "row tight" },
          family.cards.filter(({ id }) => holders[id] === seat).map(({ id }) => art.draw(id)),
        ),
      ),
    );
    const claim = async () => {
      if (model.version !== this.table.model.version) return;
      this.#sent = true;
      this.dialog.close();
      await asking.send({ type: "claim", family: family.id, holders });
    };
    this.#step(
      `Claim ${family.name} like this?`,
      h("ul", { class: "plain holders" }, rows),
      h("p", { class: "muted" }, "A claim can't be taken back."),
      h(
        "div",
        { class: "row end sticky" },
        button("Back", () => this.#place(family)),
        button("Claim it", claim, { look: "primary", icon: "flag" }),
      ),
    );
  }
}
