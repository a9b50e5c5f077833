/** One move: what was said, the clues that its player had, and any findings. */

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { addressed, notedAt, sees, tint, wording } from "./model.js";
import { momentNote } from "./moments.js";

/**
 * @import { Finding, Player, Review, Said, Step } from "../lib/wire.js"
 * @import { Eyes } from "./model.js"
 */

/** @param {Review} review */
export function movePanel(review) {
  const eyebrow = h("p", { class: "eyebrow" });
  const title = h("h2", { id: "move-title", tabindex: -1 });
  const body = h("div", { class: "stack" });
  const known = h("ul", { class: "points" });
  // Made once, so that it stays open from move to move.
  const everything = h("details", {}, h("summary", {}, t("page-review-known")), known);
  const element = h(
    "section",
    { class: "panel stack move", "aria-labelledby": "move-title" },
    h("div", {}, eyebrow, title),
    body,
  );
  const cluesTitle = h("h2", { id: "clues-title" });
  const cluesBody = h("div", { class: "clues" });
  const cluesElement = h(
    "section",
    { class: "panel stack evidence", "aria-labelledby": "clues-title" },
    cluesTitle,
    cluesBody,
    everything,
  );
  const last = review.steps.length - 1;

  return {
    element,
    cluesElement,
    focus() {
      element.scrollIntoView();
      title.focus({ preventScroll: true });
    },
    /**
     * @param {Step} step
     * @param {Eyes} eyes
     */
    show(step, eyes) {
      const mover = review.players[step.seat ?? -1];
      fill(
        eyebrow,
        step.number
          ? t("page-review-move-of", { move: step.number, last })
          : t("page-review-before"),
      );
      fill(title, step.title);
      fill(
        body,
        mover && whoMoved(step, mover),
        h(
          "ul",
          { class: "plain talk" },
          step.lines.map((line) => talk(review, line, eyes)),
        ),
        !step.number && last > 0 && h("p", { class: "muted" }, t("page-review-how-to-step")),
        notedAt(review.moments, step, eyes).map((moment) => momentNote(moment)),
        notedAt(review.findings, step, eyes).map(findingNote),
      );
      fill(known, items(step.known));
      fill(cluesTitle, step.bot ? t("page-review-bot-clues") : t("page-review-clues"));
      fill(cluesBody, mover && clues(step, mover, eyes));
      cluesElement.hidden = !mover;
    },
  };
}

/**
 * @param {Step} step
 * @param {Player} mover
 */
function whoMoved(step, mover) {
  if (step.timeout) return h("p", { class: "notice" }, t("page-review-timeout"));
  if (!step.bot || mover.bot) return null;
  return h("p", { class: "notice" }, t("page-review-stand-in", { bot: step.bot }));
}

/**
 * @param {Review} review
 * @param {Said} line
 * @param {Eyes} eyes
 */
function talk(review, line, eyes) {
  const speaker = review.players[line.speaker ?? -1];
  if (!speaker) return h("li", { class: "told" }, wording(line, eyes));
  return h(
    "li",
    { class: ["said", tint(speaker)] },
    h("b", {}, h("bdi", {}, speaker.name)),
    " ",
    line.text,
  );
}

/**
 * @param {Step} step
 * @param {Player} mover
 * @param {Eyes} eyes
 */
function clues(step, mover, eyes) {
  const own = sees(eyes, step.seat) ? step.private : [];
  return [
    h("h3", {}, icon("search"), t("page-review-public")),
    h(
      "ul",
      { class: "points" },
      items(step.clues.length ? step.clues : [t("page-review-no-clues")]),
    ),
    own.length > 0 && [
      h("h3", {}, icon("cards"), t("page-review-private", addressed(mover))),
      h("ul", { class: "points" }, items(own)),
    ],
  ];
}

/** @param {Finding} finding */
function findingNote(finding) {
  return h(
    "div",
    { class: ["finding", finding.mistake && "mistake"] },
    h(
      "h3",
      {},
      icon("flag"),
      h("span", {}, finding.mistake && [t("page-review-mistake"), " "], finding.title),
    ),
    h("p", {}, finding.text),
  );
}

/** @param {string[]} sentences */
function items(sentences) {
  return sentences.map((sentence) => h("li", {}, sentence));
}
