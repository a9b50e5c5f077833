/** The puzzle page: the list of puzzles, or the one that the address names. */

import { mascot } from "../art/mascot.js";
import { announcer } from "../lib/announce.js";
import { messageOf } from "../lib/api.js";
import { button, heading } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { focusOn } from "../lib/morph.js";
import { linkTo } from "../lib/navigate.js";
import { startPage } from "../lib/start.js";
import { puzzleAt } from "./fetching.js";
import { placeIn } from "./places.js";
import { puzzleScreen } from "./screen.js";
import { shelf } from "./shelf.js";

/** @import { Child } from "../lib/dom.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visits = 0;

await startPage();
document.title = t("page-window", { title: t("page-puzzles") });
document.body.prepend(pageHeader());
document.body.append(announcer());
addEventListener("popstate", visit);
visit();

async function visit() {
  const [mine, place] = [++visits, placeIn(location.search)];
  if (!place) return show(shelf());
  show(waiting(t("page-puzzles-making")));
  try {
    const { puzzle, story } = await puzzleAt(place);
    if (mine === visits) show(puzzleScreen(puzzle, place, story));
  } catch (error) {
    const ways = h(
      "div",
      { class: "row" },
      linkTo("puzzles/", { class: "button primary" }, t("page-puzzles-all")),
      button(t("page-try-again"), visit),
    );
    const why = h("p", { role: "alert" }, messageOf(error));
    if (mine === visits) show(waiting(t("page-problem"), why, ways));
  }
}

/**
 * @param {string} title
 * @param {...Child} more
 */
function waiting(title, ...more) {
  return h(
    "div",
    { class: ["page centred", !more.length && "making"] },
    mascot(),
    heading(title),
    ...more,
  );
}

/** @param {HTMLElement} screen */
function show(screen) {
  fill(main, screen);
  scrollTo(0, 0);
  focusOn(main.querySelector("h1"));
}
