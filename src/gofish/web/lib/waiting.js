/** Saying that the server has put this page's calls in line. */

import { h } from "./dom.js";
import { t } from "./messages.js";

/** How many are ahead of each. @type {Map<object, number>} */
const waits = new Map();
/** @type {HTMLElement | undefined} */
let note;

/**
 * @param {object} call
 * @param {number | null} ahead null once it is out of the line
 */
export function showWait(call, ahead) {
  if (ahead === null) waits.delete(call);
  else waits.set(call, ahead);
  if (!waits.size) return note?.remove();
  note ??= h("p", { class: "toast in-line", role: "status" });
  // All else is inert behind an open sheet.
  const place = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (note.parentNode !== place) place.append(note);
  note.textContent = t("page-in-line", { ahead: Math.max(...waits.values()) });
}
