/** A grid for the solver's own marks: who has which card, and who hasn't. Nothing checks it. */

import { icon } from "../art/icons.js";
import { fill, h, setProps } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { subjectsOf } from "./judging.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { Puzzle } from "../lib/wire.js"
 */

const NEXT_MARK = /** @type {const} */ ({ blank: "no", no: "yes", yes: "blank" });

/**
 * @param {Puzzle} puzzle
 * @param {DeckArt} art
 */
export function notesGrid(puzzle, art) {
  const cards = subjectsOf(puzzle);
  const rows = puzzle.players
    .filter((player, seat) => seat !== puzzle.seat && player.cards > 0)
    .map(({ name }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, h("bdi", {}, name)),
        cards.map((card) => h("td", {}, cell(name, art.name(card)))),
      ),
    );
  const heads = cards.map((card) => h("th", { scope: "col" }, art.draw(card)));
  return h(
    "details",
    { class: "aside notes" },
    h("summary", {}, t("page-puzzles-notes")),
    h("p", { class: "muted" }, t("page-puzzles-notes-about")),
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows)),
  );
}

/**
 * @param {string} name
 * @param {string} card
 */
function cell(name, card) {
  /** @type {keyof typeof NEXT_MARK} */
  let mark = "blank";
  const button = h("button", { type: "button", onclick: () => draw(NEXT_MARK[mark]) });
  /** @param {typeof mark} next */
  const draw = (next) => {
    mark = next;
    const facts = [name, card, t(`page-puzzles-mark-${mark}`)];
    setProps(button, { class: ["mark", mark], "aria-label": t("page-facts", { facts }) });
    fill(button, mark !== "blank" && icon(mark === "yes" ? "check" : "close"));
  };
  draw(mark);
  return button;
}
