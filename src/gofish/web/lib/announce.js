/** Telling screen readers. Each sentence is added to a log, so none overwrites the one before. */

import { h } from "./dom.js";

// Long enough to be spoken.
const KEPT_MS = 15_000;
// A sentence that went sooner might never reach the screen reader's queue.
const NOTICED_MS = 1000;

/** @type {{ sentence: HTMLElement, isAsk: boolean, since: number }[]} */
let kept = [];

export function announcer() {
  return h("div", { class: "announcer visually-hidden", role: "log", "aria-live": "polite" });
}

/** @param {string} text */
export function announce(text, isAsk = false) {
  // Everything behind an open sheet is inert, and so silent.
  const log =
    [...document.querySelectorAll("dialog[open] .announcer")].at(-1) ??
    document.querySelector("body > .announcer");
  const sentence = h("p", {}, text);
  log?.append(sentence);
  kept = kept.filter((each) => each.sentence.isConnected);
  kept.push({ sentence, isAsk, since: performance.now() });
  setTimeout(() => sentence.remove(), KEPT_MS);
}

/**
 * Keep only so many asks, with what followed them, or the log would be a way to look further back.
 * @param {number} count
 */
export function keepAsks(count) {
  const asks = kept.flatMap(({ isAsk }, place) => (isAsk ? [place] : []));
  if (asks.length <= count) return;
  for (const { sentence, since } of kept.splice(0, count ? asks.at(-count) : kept.length)) {
    setTimeout(() => sentence.remove(), since + NOTICED_MS - performance.now());
  }
}

export function forgetAnnouncements() {
  for (const log of document.querySelectorAll(".announcer")) log.replaceChildren();
}
