/** Telling screen readers. Each sentence is added to a log, so none overwrites the one before. */

import { h } from "./dom.js";

// Long enough to be spoken; after that it would be a way round a table's limit on looking back.
const KEPT_MS = 15_000;

export function announcer() {
  return h("div", { class: "announcer visually-hidden", role: "log", "aria-live": "polite" });
}

/** @param {string} text */
export function announce(text) {
  // Everything behind an open sheet is inert, and so silent.
  const log =
    [...document.querySelectorAll("dialog[open] .announcer")].at(-1) ??
    document.querySelector("body > .announcer");
  const sentence = h("p", {}, text);
  log?.append(sentence);
  setTimeout(() => sentence.remove(), KEPT_MS);
}

export function forgetAnnouncements() {
  for (const log of document.querySelectorAll(".announcer")) log.replaceChildren();
}
