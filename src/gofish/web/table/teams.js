/** The two teams, told apart by name and sign as well as colour. */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {number} team */
export function teamName(team) {
  return t(team ? "team-1" : "team-0");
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

/**
 * A family's card, marked if it scores double for a team.
 * @param {import("../lib/wire.js").Rules} rules
 * @param {string} family
 * @param {Element} card
 */
export function withWorth({ options, families }, family, card) {
  const isDouble = options.teams && families[family].points === 2;
  const mark = { class: "double", role: "img", "aria-label": t("table-double"), dir: "ltr" };
  return h("span", { class: "with-worth" }, card, isDouble && h("b", mark, "×2"));
}
