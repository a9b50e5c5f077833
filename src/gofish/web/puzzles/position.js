/** What a puzzle shows: the table as it stands, and the asks that led to it. */

import { icon } from "../art/icons.js";
import { cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { teamSign } from "../table/teams.js";
import { subjectsOf } from "./judging.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { Child } from "../lib/dom.js"
 * @import { Puzzle, PuzzleClue, PuzzlePlayer } from "../lib/wire.js"
 */

/**
 * @param {Puzzle} puzzle
 * @param {DeckArt} art
 */
export function tableNow(puzzle, art) {
  const { players, pond, left } = puzzle;
  const ours = players[puzzle.seat]?.team ?? null;
  const cards = (/** @type {string[]} */ ids) => ids.map((id) => art.draw(id));
  const team = (/** @type {boolean} */ isOurs) =>
    players.filter((player) => (player.team === ours) === isOurs).map(handSize);
  const others = players.filter((_, seat) => seat !== puzzle.seat).map(handSize);
  const pondSize =
    pond !== null && handSize({ name: t("page-puzzles-pond"), team: null, cards: pond });
  const groups =
    ours === null
      ? [
          labelled(t("page-puzzles-cards-now"), "sizes", others, pondSize),
          labelled(t("page-puzzles-hand"), "faces", cards(puzzle.hand)),
        ]
      : [
          labelled([teamSign(ours), t("page-puzzles-your-team")], "sizes", team(true)),
          labelled([teamSign(1 - ours), t("page-puzzles-opponents")], "sizes", team(false)),
          puzzle.hand.length > 0 && labelled(t("page-puzzles-held"), "faces", cards(puzzle.hand)),
          labelled(t("page-puzzles-not-held"), "faces missing", cards(subjectsOf(puzzle))),
        ];
  return h(
    "section",
    { class: "felt", "aria-label": t("page-puzzles-table") },
    groups,
    left.length > 0 && labelled(t("page-puzzles-left"), "faces left", cards(left)),
  );
}

/**
 * @param {Child} label
 * @param {string} look
 * @param {...Child} content
 */
function labelled(label, look, ...content) {
  return h("div", { class: ["pile", look] }, h("h2", {}, label), h("div", {}, ...content));
}

/** @param {PuzzlePlayer} player */
function handSize({ name, cards }) {
  return h(
    "p",
    { class: ["size", !cards && "none"] },
    h("bdi", {}, name),
    h("span", { class: "visually-hidden" }, t("page-cards", { count: cards })),
    h("span", { class: "backs", "aria-hidden": true }, cardBack(), h("b", {}, cards)),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {DeckArt} art
 * @param {number[]} marked the numbers of the clues to look at
 */
export function clueList(puzzle, art, marked) {
  return h(
    "ol",
    { class: "plain clues" },
    puzzle.clues.map((clue, place) => clueRow(clue, place + 1, art, marked.includes(place + 1))),
  );
}

/**
 * @param {PuzzleClue} clue
 * @param {number} number
 * @param {DeckArt} art
 * @param {boolean} [isMarked]
 */
export function clueRow(clue, number, art, isMarked = false) {
  return h(
    "li",
    { class: ["clue", clue.got > 0 && "hit", isMarked && "marked"] },
    h("span", { class: "clue-number" }, number),
    art.draw(clue.what, { decorative: true }),
    h(
      "p",
      {},
      h("b", {}, clue.text),
      " ",
      h("span", { class: "outcome" }, icon(clue.got ? "check" : "close"), clue.outcome),
    ),
  );
}
