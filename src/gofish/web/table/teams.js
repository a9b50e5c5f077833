/** The two teams, told apart by name and sign as well as colour. */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";

const TEAMS = ["Stars", "Moons"];

/** @param {number} team */
export function teamName(team) {
  return TEAMS[team];
}

/** @param {number} team */
export function teamSign(team) {
  return h(
    "span",
    { class: `team-sign team-${team}`, "aria-hidden": true },
    icon(team ? "moon" : "star"),
  );
}

/** @param {number} team */
export function teamChip(team) {
  return h("span", { class: "team-chip" }, teamSign(team), teamName(team));
}
