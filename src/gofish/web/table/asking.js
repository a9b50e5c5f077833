/** Making an ask or a pass, by choosing among the moves that the server says are legal. */

import { announce } from "../lib/announce.js";
import { ApiError, messageOf } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { openPicker } from "./picker.js";

/**
 * @import { Move } from "../lib/protocol.js"
 * @import { TableScreen } from "./table.js"
 */

export class Asking {
  /** The card or family chosen so far. @type {string | null} */
  what = null;
  /** The player chosen so far. @type {number | null} */
  target = null;
  #answered = -1;
  /** @type {HTMLDialogElement | null} */
  #picker = null;

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
  }

  /** Whether the table is waiting for someone else's claim. */
  get isHeldUp() {
    const { clock, you } = this.table.model;
    return clock?.kind === "hold" && clock.seat !== you.seat;
  }

  /** Nothing is offered while the screen is behind, or the table is held, or a move is on its way. */
  get moves() {
    const { show, model, shown } = this.table;
    return show.busy || this.isHeldUp || this.#answered === model.version ? [] : shown.legal_moves;
  }

  get asks() {
    return this.moves.filter((move) => move.type === "ask");
  }

  get targets() {
    return [...new Set(this.moves.map((move) => move.target))];
  }

  /** All that can be asked for, mistakes included where the table lets you make them. */
  get choices() {
    if (!this.asks.length) return [];
    return [...new Set([...this.asks.map((ask) => ask.what), ...this.table.shown.fouls])];
  }

  /** The choices that tapping the hand doesn't lead to. */
  get hasOtherChoices() {
    const held = this.table.art.grouped(this.table.shown.hand);
    return this.choices.some((what) => !held.has(this.#familyOf(what)));
  }

  get family() {
    return this.what === null ? null : this.#familyOf(this.what);
  }

  /** @param {string} family */
  canAskFrom(family) {
    return this.asks.some((ask) => this.#familyOf(ask.what) === family);
  }

  /**
   * What tapping that seat would do now, if it would finish a move.
   * @param {number} seat
   */
  offerTo(seat) {
    const move = this.moves.find((each) => each.target === seat);
    const name = this.table.nameOf(seat);
    if (move?.type === "pass") return `Pass to ${name}`;
    return move && this.what !== null ? `Ask ${name} for ${this.table.wanted(this.what)}` : null;
  }

  /** What to do next, in a few words, or null when there is no move to make. */
  get instruction() {
    const { model, shown, show } = this.table;
    if (!this.moves.length) {
      const mustClaim = !show.busy && shown.turn === model.you.seat && !shown.legal_moves.length;
      return mustClaim && shown.claimable.length
        ? "There is nothing to ask for: make a claim."
        : null;
    }
    if (!this.asks.length) return "You have no cards. Tap a player to pass to.";
    if (this.what !== null) return `Now tap who to ask for ${this.table.wanted(this.what)}.`;
    if (this.target !== null) return `Now tap a card to ask ${this.table.nameOf(this.target)} for.`;
    return model.rules.options.ask_for === "card"
      ? "Tap a family to ask from."
      : "Tap a card to ask for it.";
  }

  reset() {
    this.what = this.target = null;
    this.#picker?.close();
  }

  /** @param {string} family */
  chooseFamily(family) {
    if (!this.canAskFrom(family)) return;
    if (this.table.model.rules.options.ask_for === "card") {
      this.pick(this.choices.filter((what) => this.#familyOf(what) === family));
    } else if (this.what === family) {
      this.what = null;
      this.table.draw();
    } else {
      this.#choose(family);
    }
  }

  /** @param {string[]} choices */
  pick(choices) {
    this.#picker = openPicker(this.table, choices, (what) => this.#choose(what));
  }

  /**
   * @param {number} seat
   * @returns {boolean} whether that seat is one to ask or pass to
   */
  chooseSeat(seat) {
    const move = this.moves.find((each) => each.target === seat);
    if (!move) return false;
    if (move.type === "pass") {
      this.send(move);
    } else if (this.what !== null) {
      this.send({ type: "ask", target: seat, what: this.what });
    } else {
      this.target = this.target === seat ? null : seat;
      this.table.draw();
      announce(this.instruction ?? "");
    }
    return true;
  }

  /**
   * @param {Move} move
   * @returns {Promise<boolean>} whether it was played
   */
  async send(move) {
    const { table } = this;
    const { version } = table.model;
    const family = move.type === "ask" ? this.#familyOf(move.what) : null;
    this.#answered = version;
    this.reset();
    table.draw();
    table.hand.focus(family);
    try {
      await table.room.play(move, version);
      return true;
    } catch (error) {
      this.#answered = -1;
      table.draw();
      const overtaken = error instanceof ApiError && error.code === "old-version";
      toast(overtaken ? "Play moved on before that arrived." : messageOf(error));
      return false;
    }
  }

  /** @param {string} what */
  #choose(what) {
    const { targets } = this;
    if (!targets.length) return;
    const target = targets.length === 1 ? targets[0] : this.target;
    if (target !== null) return void this.send({ type: "ask", target, what });
    this.what = what;
    this.table.draw();
    this.table.focusTarget();
    this.table.coax(`Who has ${this.table.wanted(what)}? Tap a player.`);
  }

  /** @param {string} what */
  #familyOf(what) {
    return this.table.art.family(what)?.id ?? "";
  }
}
