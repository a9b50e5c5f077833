/** The list: today's puzzle, each kind with its levels, and the claims that this device's players missed. */

import { icon } from "../art/icons.js";
import { mascot } from "../art/mascot.js";
import { messageOf } from "../lib/api.js";
import { heading } from "../lib/controls.js";
import { dayOf } from "../lib/dates.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";
import { emblem } from "./emblems.js";
import { missedClaims, prepare } from "./fetching.js";
import { addressOf, KINDS, LEVELS } from "./places.js";
import {
  isDone,
  isSolved,
  nextAt,
  results,
  STARS_FOR_A_LEVEL,
  starsAt,
  streak,
} from "./progress.js";
import { stars } from "./stars.js";

/**
 * @import { PuzzleKind } from "../lib/wire.js"
 * @import { Missed } from "./places.js"
 * @import { Results } from "./progress.js"
 */

export function shelf() {
  const all = results();
  return h(
    "div",
    { class: "page shelf" },
    h("div", { class: "stack" }, heading(t("page-puzzles")), h("p", {}, t("page-puzzles-about"))),
    daily(all, new Date()),
    h(
      "div",
      { class: "kinds" },
      KINDS.map((kind) => ladder(all, kind)),
    ),
    ownClaims(all),
  );
}

/**
 * @param {Results} all
 * @param {Date} now
 */
function daily(all, now) {
  const place = { day: dayOf(now) };
  const [done, days] = [isDone(all, place), streak(all, now)];
  if (!done) prepare(place);
  return h(
    "section",
    { class: "panel daily" },
    mascot(),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("page-puzzles-daily")),
      h(
        "p",
        {},
        isSolved(all, place) ? t("page-puzzles-daily-solved") : t("page-puzzles-daily-about"),
      ),
      days > 1 && h("p", { class: "chip" }, icon("star"), t("page-puzzles-streak", { days })),
    ),
    linkTo(
      addressOf(place),
      { class: ["button", !done && "primary big"] },
      done ? t("page-puzzles-look-again") : t("page-puzzles-solve"),
    ),
  );
}

/**
 * @param {Results} all
 * @param {PuzzleKind} kind
 */
function ladder(all, kind) {
  const reached = LEVELS.find((level) => starsAt(all, kind, level) < STARS_FOR_A_LEVEL);
  const rungs = LEVELS.map((level) =>
    h(
      "li",
      {},
      linkTo(
        addressOf(nextAt(all, kind, level)),
        { class: ["button rung", level === reached && "sunny"] },
        h("span", { class: "visually-hidden" }, t("page-puzzles-level", { level })),
        h("b", { "aria-hidden": true }, level),
        stars(starsAt(all, kind, level)),
      ),
    ),
  );
  const title = t(`page-puzzles-kind-${kind}`);
  return h(
    "section",
    { class: "panel ladder", "aria-label": title },
    emblem(kind),
    h("div", {}, h("h2", {}, title), h("p", { class: "muted" }, t(`page-puzzles-about-${kind}`))),
    h("ol", { class: "plain rungs" }, rungs),
  );
}

/** @param {Results} all */
function ownClaims(all) {
  const body = h("div", { class: "row spread" }, h("p", {}, t("page-puzzles-own-about")));
  /** @type {Missed[]} */
  const found = [];
  const draw = () => {
    const waiting = found.filter((place) => !isDone(all, place));
    const [next] = waiting;
    fill(
      body,
      h(
        "p",
        {},
        next
          ? t("page-puzzles-own-waiting", { count: waiting.length })
          : t("page-puzzles-own-done"),
      ),
      next &&
        linkTo(
          addressOf(next),
          { class: "button sunny", "data-key": "own" },
          t("page-puzzles-solve"),
        ),
    );
  };
  const search = async () => {
    for await (const place of missedClaims()) {
      found.push(place);
      draw();
    }
  };
  const title = h("h2", {}, t("page-puzzles-own"));
  const section = h("section", { class: "panel stack own", "aria-busy": true }, title, body);
  search()
    .catch((error) => section.append(h("p", { class: "notice" }, messageOf(error))))
    .then(() => section.setAttribute("aria-busy", "false"));
  return section;
}
