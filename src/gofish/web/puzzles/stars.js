/** How far a level has come. */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { STARS_FOR_A_LEVEL } from "./progress.js";

/** @param {number} won */
export function stars(won) {
  const count = Math.min(won, STARS_FOR_A_LEVEL);
  const label = t("page-puzzles-stars", { count, most: STARS_FOR_A_LEVEL });
  const each = Array.from({ length: STARS_FOR_A_LEVEL }, (_, place) =>
    h("span", { class: ["star", place < count && "won"] }, icon("star")),
  );
  return h("span", { class: "stars", role: "img", "aria-label": label }, each);
}
