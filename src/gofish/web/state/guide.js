/** A tutorial's guide: what it is saying, and what comes of a tap that strays from its task. */

import { t } from "../lib/messages.js";
import { isActing, offered } from "./choices.js";
import { familyOf } from "./model.js";
import { say } from "./show.js";

/**
 * @import { Move } from "../lib/wire.js"
 * @import { Action, Show, State } from "./types.js"
 */

const UNBEGUN = { read: 0, slips: 0, isAstray: false };

/**
 * `bidding` is the task or the question, and `gives` says whether the move has been given away.
 * A `correction` stands only until the learner is back on course.
 * @param {State} state
 */
export function guideOf({ show, progress }) {
  const guide = show?.scene.position.guide;
  if (!guide) return null;
  const { step, steps, texts, pauses } = guide;
  const { read, slips, isAstray } = progress?.step === step ? progress : UNBEGUN;
  const waits = read < pauses;
  const task = waits ? null : guide.task;
  const isBehind = isActing(show);
  const question = slips ? null : task?.question;
  return {
    ...{ step, steps, read, slips, waits, pauses },
    text: texts[Math.min(read, texts.length - 1)],
    correction: isAstray && !isBehind ? task?.correction : undefined,
    bidding: question ?? task?.text,
    move: guide.task?.move,
    gives: Boolean(task && !question),
    isDone: step === steps,
    isBehind,
  };
}

/**
 * The bots move once the page reports what it has shown, so it holds that back.
 * @param {State} state
 */
export function awaitsReading(state) {
  return Boolean(guideOf(state)?.waits);
}

/**
 * @param {State} state
 * @param {Action} action
 * @returns {boolean} whether the action should go no further
 */
export function guideTakes(state, action) {
  const [guide, { show }] = [guideOf(state), state];
  if (!guide || !show || guide.isBehind) return false;
  const { step, read, slips, pauses, move } = guide;
  if (action.type === "read-guide") {
    state.progress = { step, slips, read: read + 1, isAstray: false };
    return true;
  }
  const fits =
    move && offered(state, show).moves.length ? fitsMove(state, show, action, move) : null;
  // Whoever plays without reading on has read enough.
  if (fits !== null)
    state.progress = { step, read: pauses, slips: slips + (fits ? 0 : 1), isAstray: !fits };
  return fits === false;
}

/**
 * Say what is new, once the cards have come to rest.
 * @param {State} state
 * @param {State} before
 */
export function followGuide(state, before) {
  const [guide, earlier] = [guideOf(state), guideOf(before)];
  if (!guide || guide.isBehind) return;
  const isSameStep = guide.step === earlier?.step && !earlier.isBehind;
  if (isSameStep && earlier.waits && !guide.waits)
    state.effects.push({ type: "focus", on: "hand" });
  const isNew = !isSameStep || guide.read !== earlier.read || guide.slips !== earlier.slips;
  const hasVoiceNow = state.preferences.voice && !before.preferences.voice;
  if (isSameStep && isNew) state.effects.push({ type: "hush" });
  // While the bots play on, the last words stay on show, and aren't said again.
  if (!(isNew || hasVoiceNow) || !(guide.waits || guide.bidding || guide.isDone)) return;
  const sentences = [guide.correction ?? guide.text, guide.bidding ?? []].flat();
  const text = t("sentences", { sentences });
  if (isNew) state.effects.push({ type: "announce", text });
  say(state, { text });
}

/**
 * The cards that a claim's draft doesn't have in their right places.
 * @param {State} state
 * @param {Move & { type: "claim" }} move
 */
export function misplaced({ claim }, { holders }) {
  return Object.keys(holders).filter((card) => claim?.holders[card] !== holders[card]);
}

/**
 * A card that has been given no place yet is no mistake.
 * @param {Record<string, number>} draft
 * @param {Move & { type: "claim" }} move
 */
function isMistaken(draft, { holders }) {
  return Object.keys(holders).some((card) => card in draft && draft[card] !== holders[card]);
}

/**
 * @param {State} state
 * @param {Show} show
 * @param {Action} action
 * @param {Move} move
 * @returns {boolean | null} null if the action is no part of making a move
 */
function fitsMove(state, { model }, action, move) {
  const ask = move.type === "ask" ? move : null;
  const claim = move.type === "claim" ? move : null;
  switch (action.type) {
    case "tap-family":
      return ask !== null && action.family === familyOf(model.rules, ask.what);
    case "pick":
      return action.what === ask?.what;
    case "tap-seat":
      return action.seat === model.you.seat ? null : action.seat === ask?.target;
    case "begin-claim":
      return claim !== null;
    case "claim-family":
      return action.family === claim?.family;
    case "claim-holder": {
      // A wrong name is no slip until the claim is checked.
      const holders = { ...state.claim?.holders, [action.card]: action.seat };
      return claim && !isMistaken(holders, claim) ? true : null;
    }
    case "claim-step":
      return action.step === "confirm" && claim
        ? !isMistaken(state.claim?.holders ?? {}, claim)
        : null;
    default:
      return null;
  }
}
