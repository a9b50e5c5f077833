/** One puzzle, from its question to the reasons for its answer. */

import { icon } from "../art/icons.js";
import { mascot } from "../art/mascot.js";
import { announce } from "../lib/announce.js";
import { DeckArt } from "../lib/cards.js";
import { button, heading } from "../lib/controls.js";
import { dateText } from "../lib/dates.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { focusOn, morph } from "../lib/morph.js";
import { linkTo } from "../lib/navigate.js";
import { load, save } from "../lib/storage.js";
import { guardTaps } from "../lib/taps.js";
import { choices } from "./choosing.js";
import { firstPicks, judge, rightPicks } from "./judging.js";
import { notesGrid } from "./notes.js";
import { following, waysOn } from "./onward.js";
import { clueList, tableNow } from "./position.js";
import { note, results, starsAt } from "./progress.js";
import { reasonList } from "./reasons.js";
import { stars } from "./stars.js";

/**
 * @import { Puzzle } from "../lib/wire.js"
 * @import { Picks, Verdict } from "./judging.js"
 * @import { Place } from "./places.js"
 */

/**
 * @param {Puzzle} puzzle
 * @param {Place} place
 * @param {string} [story] how a missed claim came about
 */
export function puzzleScreen(puzzle, place, story) {
  const isTeamGame = puzzle.pond === null;
  const art = new DeckArt(puzzle.deck, { ask_for: isTeamGame ? "card" : "family" });
  const [clues, answer, outcome] = [h("div"), h("div", { class: "stack" }), h("div")];
  let [picks, isOver, isHinted] = [firstPicks(puzzle), false, false];

  /** @param {Verdict["reasons"]} reasons */
  const markClues = (reasons) => {
    const numbers = [...new Set(reasons.flatMap((reason) => reason.clues))].sort((a, b) => a - b);
    fill(clues, clueList(puzzle, art, numbers));
    return numbers;
  };

  const hint = () => {
    note(place, "tried");
    isHinted = true;
    const numbers = markClues(puzzle.solution.reasons).map(String);
    const text = numbers.length
      ? t("page-puzzles-hint-clues", { clues: numbers })
      : t("page-puzzles-hint-count");
    fill(outcome, h("p", { class: "notice" }, text));
    announce(text);
    outcome.scrollIntoView({ block: "nearest" });
    drawAnswer();
  };

  /**
   * @param {Verdict} verdict
   * @param {"tried" | "shown" | "solved"} result
   */
  const tell = (verdict, result) => {
    const wonStar = note(place, result);
    isOver = verdict.right;
    if (isOver) markClues(verdict.reasons);
    drawAnswer();
    const title = h(
      "h2",
      { tabindex: -1 },
      wonStar ? t("page-puzzles-result-star") : t(`page-puzzles-result-${result}`),
    );
    const won = wonStar && "kind" in place && stars(starsAt(results(), place.kind, place.level));
    const alsoRight = puzzle.choices.filter(({ right, text }) => right && text !== verdict.text);
    fill(
      outcome,
      h(
        "section",
        { class: ["verdict stack", result] },
        h("div", { class: "row" }, result === "solved" && mascot(), title, won),
        h("p", { class: "conclusion" }, verdict.text),
        reasonList(puzzle, art, verdict.reasons),
        isOver &&
          puzzle.kind !== "claim" &&
          alsoRight.map(({ text }) => h("p", { class: "muted" }, t("page-puzzles-also", { text }))),
        isOver && h("div", { class: "row" }, waysOn(place)),
      ),
    );
    guardTaps(outcome);
    focusOn(title);
    outcome.scrollIntoView({ block: "nearest" });
  };

  const giveUp = () => {
    picks = rightPicks(puzzle);
    tell({ ...puzzle.solution, right: true }, "shown");
  };

  /** @param {Picks} picked */
  const pick = (picked) => {
    picks = picked;
    drawAnswer();
  };

  function drawAnswer() {
    const verdict = judge(puzzle, picks);
    const check = () => verdict && tell(verdict, verdict.right ? "solved" : "tried");
    morph(
      answer,
      h("fieldset", { class: "stack", disabled: isOver }, choices(puzzle, art, picks, pick)),
      !isOver &&
        h(
          "div",
          { class: "row" },
          button(t("page-puzzles-check"), check, { look: "primary", disabled: !verdict }),
          isHinted
            ? button(t("page-puzzles-show"), giveUp, { icon: "eye" })
            : button(t("page-puzzles-hint"), hint, { icon: "hint" }),
        ),
    );
  }

  markClues([]);
  drawAnswer();
  if ("kind" in place) following(place);
  return h(
    "div",
    { class: "page puzzle" },
    h(
      "div",
      { class: "stack asking" },
      h(
        "div",
        { class: "row spread" },
        linkTo("puzzles/", { class: "way-back" }, icon("back"), t("page-puzzles-all")),
        h(
          "p",
          { class: "muted" },
          t("page-notes", { notes: [puzzle.game, ...labels(puzzle, place)] }),
        ),
      ),
      heading(puzzle.question),
      story && h("p", {}, story),
    ),
    h(
      "div",
      { class: "stack" },
      rulesNeeded(puzzle, isTeamGame ? "teams" : "go-fish"),
      h("section", { class: "stack asks" }, h("h2", { class: "muted" }, puzzle.about_clues), clues),
    ),
    h(
      "div",
      { class: "stack answering" },
      tableNow(puzzle, art),
      isTeamGame && notesGrid(puzzle, art),
      h("section", { class: "panel", "aria-label": t("page-puzzles-answer") }, answer),
      outcome,
    ),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Place} place
 */
function labels({ level }, place) {
  if ("game" in place || level === null) return [];
  const dated = (/** @type {string} */ day) => dateText(day, { timeZone: "UTC" });
  const which =
    "day" in place ? dated(place.day) : t("page-puzzles-number", { number: place.number });
  return [t("page-puzzles-level", { level }), which];
}

/**
 * They lie open the first time that a game comes up.
 * @param {Puzzle} puzzle
 * @param {string} game
 */
function rulesNeeded({ rules }, game) {
  /** @type {string[]} */
  const met = load("puzzles.met", []);
  if (!met.includes(game)) save("puzzles.met", [...met, game]);
  return h(
    "details",
    { class: "aside", open: !met.includes(game) },
    h("summary", {}, t("page-puzzles-rules")),
    h(
      "ul",
      {},
      rules.map((rule) => h("li", {}, rule)),
    ),
  );
}
