/** Making an ask or a pass, by hand or from a hint. */

import { spoken, t } from "../lib/messages.js";
import { asTapped, errandLine, instruction, isActing, isAsked, offered } from "./choices.js";
import { send } from "./commands.js";
import { familyNoun, familyOf, nameOf, playsPartners, wanted } from "./model.js";
import { answerWith, questionAbout } from "./recall.js";
import { coax, endBeat } from "./show.js";

/**
 * @import { Hint, Hinted, Move } from "../lib/wire.js"
 * @import { Handlers, Model, Show, State } from "./types.js"
 */

export const NO_CHOICE = { what: null, target: null };

/** @type {Handlers} */
export const askingHandlers = {
  "tap-family"(state, { family }) {
    const { show } = state;
    if (!show) return;
    const errand = show.beat?.errand;
    if (errand?.kind === "give" && errand.family === family) return endErrand(state);
    if (errand) return coax(state, errandLine(show.model, errand));
    if (family && isAsked(state, show)) return answerWith(state, show, family);
    const { families, choices } = offered(state, show);
    if (!families.has(family)) return;
    state.effects.push({ type: "hush" });
    if (show.model.rules.options.ask_for === "card") {
      const own = choices.filter((what) => familyOf(show.model.rules, what) === family);
      state.sheet = { kind: "picker", choices: own };
    } else if (state.choice.what === family) {
      state.choice = { ...state.choice, what: null };
    } else {
      choose(state, show, family);
    }
  },
  pick(state, { what }) {
    state.sheet = null;
    if (state.show) choose(state, state.show, what);
  },
  "tap-pond"(state) {
    if (state.show?.beat?.errand?.kind !== "fish") return;
    endErrand(state);
    state.effects.push({ type: "focus", on: "hand" });
  },
  "tap-seat"(state, { seat }) {
    const { show, choice } = state;
    if (!show) return;
    const move = offered(state, show).moves.find((each) => each.target === seat);
    if (move?.type === "pass") return play(state, show, move);
    if (move && choice.what !== null) return play(state, show, { ...move, what: choice.what });
    if (move) {
      state.choice = { ...choice, target: choice.target === seat ? null : seat };
      state.effects.push({ type: "announce", text: instruction(state, show) ?? "" });
    } else if (!show.model.table.settings.small_children && state.answered < show.reached) {
      // Neither a small child's stray tap nor the second of a double tap should bury the game.
      state.sheet = { kind: "players" };
    }
  },
  "think-again"(state) {
    const { what } = state.choice;
    const family = what !== null && state.model ? familyOf(state.model.rules, what) : null;
    state.choice = NO_CHOICE;
    state.effects.push({ type: "focus", on: "hand", family });
  },
  "ask-hint"(state) {
    const { show } = state;
    if (show && !isActing(show) && (instruction(state, show) || show.scene.position.claimable[0])) {
      return send(state, { type: "hint" });
    }
    state.effects.push({ type: "toast", text: t("advice-not-now") });
  },
  "play-hint"(state) {
    const { sheet, show } = state;
    state.sheet = null;
    if (sheet?.kind === "hint" && show) play(state, show, sheet.hint.move);
  },
};

/**
 * @param {State} state
 * @param {Hinted} answer
 */
export function showHint(state, { hint: given, version }) {
  if (!given || version !== state.show?.model.version) {
    state.effects.push({ type: "toast", text: t("advice-none") });
    return;
  }
  const hint = withoutPartner(state.show.model, given);
  state.sheet = { kind: "hint", hint, version };
  coax(state, { text: hint.suggestion });
}

/**
 * A hint and its reasons would name the partner, which is the player's to work out.
 * @param {Model} model
 * @param {Hint} hint
 * @returns {Hint}
 */
function withoutPartner(model, hint) {
  const move = asTapped(model, hint.move);
  if (move.type !== "ask" || !playsPartners(model.rules)) return hint;
  const [name, card] = [nameOf(model, move.target), familyNoun(model.rules, move.what).text];
  return { ...hint, move, suggestion: t("page-recall-hint", { name, card }), because: [] };
}

/**
 * @param {State} state
 * @param {Show} show
 * @param {Move} move
 */
export function play(state, { model, scene }, move) {
  if (move.type === "ask" && scene.position.prompts) {
    state.choice = NO_CHOICE;
    state.sheet = { kind: "recall", family: move.what, target: move.target };
    state.effects.push({ type: "forget-talk" }, { type: "clear-toast" });
    return coax(state, { text: questionAbout(model, move.what) });
  }
  const family = move.type === "ask" ? familyOf(model.rules, move.what) : null;
  state.answered = model.version;
  state.choice = NO_CHOICE;
  send(state, { type: "move", body: { version: model.version, move } });
  if (move.type !== "claim") state.effects.push({ type: "focus", on: "hand", family });
}

/**
 * @param {State} state
 * @param {Show} show
 * @param {string} what
 */
function choose(state, show, what) {
  const { targets, choices } = offered(state, show);
  if (!choices.includes(what)) return;
  const target = targets.length === 1 ? targets[0] : state.choice.target;
  if (target !== null) return play(state, show, { type: "ask", target, what });
  state.choice = { what, target };
  state.effects.push({ type: "focus", on: "target" });
  const { rules } = show.model;
  coax(
    state,
    playsPartners(rules)
      ? spoken("page-recall-whom")
      : spoken("prompt-child-whom", { what: wanted(rules, what) }),
  );
}

/** @param {State} state */
function endErrand(state) {
  state.effects.push({ type: "hush" });
  endBeat(state);
}
