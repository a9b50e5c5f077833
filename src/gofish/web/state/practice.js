/** Practising with bots: stepping through their moves, checks, and what partners leave or signal. */

import { t } from "../lib/messages.js";
import { sentences } from "../lib/words.js";
import { isActing } from "./choices.js";
import { send } from "./commands.js";

/**
 * @import { Posed, Position } from "../lib/wire.js"
 * @import { Banner } from "./banners.js"
 * @import { Handlers, Model, State } from "./types.js"
 */

/** @type {Handlers} */
export const practiceHandlers = {
  step(state) {
    const { show } = state;
    if (show && !isActing(show)) send(state, { type: "step", body: { version: show.reached } });
  },
  "ask-check"(state) {
    const { show, check } = state;
    if (!show || isActing(show)) return;
    const isSameMoment = check?.version === show.reached;
    const number = isSameMoment ? check.number + Number(check.chosen !== null) : 0;
    send(state, { type: "check", number });
  },
  "answer-check"(state, { seat }) {
    if (state.check?.chosen === null) state.check = { ...state.check, chosen: seat };
  },
  "read-signal"(state) {
    state.sheet = { kind: "signal" };
    state.preferences = { ...state.preferences, knowsSignal: true };
    state.effects.push({ type: "save", key: "preferences", value: state.preferences });
  },
};

/** @param {Model} model */
export function isStepping({ table, you }) {
  return you.may_step && table.settings.stepping;
}

/**
 * Whether the bots would wait to be called on in that position.
 * @param {Model} model
 * @param {Position} position
 */
export function awaitsStep(model, { turn, over }) {
  return isStepping(model) && !over && turn !== model.you.seat;
}

/**
 * @param {State} state
 * @param {Posed} answer
 * @param {number} number
 */
export function showCheck(state, { check, version }, number) {
  if (version !== state.show?.model.version) return;
  if (!check) {
    state.effects.push({ type: "toast", text: t("check-none") });
    return;
  }
  state.check = { ...check, version, number, chosen: null };
  state.sheet ??= { kind: "check" };
}

/**
 * The claims that partners have left to this seat.
 * @param {Model} model
 */
export function claimsLeftToMe({ table: { seats, left_claims: left }, you }) {
  return left.filter(({ seat }) => you.seat !== null && seats[seat].team === seats[you.seat].team);
}

/**
 * @param {State} state
 * @param {Model | null} before
 */
export function tellLeftClaims({ model, effects }, before) {
  const known = before?.table.left_claims.map(({ family }) => family);
  const fresh = model?.table.left_claims.filter(({ family }) => known?.includes(family) === false);
  if (fresh?.length)
    effects.push({ type: "toast", text: sentences(fresh.map(({ text }) => text)) });
}

/** @param {Model} model */
export function hasExpertPartner({ table: { seats }, you }) {
  const team = you.seat === null ? null : seats[you.seat].team;
  return team !== null && seats.some((seat) => seat.team === team && seat.bot === "expert");
}

/** Until it has been read. @type {(state: State, model: Model) => Banner[]} */
export function signalBanners({ preferences }, model) {
  if (preferences.knowsSignal || !hasExpertPartner(model)) return [];
  return [
    {
      text: t("signal-offer"),
      offers: [{ label: t("signal-how"), action: { type: "read-signal" } }],
    },
  ];
}
