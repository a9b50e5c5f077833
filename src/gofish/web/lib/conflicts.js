/** Why a setup can't be played, in the form's own words. The server's words name its options. */

import { t } from "./messages.js";
import { playedWith } from "./partners.js";

/** @import { Catalogue, Deck, Setup, SetupProblem } from "./wire.js" */

// No form makes these, but choices that a device kept from another version can.
const OUT_OF_DATE = ["bad-option", "unknown-option", "unknown-preset", "unknown-deck"];
const WITH_A_DECK = /** @type {const} */ ([
  "book_size",
  "pair_with",
  "scoring",
  "jokers",
  "hand_size",
]);

/**
 * `undoable` names the keys of `setup.rules` that are at fault, `deck` among them. Without one,
 * the game's own choice applies.
 * @param {SetupProblem} problem
 * @param {Catalogue} catalogue
 * @param {Setup} setup as it was sent to be checked
 * @returns {{ text: string, undoable: string[] }}
 */
export function explainProblem({ code, message, options: names }, catalogue, setup) {
  const game = gameOf(catalogue, setup);
  const inForce = { ...game.options, ...setup.rules };
  const changed = Object.keys(inForce).filter((name) => inForce[name] !== game.options[name]);
  if (OUT_OF_DATE.includes(code)) {
    return { text: t("setup-out-of-date"), undoable: changed };
  }
  const undoable = names.filter((name) => changed.includes(name));
  if (code !== "conflict" || names.length < 2) return { text: message, undoable };

  /** @param {string} name */
  const said = (name) => {
    if (name === "teams") return t("clash-with-teams");
    if (name === "players")
      return t("clash-with-players", { count: setup.seats?.length ?? game.players });
    if (name === "deck") return t("clash-with-deck", { deck: deckName(catalogue, inForce.deck) });
    const rule = ruleWords(catalogue, name, inForce[name]);
    const deck = /** @type {Deck | string} */ (inForce.deck);
    const { title } = typeof deck === "string" ? game : playedWith(game, deck);
    return changed.includes(name) ? rule : t("clash-with-own-rule", { rule, game: title });
  };
  const [first, ...others] = names.map(said);
  const cause = names.includes("deck") && WITH_A_DECK.find((name) => name === names[0]);
  const doubles = cause === "scoring" && inForce.scoring === "high-double";
  const reason = cause ? t(`clash-because-${doubles ? "high-double" : cause}`) : "";
  return { text: t("clash", { first, others, reason }).trim(), undoable };
}

/**
 * The label of a button that undoes one choice.
 * @param {string} name
 * @param {Catalogue} catalogue
 * @param {Setup} setup
 */
export function undoLabel(name, catalogue, setup) {
  const own = gameOf(catalogue, setup).options[name];
  if (name === "deck") return t("clash-use-deck", { deck: deckName(catalogue, own) });
  return own === undefined
    ? t("setup-drop-rule")
    : t("clash-use-rule", { rule: ruleWords(catalogue, name, own) });
}

/**
 * @param {Catalogue} catalogue
 * @param {Setup} setup
 */
function gameOf({ presets }, { preset }) {
  return presets.find(({ name }) => name === preset) ?? presets[0];
}

/**
 * @param {Catalogue} catalogue
 * @param {string} name
 * @param {unknown} value
 */
function ruleWords({ options }, name, value) {
  const option = options.find((each) => each.name === name);
  const chosen = option?.values.find((each) => each.value === value)?.label ?? String(value);
  return t("clash-with-rule", { label: option?.label, value: chosen });
}

/**
 * @param {Catalogue} catalogue
 * @param {unknown} deck a built-in deck's name, or a deck
 */
function deckName({ decks }, deck) {
  return decks.find(({ name }) => name === deck)?.title ?? /** @type {Deck} */ (deck).name;
}
