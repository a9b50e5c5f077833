/** What can be done now, from among the moves that the server says are legal. */

import { spoken, t } from "../lib/messages.js";
import {
  familyNoun,
  familyOf,
  momentOf,
  nameOf,
  pairsWith,
  playsPartners,
  unitOf,
  wanted,
} from "./model.js";

/**
 * @import { Move } from "../lib/wire.js"
 * @import { Errand, Model, Show, State } from "./types.js"
 */

/** @param {Show} show */
export function isActing({ beat, queue }) {
  return queue.length > 0 || (beat !== null && !beat.isResult);
}

/**
 * Whether the table is waiting for someone else's claim.
 * @param {Model} model
 */
export function isHeldUp({ clock, you }) {
  return clock?.kind === "hold" && clock.seat !== you.seat;
}

/**
 * The ask that awaits its answer, once the screen has caught up with it.
 * @param {Show} show
 */
export function questionOnShow(show) {
  return isActing(show) ? null : show.model.question;
}

/**
 * @param {State} state
 * @param {Show} show
 */
export function isAsked({ answered }, show) {
  const { model } = show;
  return questionOnShow(show)?.target === model.you.seat && answered !== momentOf(model);
}

/**
 * An ask goes by the card that is tapped for it. So with partners, `what` is the 3 and not the 7.
 * @template {Move} Some
 * @param {Model} model
 * @param {Some} move
 * @returns {Some}
 */
export function asTapped({ rules }, move) {
  return move.type === "ask" ? { ...move, what: pairsWith(rules, move.what) } : move;
}

/**
 * Nothing is offered while the screen is behind, or the table is held, or a move is on its way.
 * @param {State} state
 * @param {Show} show
 */
export function offered(state, show) {
  const { model, scene } = show;
  const waits = isActing(show) || isHeldUp(model) || state.answered === model.version;
  const moves =
    waits || model.question ? [] : scene.position.legal_moves.map((move) => asTapped(model, move));
  const fouls = scene.position.fouls.map((what) => pairsWith(model.rules, what));
  const asking = moves.filter((move) => move.type === "ask");
  const asks = asking.map(({ what }) => what);
  return {
    /** Once a card is chosen, a tap on a teammate mustn't give the turn away. */
    moves: state.choice.what === null ? moves : asking,
    targets: [...new Set(asking.map((move) => move.target))],
    families: new Set(asks.map((what) => familyOf(model.rules, what))),
    /** All that can be asked for, mistakes included where the table lets you make them. */
    choices: asks.length ? [...new Set([...asks, ...fouls])] : [],
  };
}

/**
 * What tapping that seat would do now, if it would finish a move.
 * @param {State} state
 * @param {Show} show
 * @param {number} seat
 */
export function offerTo(state, show, seat) {
  const move = offered(state, show).moves.find((each) => each.target === seat);
  const [name, { what }] = [nameOf(show.model, seat), state.choice];
  if (move?.type === "pass") return t("offer-pass", { name });
  if (!move || what === null) return null;
  if (playsPartners(show.model.rules)) return t("page-recall-ask", { name });
  return t("offer-ask", { name, what: wanted(show.model.rules, what) });
}

/**
 * What to do next, in a few words, or null when there is no move to make.
 * @param {State} state
 * @param {Show} show
 */
export function instruction(state, show) {
  const { model, scene, beat } = show;
  const { what, target } = state.choice;
  const { moves, choices } = offered(state, show);
  if (beat?.errand) return errandLine(model, beat.errand).text;
  if (isAsked(state, show)) return t("page-recall-tap");
  if (!moves.length) {
    const { turn, legal_moves: legal, claimable } = scene.position;
    const mustClaim = !isActing(show) && turn === model.you.seat && !legal.length;
    return mustClaim && claimable.length ? t("prompt-claim") : null;
  }
  const mayClaim = scene.position.claimable.length > 0;
  if (!choices.length) return mayClaim ? t("prompt-claim-or-pass") : t("prompt-pass");
  if (what !== null && playsPartners(model.rules)) return t("page-recall-whom");
  if (what !== null) return t("prompt-whom", { what: wanted(model.rules, what) });
  if (target !== null) return t("prompt-card-for", { name: nameOf(model, target) });
  if (playsPartners(model.rules)) return t("page-recall-find-partner");
  const unit = unitOf(model.rules);
  if (moves.some((move) => move.type === "pass")) return t("prompt-ask-or-pass", { unit });
  const byCard = model.rules.options.ask_for === "card";
  return byCard ? t("prompt-family", { unit }) : t("prompt-card");
}

/**
 * @param {Model} model
 * @param {Errand} errand
 */
export function errandLine({ rules }, errand) {
  if (errand.kind === "fish") return spoken("prompt-fish");
  return errand.cards.length === 1
    ? spoken("prompt-give-one", { family: familyNoun(rules, errand.family) })
    : spoken("prompt-give-all", { family: wanted(rules, errand.family) });
}
