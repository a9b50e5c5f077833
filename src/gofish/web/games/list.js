/** One game in the list: when and what it was, how it came out, and the way to its review. */

import { icon } from "../art/icons.js";
import { avatar, iconButton } from "../lib/controls.js";
import { dateAndTime } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/messages.js";
import { teamChip } from "../table/teams.js";
import { saveOne } from "./files.js";

/**
 * @import { SeatResult } from "../lib/wire.js"
 * @import { KnownGame } from "./results.js"
 */

/**
 * @param {KnownGame} game
 * @param {() => unknown} remove
 */
export function gameItem(game, remove) {
  const { id, seats, result } = game;
  const date = result.date ? dateAndTime(result.date) : t("page-games-undated");
  const about = { game: result.title, date };
  const seat = seats.length === 1 ? `&seat=${seats[0]}` : "";
  const review = `review/?kept=${encodeURIComponent(id)}${seat}`;
  return h(
    "li",
    { class: "panel stack game" },
    h("div", {}, h("h2", {}, result.title), h("p", { class: "muted" }, date)),
    h("ol", { class: "plain sides" }, sidesOf(result.seats).map(side)),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button small", href: review, "aria-label": t("page-games-review", about) },
        icon("search"),
        t("page-review"),
      ),
      iconButton("download", t("page-games-save", about), () => saveOne(game)),
      iconButton("close", t("page-games-remove", about), remove),
    ),
  );
}

/** @param {SeatResult[]} seats */
function sidesOf(seats) {
  const teams = [0, 1].map((team) => seats.filter((seat) => seat.team === team));
  const sides = teams[0].length ? teams : seats.map((seat) => [seat]);
  return sides.sort(([a], [b]) => Number(b.won) - Number(a.won) || b.score - a.score);
}

/** @param {SeatResult[]} members */
function side(members) {
  const { team, picture, won, score } = members[0];
  return h(
    "li",
    { class: won ? "won" : null },
    team === null ? picture && avatar(picture) : teamChip(team),
    h("span", { class: "who" }, h("bdi", {}, listed(members.map(({ name }) => name)))),
    won && [icon("crown"), h("span", { class: "visually-hidden" }, t("page-games-won"))],
    h("b", {}, h("span", { class: "visually-hidden" }, t("ending-score"), " "), score),
  );
}
