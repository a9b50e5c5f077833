/** Recall at the table: the question before an ask, the ways to answer one, and a correction. */

import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { nameOf, pairsWith, playsPartners } from "../state/model.js";
import { questionAbout, summons } from "../state/recall.js";
import { cardButton } from "../table/picker.js";

/**
 * @import { Candidate, Line, Question, Verdict } from "../lib/wire.js"
 * @import { GameView } from "../room/view.js"
 */

const A_FEW = 4;
const LONGEST_ANSWER = 120;
const MOST_LETTER_KEYS = 20;

/**
 * @param {GameView} view
 * @param {{ family: string, target: number }} ask
 */
export function recallSheet(view, { family, target }) {
  const { model, show, art, act } = view;
  const candidates = show.scene.position.prompts?.[family] ?? [];
  const body = [
    h("div", { class: "cue" }, art.draw(family), h("h3", {}, questionAbout(model, family))),
    candidates.length ? picking(view, candidates) : typing(view),
    h(
      "div",
      { class: "row end" },
      button(t("page-recall-dont-know"), () => act({ type: "give-word", word: null }), {
        look: "small",
      }),
    ),
  ];
  return { title: t("page-recall-ask", { name: nameOf(model, target) }), body, look: "recall" };
}

/**
 * None has the focus at first, so that none looks chosen.
 * @param {GameView} view
 * @param {Candidate[]} candidates
 */
function picking({ model, art, act }, candidates) {
  const buttons = candidates.map(({ word, family }) => {
    const pick = () => act({ type: "give-word", word });
    if (family) return cardButton(art, family, pick, false, word);
    return button(word, pick, { look: "candidate", lang: languageOf(model), dir: "auto" });
  });
  return h(
    "div",
    { class: [candidates[0].family ? "picks" : "candidates", candidates.length > A_FEW && "many"] },
    buttons,
  );
}

/** @param {GameView} view */
function typing({ model, act }) {
  // The page keeps the field from an earlier drawing, so it is found from the event.
  const fieldBy = (/** @type {Event} */ { target }) =>
    /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (target).closest("form")?.[0]);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const field = fieldBy(event);
    if (field.value.trim()) act({ type: "give-word", word: field.value });
    else field.focus();
  };
  /** @param {string} letter */
  const key = (letter) => {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      const field = fieldBy(event);
      field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.focus();
    };
    return h("button", { type: "button", class: "button small", onclick }, letter);
  };
  const unaided = { autocomplete: "off", autocorrect: "off", autocapitalize: "none" };
  return h(
    "form",
    { class: "stack", onsubmit },
    h(
      "div",
      { class: "typed" },
      h("input", {
        ...{ ...unaided, spellcheck: "false", maxlength: LONGEST_ANSWER, autofocus: true },
        ...{ lang: languageOf(model), dir: "auto", enterkeyhint: "go" },
        inputmode: model.rules.partners_make === null ? null : "numeric",
        "aria-label": t("page-recall-your-answer"),
      }),
      h("button", { class: "button primary" }, t("page-recall-send")),
    ),
    h("div", { class: "row letters" }, accentedLetters(model).map(key)),
  );
}

/**
 * For a keyboard that lacks them. They are the whole deck's, so they tell nothing of one word.
 * @param {GameView["model"]} model
 */
function accentedLetters({ table, plain }) {
  if (!table.settings.recall?.accents) return [];
  const words = plain.deck.families.map(({ name }) => name.normalize().toLowerCase());
  const letters = new Set(words.join("").match(/(?![a-z])\p{Script=Latin}/gu));
  return letters.size > MOST_LETTER_KEYS ? [] : [...letters].sort();
}

/** @param {GameView["model"]} model */
function languageOf({ plain: { deck, builtin_deck } }) {
  return builtin_deck ? null : deck.languages[deck.ask_by];
}

/**
 * @param {GameView} view
 * @param {Question} question
 */
export function answerButtons({ show, act }, { line }) {
  const label = show.scene.position.pond_size ? t("page-recall-go-fish") : t("page-recall-none");
  return [hearAgain(act, line), button(label, () => act({ type: "go-fish" }), { look: "primary" })];
}

/**
 * @param {GameView["act"]} act
 * @param {Line} line
 */
function hearAgain(act, line) {
  return iconButton("sound", t("page-recall-again"), () => act({ type: "say-again", line }));
}

/**
 * @param {GameView} view
 * @param {Verdict} verdict
 */
export function correctionSheet({ state, model, art, act }, { family, line, remark }) {
  const cards = playsPartners(model.rules) ? [pairsWith(model.rules, family), family] : [family];
  const wanted = summons(state);
  const body = [
    remark && h("p", {}, remark),
    h(
      "div",
      { class: "cue", id: "correction" },
      cards.map((id) => art.draw(id)),
      h("h3", {}, line.text),
    ),
    h("p", { class: "notice summons", hidden: !wanted }, wanted),
    h(
      "div",
      { class: "row end" },
      hearAgain(act, line),
      button(t("page-recall-go-on"), () => act({ type: "close" }), {
        look: "primary",
        icon: "next",
        autofocus: true,
        "aria-describedby": "correction",
      }),
    ),
  ];
  return { title: t("page-recall-not-quite"), body, look: "recall" };
}
