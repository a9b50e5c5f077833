/** The controls with which an answer is put together. */

import { tile } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { seatsOf, subjectsOf } from "./judging.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { Child } from "../lib/dom.js"
 * @import { Puzzle } from "../lib/wire.js"
 * @import { Picks } from "./judging.js"
 */

/**
 * @param {Puzzle} puzzle
 * @param {DeckArt} art
 * @param {Picks} picks
 * @param {(picks: Picks) => void} onPick
 */
export function choices(puzzle, art, picks, onPick) {
  /**
   * @param {string} group
   * @param {number | undefined} picked
   * @param {(seat: number) => Picks} change
   */
  const people = (group, picked, change) =>
    seatsOf(puzzle).map((seat) =>
      tile(
        { group, key: String(seat), chosen: seat === picked },
        () => onPick({ ...picks, ...change(seat) }),
        h("bdi", {}, puzzle.players[seat]?.name),
      ),
    );
  if (puzzle.kind === "claim") {
    const { holders = {} } = picks;
    return subjectsOf(puzzle).map((card) =>
      h(
        "div",
        { class: "placing", role: "radiogroup", "aria-label": art.name(card), "data-key": card },
        art.draw(card, { decorative: true }),
        h(
          "div",
          { class: "options" },
          people(card, holders[card], (seat) => ({ holders: { ...holders, [card]: seat } })),
        ),
      ),
    );
  }
  const whom = people("seat", picks.seat, (seat) => ({ seat }));
  if (puzzle.kind === "who") return [question(puzzle.question, whom)];
  const cards = subjectsOf(puzzle).map((what) =>
    tile(
      {
        group: "what",
        key: what,
        chosen: what === picks.what,
        look: "pictured",
        label: art.name(what),
      },
      () => onPick({ ...picks, what }),
      art.draw(what, { decorative: true }),
    ),
  );
  return [question(t("page-puzzles-ask-what"), cards), question(t("page-puzzles-ask-whom"), whom)];
}

/**
 * @param {string} legend
 * @param {Child} options
 */
function question(legend, options) {
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "options" }, options));
}
