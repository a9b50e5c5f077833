/** The show: beats follow one another, at a pace that a person can follow. */

import { t } from "../lib/messages.js";
import { errandLine } from "./choices.js";
import { isPerson, written } from "./model.js";
import { awaitsVerdict } from "./recall.js";
import { opening, script } from "./script.js";
import { asksKept, isHeardOnce } from "./showing.js";

/**
 * @import { GameEvent, Line } from "../lib/wire.js"
 * @import { Beat, Handlers, Model, Show, State } from "./types.js"
 * @typedef {Pick<Line, "text" | "speech">} Words
 */

const PACES = { slow: 1.45, normal: 1, fast: 0.45 };
// With more moves than this waiting, the screen stops lingering and catches up.
const FAR_BEHIND = 3;

/** @type {Handlers} */
export const showHandlers = {
  "beat-ended"(state, { beat }) {
    if (beat === state.beatsBegun) endBeat(state);
  },
  "skip-result"(state) {
    if (state.show?.beat?.isResult) endBeat(state);
  },
};

/**
 * @param {Model} model
 * @param {boolean} mayDeal
 * @returns {Show | null}
 */
export function beginShow(model, mayDeal) {
  if (!model.state) return null;
  const { scene, events } = opening(model, model.state, mayDeal);
  return { model, scene, beat: null, queue: script(scene, events, model, model.state), reached: 0 };
}

/**
 * @param {Show} show
 * @param {Model} model
 */
export function isShowOf(show, model) {
  const { table, you } = show.model;
  return model.state !== null && table.game === model.table.game && you.seat === model.you.seat;
}

/**
 * @param {Show} show
 * @param {Model} model
 * @param {GameEvent[]} events
 * @param {boolean} isHistory what was missed while the link was down isn't lingered over
 * @returns {Show}
 */
export function extendShow(show, model, events, isHistory) {
  if (!model.state || model.version === show.model.version) return { ...show, model };
  const beats = script((show.queue.at(-1) ?? show).scene, events, model, model.state);
  const queue = [...show.queue, ...beats.map((beat) => ({ ...beat, isHistory }))];
  return { ...show, model, queue };
}

/** @param {State} state */
export function endBeat(state) {
  if (state.show) state.show = { ...state.show, beat: null };
}

/**
 * Begin the next beat that takes any time, telling what is passed on the way.
 * @param {State} state
 */
export function advanceShow(state) {
  if (awaitsVerdict(state)) return;
  if (state.show?.beat?.errand && isFarBehind(state.show)) endBeat(state);
  while (state.show && !state.show.beat && state.show.queue.length) {
    const [beat, ...queue] = state.show.queue;
    const reached = beat.reaches ?? state.show.reached;
    const show = { ...state.show, scene: beat.scene, queue, reached };
    state.show = show;
    if (begin(state, show, beat)) state.show = { ...show, beat };
  }
}

/**
 * Tell a child who can't read what to do next.
 * @param {State} state
 * @param {Words} words
 */
export function coax(state, words) {
  if (state.model?.table.settings.small_children) say(state, words);
}

/**
 * @param {State} state
 * @param {Words} words
 */
export function say(state, words) {
  const line = { ...words, speaker: null, kind: "turn", term: null, language: null };
  state.effects.push({ type: "speak", line });
}

/**
 * @param {State} state
 * @param {Show} show
 * @param {Beat} beat
 * @returns {boolean} whether it must be waited for
 */
function begin(state, show, beat) {
  const { effects, preferences } = state;
  const { model } = show;
  const { settings } = model.table;
  const hurried = beat.isHistory || isFarBehind(show);
  const lines = beat.isResult ? beat.scene.position.result : (beat.lines ?? []);
  announceBeat(state, model, beat, lines);
  if (beat.callsTurn) callTurn(state, model, beat);
  if (beat.errand && !hurried) {
    const line = errandLine(model, beat.errand);
    const family = beat.errand.kind === "give" ? beat.errand.family : null;
    effects.push(
      { type: "announce", text: line.text },
      { type: "focus", on: family ? "hand" : "pond", family },
    );
    coax(state, line);
    state.beatsBegun++;
    return true;
  }
  const atOnce = hurried || state.isHidden || (preferences.atOnce && !isHeardOnce(settings));
  // The result is kept up for its time, whatever the pace, in case the next game is dealt at once.
  const scale = beat.isResult ? 1 : atOnce ? 0 : PACES[settings.pace];
  const hasVoice = !preferences.muted && (preferences.voice ?? settings.small_children);
  const sayable = beat.isResult ? lines.slice(0, 1) : hurried ? [] : lines;
  const spoken = hasVoice && !state.isHidden ? sayable.filter((line) => maySay(model, line)) : [];
  if (beat.sound && !atOnce) effects.push({ type: "sound", tune: beat.sound });
  state.resultSeen ||= Boolean(beat.isResult);
  if (!(scale * beat.ms) && !spoken.length) return false;
  const shown = atOnce ? { ...beat, confetti: 0 } : beat;
  effects.push({ type: "beat", number: ++state.beatsBegun, beat: shown, scale, spoken });
  return true;
}

/**
 * A screen reader's log keeps an ask for no longer than the table lets it be looked at.
 * @param {State} state
 * @param {Model} model
 * @param {Beat} beat
 * @param {Line[]} lines
 */
function announceBeat({ effects }, model, { described, reaches, scene }, lines) {
  const { settings } = model.table;
  const count = asksKept(settings);
  if (described) effects.push({ type: "announce", text: described });
  for (const line of lines) {
    const [text, isAsk] = [written(model, line), line.kind === "ask"];
    if (text) effects.push({ type: "announce", text, isAsk });
    if (isAsk && count) effects.push({ type: "keep-asks", count });
  }
  if (reaches && isHeardOnce(settings) && !scene.caption.ask) {
    effects.push({ type: "keep-asks", count: 0 });
  }
}

/**
 * Said after the events that gave the turn, never in place of them.
 * @param {State} state
 * @param {Model} model
 * @param {Beat} beat
 */
function callTurn(state, model, { scene, callsTurn }) {
  const { prompt, turn, seat } = scene.position;
  if (!prompt || (callsTurn === "same" && turn !== seat)) return;
  state.effects.push({ type: "announce", text: prompt.text });
  if (turn !== seat) return;
  if (callsTurn === "new" && !state.preferences.atOnce) {
    state.effects.push({ type: "sound", tune: "turn" });
  }
  say(state, {
    text: model.table.settings.small_children
      ? t("prompt-child-turn", { turn: prompt.text })
      : prompt.text,
  });
}

/**
 * @param {Model} model
 * @param {Line} line
 */
function maySay({ table: { seats, settings } }, { kind }) {
  // Your own draw names its card, and the whole room would hear.
  const overheard = kind === "draw" && !settings.open_hands && seats.filter(isPerson).length > 1;
  return !overheard && kind !== "reveal";
}

/** @param {Show} show */
function isFarBehind({ queue }) {
  return queue.filter((beat) => beat.reaches).length > FAR_BEHIND + 1;
}
