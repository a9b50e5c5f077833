/** Where to go once a puzzle is over. */

import { icon } from "../art/icons.js";
import { t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";
import { prepare } from "./fetching.js";
import { addressOf, LEVELS } from "./places.js";
import { nextAt, results, STARS_FOR_A_LEVEL, starsAt } from "./progress.js";

/** @import { Numbered, Place } from "./places.js" */

/**
 * The next puzzle at this level, and the first of the next level once this one has its stars.
 * @param {Numbered} place
 */
export function following({ kind, level, number }) {
  const all = results();
  const goesUp = starsAt(all, kind, level) >= STARS_FOR_A_LEVEL && LEVELS.includes(level + 1);
  const [same, higher] = [nextAt(all, kind, level, number), goesUp && nextAt(all, kind, level + 1)];
  prepare(higher || same);
  return { same, higher };
}

/** @param {Place} place */
export function waysOn(place) {
  /**
   * @param {string} address
   * @param {string} label
   */
  const first = (address, label) =>
    linkTo(address, { class: "button primary" }, label, icon("next"));
  if (!("kind" in place)) return [first("puzzles/", t("page-puzzles-more"))];
  const { same, higher } = following(place);
  if (!higher) return [first(addressOf(same), t("page-puzzles-next"))];
  return [
    first(addressOf(higher), t("page-puzzles-next-level", { level: higher.level })),
    linkTo(addressOf(same), { class: "button" }, t("page-puzzles-same-level")),
  ];
}
