/** Recall: giving the word for an ask, answering one, and being shown the right answer. */

import { languageTag, t } from "../lib/messages.js";
import { isAsked, questionOnShow } from "./choices.js";
import { isSending, send } from "./commands.js";
import { isPerson, momentOf, nameOf, playsPartners, written } from "./model.js";

/**
 * @import { Line, Verdict } from "../lib/wire.js"
 * @import { Handlers, Model, Show, State } from "./types.js"
 */

/** @type {Handlers} */
export const recallHandlers = {
  "give-word"(state, { word }) {
    const { sheet, show } = state;
    if (sheet?.kind !== "recall" || !show) return;
    const { family, target } = sheet;
    const { version } = show.model;
    [state.sheet, state.answered] = [null, version];
    send(state, { type: "recall-ask", body: { version, target, family, word } });
    state.effects.push({ type: "focus", on: "hand", family });
  },
  "go-fish"(state) {
    if (state.show && isAsked(state, state.show)) answerWith(state, state.show, null);
    state.effects.push({ type: "focus", on: "hand" });
  },
  "say-again"(state, { line }) {
    sayAloud(state, line);
  },
};

/**
 * @param {Model} model
 * @param {string} family that of the card asked from
 */
export function questionAbout({ rules, plain }, family) {
  const total = rules.partners_make;
  if (!playsPartners(rules)) {
    const language = !plain.builtin_deck && languageWanted(plain.deck);
    return language ? t("page-recall-which-word-in", { language }) : t("page-recall-which-word");
  }
  if (total === null) return t("page-recall-which-partner");
  return t("page-recall-which-number", { number: rules.families[family].name, total });
}

/**
 * The name of the language to answer in, if the deck has another that could be taken for it.
 * @param {{ languages: (string | null)[], ask_by: number }} deck
 */
export function languageWanted({ languages, ask_by }) {
  const codes = languages.map((tag) => /^[a-z]{2,3}\b/.exec(tag?.toLowerCase() ?? "")?.[0]);
  const wanted = codes[ask_by];
  if (!wanted || codes.every((code) => !code || code === wanted)) return undefined;
  return new Intl.DisplayNames(languageTag(), { type: "language", fallback: "none" }).of(wanted);
}

/**
 * @param {State} state
 * @param {Show} show
 * @param {string | null} family null for "Go fish"
 */
export function answerWith(state, { model }, family) {
  state.answered = momentOf(model);
  send(state, { type: "recall-answer", body: { version: model.version, family } });
}

/**
 * @param {State} state
 * @param {Verdict} verdict
 */
export function takeVerdict(state, verdict) {
  const { effects, model } = state;
  if (model) effects.push({ type: "remember", report: model.plain.deck.name });
  if (verdict.right) {
    // What was typed may have been let off an accent, so the word is shown as it is written.
    effects.push({ type: "toast", text: t("page-recall-right", { answer: verdict.line.text }) });
    return;
  }
  state.sheet = { kind: "correction", verdict };
  sayAloud(state, verdict.line);
}

/**
 * Play goes on at the table, but this screen waits until its player has seen how they did.
 * @param {State} state
 */
export function awaitsVerdict(state) {
  return state.sheet?.kind === "correction" || isSending(state, "recall-ask", "recall-answer");
}

/**
 * What the table wants of one who is still looking at a correction, behind which play has gone on.
 * @param {State} state
 */
export function summons({ sheet, model, answered, isShared }) {
  if (sheet?.kind !== "correction" || !model?.state || model.state.over) return null;
  const { question, you, table } = model;
  if (answered === momentOf(model)) return null;
  if (question) {
    const name = nameOf(model, question.seat);
    return question.target === you.seat ? t("page-recall-asking-you", { name }) : null;
  }
  const hasCompany = !isShared && table.seats.filter(isPerson).length > 1;
  // One whose own ask has kept the turn needs no hurrying.
  const hasMovedOn = model.version > answered && model.version !== answered + 1;
  const isOnTurn = model.state.turn === you.seat && hasMovedOn;
  return hasCompany && isOnTurn ? t("page-recall-your-turn") : null;
}

/**
 * @param {State} state
 * @param {State} before
 */
export function followSummons(state, before) {
  const text = summons(state);
  if (!text || text === summons(before)) return;
  state.effects.push({ type: "announce", text });
  // It mustn't talk over a correction that has only just begun.
  if (before.sheet === state.sheet) state.effects.push({ type: "sound", tune: "turn" });
}

/**
 * Tell of a question once, when the screen has caught up with it.
 * @param {State} state
 */
export function followQuestion(state) {
  const { show, effects } = state;
  const question = show && questionOnShow(show);
  const which = `${state.active} ${show?.model.version}`;
  if (!question || state.questionTold === which || awaitsVerdict(state)) return;
  state.questionTold = which;
  effects.push({ type: "announce", text: written(show.model, question.line) });
  if (!isAsked(state, show)) return;
  // The history or the memory aid would hide the question, and help to answer it.
  if (state.sheet?.kind === "history" || state.sheet?.kind === "memory") state.sheet = null;
  effects.push(
    { type: "announce", text: t("page-recall-tap") },
    { type: "sound", tune: "turn" },
    { type: "clear-toast" },
    // A ring round one card would look like the answer.
    { type: "focus", on: "whole-hand" },
  );
  sayAloud(state, question.line);
}

/**
 * @param {State} state
 * @param {Line} line
 */
function sayAloud({ effects }, line) {
  effects.push({ type: "hush" }, { type: "speak", line: { ...line, kind: "recall" } });
}
