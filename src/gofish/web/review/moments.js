/** Each player's moments that mattered, with which the review opens. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { nameplate } from "./hands.js";
import { inReadingOrder, tint } from "./model.js";

/**
 * @import { Moment, Review } from "../lib/wire.js"
 * @import { Eyes } from "./model.js"
 */

/**
 * Only the first player's are unfolded, so that the game itself stays within reach.
 * @param {Review} review
 * @param {string[]} teams
 * @param {Eyes} eyes
 * @param {number} ownSeat
 * @param {(number: number) => void} open
 */
export function playersMoments(review, teams, eyes, ownSeat, open) {
  return inReadingOrder(review, eyes, ownSeat).map((player, place) => {
    const own = review.moments.filter((moment) => moment.seat === player.seat);
    const mistakes = own.filter((moment) => moment.kind === "mistake").length;
    const entries = own.map((moment) =>
      momentNote(
        moment,
        h(
          "button",
          { type: "button", class: "button small", onclick: () => open(moment.step) },
          t("page-review-move", { move: moment.step }),
        ),
      ),
    );
    return h(
      "details",
      { class: tint(player), open: place === 0 },
      h(
        "summary",
        { class: "kind" },
        h("span", { class: "who" }, nameplate(player, teams, ownSeat)),
        mistakes > 0 &&
          h("span", { class: "chip blame" }, t("page-review-mistakes", { count: mistakes })),
      ),
      own.length
        ? h("div", { class: "moment-list" }, entries)
        : h("p", { class: "muted" }, t("page-review-no-moments")),
    );
  });
}

/**
 * @param {Moment} moment
 * @param {HTMLElement} [link] to its move
 */
export function momentNote({ kind, title, lines }, link) {
  return h(
    "div",
    { class: ["moment", kind] },
    h("div", { class: "row spread" }, h("h3", {}, title), link),
    lines.map((line) => h("p", {}, line)),
  );
}
