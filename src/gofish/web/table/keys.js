/** Arrow keys along the hand and round the players, and Escape to think again. */

/** @import { TableScreen } from "./table.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {TableScreen} table
 * @param {KeyboardEvent} event
 */
export function handleKey(table, event) {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (modified || table.shown.over || document.querySelector("dialog[open]")) return;
  const { asking, hand, stage } = table;
  const focused = document.activeElement;
  const players = [...stage.querySelectorAll(stage.querySelector(".target") ? ".target" : ".seat")];
  if (event.key === "Escape") {
    const { family } = asking;
    asking.reset();
    table.draw();
    hand.focus(family);
  } else if (event.key === "ArrowDown") {
    hand.focus(asking.family);
  } else if (event.key === "ArrowUp") {
    focusOn(players[0]);
  } else if (event.key in STEPS) {
    const row = stage.contains(focused) ? players : [...hand.element.children];
    const place = focused ? row.indexOf(focused) : -1;
    focusOn(place < 0 ? row[0] : row.at((place + STEPS[event.key]) % row.length));
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {Element | undefined} element */
function focusOn(element) {
  if (element instanceof HTMLElement) element.focus();
}
