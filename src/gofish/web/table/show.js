/** Plays the server's updates one after another, at a pace that a person can follow. */

import { announce } from "../lib/announce.js";
import { isAsk, isPerson } from "../lib/protocol.js";
import { beforeTheDeal, perform } from "./acts.js";
import { preferences } from "./preferences.js";
import { playSound } from "./sounds.js";
import { hush, speak } from "./voice.js";

/**
 * @import { GameEvent, Line, Model, News, State } from "../lib/protocol.js"
 * @import { TableScreen } from "./table.js"
 */

const PACES = { slow: 1.45, normal: 1, fast: 0.45 };
// With more moves than this waiting, the screen stops lingering and catches up.
const FAR_BEHIND = 3;

export class Show {
  busy = false;
  stopped = false;
  /** Settles when all that has arrived has been shown. */
  finished = Promise.resolve();
  /** @type {{ model: Model, news: News }[]} */
  #queue = [];
  #begun = false;
  #moved = false;
  #catchingUp = false;

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {Model} model
   * @param {News} news
   */
  add(model, news) {
    if (this.#begun && !this.busy && !news.events.length && !news.snapshot) {
      this.table.settle(model);
      return this.table.room.caughtUp(model, this.#moved);
    }
    this.#queue.push({ model, news });
    if (this.isHurried) this.table.endErrand();
    if (!this.busy) this.finished = this.#run();
  }

  stop() {
    this.stopped = true;
    this.#queue = [];
    hush();
  }

  /** Whether there is no time even for a child's tap. */
  get isHurried() {
    const waiting = this.#queue.filter(({ news }) => news.events.length).length;
    return this.stopped || this.#catchingUp || waiting > FAR_BEHIND;
  }

  /**
   * How long something that takes `ms` at the normal pace should take now.
   * @param {number} ms
   */
  time(ms) {
    const atOnce = this.isHurried || document.hidden || preferences().atOnce;
    return atOnce ? 0 : ms * PACES[this.table.settings.pace];
  }

  /** @param {number} ms */
  async pause(ms) {
    const time = this.time(ms);
    if (time) await new Promise((resolve) => setTimeout(resolve, time));
  }

  /** @param {Parameters<typeof playSound>[0]} tune */
  sound(tune) {
    if (this.time(1)) playSound(tune, this.table.settings);
  }

  /**
   * Caption a line, tell screen readers, and say it. Resolves when it has been said.
   * @param {Line} line
   * @param {number} ms the least time to leave it up
   */
  async tell(line, ms) {
    if (this.stopped) return;
    this.table.caption.add(line);
    announce(this.table.written(line));
    const said = this.#maySay(line) && speak(line, this.table.settings);
    await Promise.all([said, this.pause(ms)]);
  }

  /** @param {Line} line */
  #maySay({ kind }) {
    const { seats, settings } = this.table.model.table;
    // Your own draw names its card, and the whole room would hear.
    const overheard = kind === "draw" && !settings.open_hands && seats.filter(isPerson).length > 1;
    return !this.isHurried && !overheard && kind !== "reveal";
  }

  async #run() {
    this.busy = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        await this.#present(next.model, next.news);
      }
    } finally {
      this.busy = false;
    }
    if (this.stopped) return;
    this.table.settle(this.table.model);
    this.table.room.caughtUp(this.table.model, this.#moved);
  }

  /**
   * @param {Model} model
   * @param {News} news
   */
  async #present(model, news) {
    const { table } = this;
    const { state } = model;
    if (!state) return;
    const isFirst = !this.#begun;
    const isDeal = isFirst && news.events[0]?.index === 0 && !news.events.some(isMove);
    const turnBefore = table.shown.turn;
    this.#begun = true;
    if (isFirst && !isDeal) {
      table.caption.recall(model.events);
    } else if (news.events.length) {
      this.#moved = true;
      this.#catchingUp = news.snapshot && !isDeal;
      table.asking.reset();
      if (isDeal) table.shown = beforeTheDeal(state, news.events);
      table.draw();
      await perform(table, news.events);
      this.#catchingUp = false;
    }
    if (this.stopped) return;
    table.shown = structuredClone(state);
    table.draw();
    if (isFirst || news.events.length) this.#callTurn(state, isFirst || state.turn !== turnBefore);
  }

  /**
   * Said after the events that gave the turn, never in place of them.
   * @param {State} state
   * @param {boolean} changed
   */
  #callTurn({ prompt, turn, seat, over }, changed) {
    if (over || !prompt || !(changed || turn === seat)) return;
    announce(prompt.text);
    if (turn !== seat) return;
    if (changed) this.sound("turn");
    if (this.table.settings.small_children) this.table.coax(`${prompt.text} Tap a card.`);
    else speak(prompt, this.table.settings);
  }
}

/** @param {GameEvent} event */
function isMove(event) {
  return isAsk(event) || event.type === "claim";
}
