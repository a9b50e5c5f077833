/** A chain of reasons. Each that is read from clues can show them, so that it can be checked in place. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { clueRow } from "./position.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { Puzzle, PuzzleReason } from "../lib/wire.js"
 */

/**
 * @param {Puzzle} puzzle
 * @param {DeckArt} art
 * @param {PuzzleReason[]} reasons
 */
export function reasonList(puzzle, art, reasons) {
  const steps = reasons.map(({ text, clues }) => {
    if (!clues.length) return h("li", {}, text);
    const rows = puzzle.clues.flatMap((clue, place) =>
      clues.includes(place + 1) ? [clueRow(clue, place + 1, art)] : [],
    );
    const label = t("page-puzzles-from-clues", { clues: clues.map(String) });
    const numbers = clues.map((number) => h("span", { class: "clue-number" }, number));
    return h(
      "li",
      {},
      h(
        "details",
        {},
        h("summary", {}, text, " ", h("span", { role: "img", "aria-label": label }, numbers)),
        h("ol", { class: "plain clues" }, rows),
      ),
    );
  });
  return h("ol", { class: "plain reasons" }, steps);
}
