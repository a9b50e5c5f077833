/** The seconds left on the server's clock. */

import { announce } from "../lib/announce.js";
import { h, setText } from "../lib/dom.js";

/** @import { Model } from "../lib/protocol.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 5;

export class Countdown {
  element = h("span", { class: "countdown", role: "timer", hidden: true });
  #ticking = 0;
  #left = 0;

  /** @param {boolean} [warns] whether to tell a screen reader when your own time is short */
  constructor(warns = false) {
    this.warns = warns;
  }

  /** @param {Model | null} model */
  follow(model) {
    this.stop();
    const clock = model?.clock;
    this.element.hidden = !clock;
    if (!clock) return;
    const tick = () => {
      const left = Math.max(0, (model.clockEnds - performance.now()) / 1000);
      const seconds = Math.ceil(left);
      const justShort = seconds === HURRY_SECONDS && this.#left > seconds;
      if (this.warns && justShort && clock.seat === model.you.seat)
        announce(`${seconds} seconds left.`);
      this.#left = seconds;
      setText(this.element, `${seconds} s`);
      this.element.style.setProperty("--left", `${(100 * left) / clock.seconds}%`);
      this.element.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    };
    tick();
    this.#ticking = setInterval(tick, TICK_MS);
  }

  stop() {
    clearInterval(this.#ticking);
  }
}
