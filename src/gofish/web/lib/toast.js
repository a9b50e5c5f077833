/** Passing notices. */

import { h } from "./dom.js";

const TOAST_MS = 5000;

/**
 * Say something briefly. It goes inside any open sheet, since all else is inert behind one.
 * @param {string} text
 */
export function toast(text) {
  clearToast();
  const note = h("p", { class: "toast", role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  const dismiss = () => note.remove();
  setTimeout(dismiss, TOAST_MS);
  addEventListener("pointerdown", dismiss, { once: true });
}

export function clearToast() {
  document.querySelector(".toast:not(.in-line)")?.remove();
}
