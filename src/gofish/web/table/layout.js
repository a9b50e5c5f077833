/** Where things go: the bar along the top, and the players round the pond. */

import { heading, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openHistory } from "./lookups.js";
import { muteButton, openMenu } from "./menu.js";
import { openRules } from "./rules.js";

/** @import { TableScreen } from "./table.js" */

/** @param {TableScreen} screen */
export function tableBar(screen) {
  const { table, rules, you } = screen.model;
  const labels = [
    table.known_deal && "Known deal",
    table.settings.open_hands && "Open hands",
    you.seat === null && "Watching",
  ];
  return h(
    "div",
    { class: "table-bar" },
    iconButton("menu", "Menu", () => openMenu(screen)),
    h(
      "div",
      { class: "table-title" },
      heading(rules.title),
      labels.map((label) => label && h("span", { class: "chip" }, label)),
    ),
    iconButton("history", "Look back", () => openHistory(screen)),
    iconButton("rules", "Rules", () => openRules(screen.model)),
    muteButton(),
  );
}

/**
 * The others sit round the pond in playing order, from your left to your right.
 * @param {TableScreen} screen
 */
export function tableStage(screen) {
  const bottom = screen.model.you.seat ?? 0;
  const around = [...screen.seats.slice(bottom + 1), ...screen.seats.slice(0, bottom)].map(
    (seat) => seat.element,
  );
  const banks = Object.entries(horseshoe(around.length)).map(([side, count]) =>
    h("div", { class: `bank ${side}` }, around.splice(0, count)),
  );
  const near =
    screen.model.you.seat === null && h("div", { class: "bank near" }, screen.seats[0].element);
  return h(
    "div",
    { class: "stage", role: "group", "aria-label": "The table" },
    banks,
    near,
    screen.pond.element,
  );
}

/**
 * How many of the other players sit to the left, across and to the right.
 * @param {number} others
 */
function horseshoe(others) {
  const side = others < 3 ? 0 : others < 6 ? 1 : 2;
  return { left: side, across: others - 2 * side, right: side };
}
