/** Recall in the set-up form. */

import { selectField, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { languageTag, t } from "../lib/messages.js";
import { askable, deckOf, optionsOf, settingsOf, withPreset } from "../setup/draft.js";
import { askByField } from "../setup/games.js";

/**
 * @import { Options, Recall } from "../lib/wire.js"
 * @import { Draft } from "../setup/draft.js"
 * @import { Form } from "../setup/form.js"
 */

/** @type {Recall} */
const USUAL = { by: "picking", accents: false, articles: false };

/**
 * Recall turned on. Where a list names its languages, the word to recall is the foreign one.
 * @param {Draft} draft
 * @returns {Partial<Draft>}
 */
function withRecall({ deck, settings, askBy }) {
  const changes = { settings: { ...settings, recall: settings.recall ?? USUAL } };
  if (!deck || typeof deck !== "object") return changes;
  /** @param {number} column */
  const isOwn = (column) => deck.languages[column]?.split("-")[0] === languageTag().split("-")[0];
  const foreign = askable(deck).find((column) => deck.languages[column] && !isOwn(column));
  return { ...changes, askBy: isOwn(askBy) ? (foreign ?? askBy) : askBy };
}

/**
 * The same, in a game that suits the deck, whatever game the form was last left at.
 * @param {Form["catalogue"]} catalogue
 * @param {Draft} draft
 * @param {boolean} wasPlayed then the deck says which words to recall
 * @returns {Draft}
 */
export function forRecall(catalogue, draft, wasPlayed) {
  /** @param {Options} options */
  const suits = ({ ask_for, pair_with }) =>
    ask_for !== "card" &&
    (pair_with === "partner") === Boolean(deckOf(catalogue, draft).families[0].partner);
  const preset = catalogue.presets.find(({ options }) => suits(options));
  const game =
    preset && !suits(optionsOf(catalogue, draft)) ? withPreset(catalogue, draft, preset) : draft;
  return { ...game, ...withRecall(game), ...(wasPlayed && { askBy: game.askBy }) };
}

/**
 * None for a deck that has no words.
 * @param {Form} form
 */
export function recallFields(form) {
  const { catalogue, draft, change } = form;
  const [deck, options] = [deckOf(catalogue, draft), optionsOf(catalogue, draft)];
  const { recall } = settingsOf(catalogue, draft);
  const withPartners = options.pair_with === "partner";
  if (deck.families[0].cards[0].rank && !withPartners) return [];
  if (options.ask_for === "card") return [h("p", { class: "muted" }, t("page-recall-not-here"))];
  /** @param {Partial<Recall> | null} changes */
  const set = (changes) =>
    change({
      settings: { ...draft.settings, recall: changes && { ...USUAL, ...recall, ...changes } },
    });
  const { by, accents, articles } = recall ?? USUAL;
  /** @type {{ value: Recall["by"], label: string }[]} */
  const ways = [
    { value: "picking", label: t("page-recall-picking") },
    { value: "typing", label: t("page-recall-typing") },
  ];
  const details = [
    h(
      "div",
      { class: "fields" },
      selectField(t("page-recall-by"), ways, by, (way) => set({ by: way })),
      deck === draft.deck && !withPartners && askByField(t("page-recall-column"), deck, form),
    ),
    ...(by === "typing" && !deck.families.every(({ name }) => /^\d+$/.test(name))
      ? [
          toggle(t("page-recall-accents"), t("page-recall-accents-detail"), accents, (on) =>
            set({ accents: on }),
          ),
          toggle(t("page-recall-articles"), t("page-recall-articles-detail"), articles, (on) =>
            set({ articles: on }),
          ),
        ]
      : []),
  ];
  // Partners are always recalled, so only the way is to be chosen.
  if (withPartners) return details;
  const turn = (/** @type {boolean} */ on) => (on ? change(withRecall(draft)) : set(null));
  return [
    toggle(t("page-recall-switch"), t("page-recall-detail"), recall !== null, turn),
    ...(recall ? details : []),
  ];
}
