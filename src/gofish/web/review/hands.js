/** Every seat's cards and books after one move. */

import { cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { teamSign } from "../table/teams.js";
import { addressed, sees, tint } from "./model.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { Player, Review, Step } from "../lib/wire.js"
 * @import { Eyes } from "./model.js"
 */

const MOST_BACKS = 20;

/**
 * @param {Review} review
 * @param {string[]} teams
 * @param {DeckArt} art
 * @param {Step} step
 * @param {Eyes} eyes
 * @param {number} ownSeat
 */
export function seatRows(review, teams, art, step, eyes, ownSeat) {
  const before = review.steps[step.number - 1] ?? step;
  const rows = review.players.map((player) => {
    const { seat } = player;
    const hand = step.hands[seat] ?? [];
    const score = step.scores[seat] ?? 0;
    const tally = review.rules.teams
      ? t("page-review-hand", { cards: hand.length })
      : t("page-review-hand-and-score", { cards: hand.length, points: score });
    return h(
      "li",
      { class: ["hand-row", tint(player), seat === step.seat && "mover"] },
      h(
        "div",
        { class: "who" },
        nameplate(player, teams, ownSeat),
        seat === step.turn && h("span", { class: "chip to-play" }, t("page-review-to-play")),
        h("span", { class: "muted tally" }, tally),
      ),
      hand.length > 0 &&
        (sees(eyes, seat) ? faces(art, hand, before.hands[seat] ?? []) : backs(hand.length)),
      !review.rules.teams && books(art, t("page-review-books"), step.books[seat] ?? []),
    );
  });
  const teamBooks = (review.rules.teams ? teams : []).map((_, team) =>
    books(art, t("page-review-team-books", { team }), step.books[team] ?? []),
  );
  return [
    h("ul", { class: "plain" }, rows),
    ...teamBooks,
    Boolean(review.rules.pond) && h("p", { class: "pond-left" }, pond(step.pond_size)),
  ];
}

/** @param {number} size */
function pond(size) {
  return [size > 0 && cardBack(), t("page-review-pond", { count: size })];
}

/**
 * @param {Player} player
 * @param {string[]} teams
 * @param {number} ownSeat
 */
export function nameplate(player, teams, ownSeat) {
  // A name can start with an isolation mark.
  const face = player.picture ?? /\P{Cf}/u.exec(player.name)?.[0];
  const { team } = player;
  const isOwn = player.seat === ownSeat && !addressed(player).you;
  const chip = team !== null && h("span", { class: "team-chip" }, teamSign(team), teams[team]);
  return [
    h("span", { class: ["badge", player.picture && "emoji"], "aria-hidden": true }, face),
    h("h3", {}, h("bdi", {}, player.name), isOwn && [" ", t("page-review-you")]),
    h(
      "span",
      { class: "muted role" },
      chip,
      player.bot && t("page-review-bot", { bot: player.bot }),
    ),
  ];
}

/**
 * @param {DeckArt} art
 * @param {string[]} hand
 * @param {string[]} before the same hand a move earlier
 */
function faces(art, hand, before) {
  const had = new Set(before);
  const draw = (/** @type {string} */ id) => {
    const card = art.draw(id);
    if (!had.has(id)) {
      card.classList.add("arrived");
      card.setAttribute("aria-label", t("page-review-new-card", { card: art.name(id) }));
    }
    return card;
  };
  const ranked = Boolean(art.deck.families[0]?.cards[0]?.rank);
  const groups = [...art.grouped(hand).values()];
  return h(
    "div",
    { class: ["spread-out", ranked ? "ranked" : "worded"] },
    groups.map((cards) => h("div", { class: "kin" }, cards.map(draw))),
  );
}

/** @param {number} count */
function backs(count) {
  const cards = Array.from({ length: Math.min(count, MOST_BACKS) }, cardBack);
  return h("div", { class: "spread-out face-down" }, h("div", { class: "kin" }, cards));
}

/**
 * @param {DeckArt} art
 * @param {string} label
 * @param {string[]} families
 */
function books(art, label, families) {
  if (!families.length) return null;
  const chips = families.map((id) => {
    const pair = art.pair(id);
    if (pair) return h("span", { class: "chip" }, h("bdi", {}, pair.name));
    const family = art.family(id);
    const picture = family?.picture;
    const name = family && picture ? family.name : art.name(id);
    const emoji = picture !== name && picture;
    return h(
      "span",
      { class: "chip" },
      emoji && h("span", { class: "emoji", "aria-hidden": true }, emoji),
      h("bdi", {}, name),
    );
  });
  return h("p", { class: "laid" }, h("span", { class: "muted" }, label), chips);
}
