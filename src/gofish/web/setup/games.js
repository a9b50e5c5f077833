/** Choosing a game and a deck, from their pictures. */

import { icon } from "../art/icons.js";
import { DeckArt } from "../lib/cards.js";
import { selectField, tile } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { hasPartners, playedWith } from "../lib/partners.js";
import { ownDecks } from "../library/library.js";
import {
  askable,
  builtinDeck,
  deckOf,
  playableDecks,
  presetOf,
  tellingApart,
  withGame,
  withItsGame,
  withOwnDeck,
  withPreset,
} from "./draft.js";
import { sampleCards } from "./samples.js";

/**
 * @import { Deck, Preset } from "../lib/wire.js"
 * @import { Form } from "./form.js"
 */

const FEWEST_FAMILIES = 4;
const RENAMED = "partners";

/** @param {Preset} preset */
function shelfOf({ options }) {
  if (options.teams) return t("setup-shelf-teams");
  return options.ask_for === "card" ? t("setup-shelf-named") : t("setup-shelf-plain");
}

/**
 * The key of its tile. A game that the deck has renamed has one of its own, beside the usual one.
 * @param {Form} form
 */
export function chosenGame({ catalogue, draft }) {
  const preset = presetOf(catalogue, draft);
  return playedWith(preset, deckOf(catalogue, draft)) === preset ? preset.name : RENAMED;
}

/** @param {Form} form */
export function gameChoices(form) {
  const { catalogue } = form;
  const deck = deckOf(catalogue, form.draft);
  /** @type {(game: Preset, key: string, shown: Deck, choose: typeof withGame) => HTMLElement} */
  const choice = (game, key, shown, choose) =>
    tile(
      { group: "game", key, chosen: key === chosenGame(form), look: "game" },
      () => form.change(choose(catalogue, form.draft, game)),
      sampleCards(new DeckArt(shown), game.options),
      h("span", {}, h("b", {}, game.title), " ", h("span", { class: "muted" }, game.summary)),
    );
  /** @param {Preset} preset */
  const choices = (preset) => {
    const usual = choice(
      preset,
      preset.name,
      builtinDeck(catalogue, preset.options.deck),
      withGame,
    );
    const renamed = playedWith(preset, deck);
    return renamed === preset ? usual : [choice(renamed, RENAMED, deck, withPreset), usual];
  };
  return [...new Set(catalogue.presets.map(shelfOf))].map((shelf) => {
    const games = catalogue.presets.filter((preset) => shelfOf(preset) === shelf);
    return h(
      "fieldset",
      {},
      h("legend", {}, shelf),
      h("div", { class: "games" }, games.flatMap(choices)),
    );
  });
}

/** @param {Form} form */
export function deckChoices({ catalogue, draft, change }) {
  const chosen = deckOf(catalogue, draft);
  const isOwn = draft.deck !== null && typeof draft.deck === "object";
  /** @type {(deck: Deck, key: string, on: boolean, choose: () => void, detail?: string | null) => HTMLElement} */
  const choice = (deck, key, on, choose, detail) =>
    tile(
      { group: "deck", key, chosen: on, look: "deck" },
      choose,
      sampleCards(new DeckArt(deck)),
      h("b", { dir: "auto" }, deck.name),
      detail ? h("small", { class: "muted", dir: "auto" }, detail) : null,
    );
  const kept = playableDecks();
  // At a table, the deck may have come from another device.
  const own =
    isOwn && !kept.some(({ id }) => id === draft.own)
      ? [{ id: draft.own, deck: chosen }, ...kept]
      : kept;
  const tiles = [
    ...own.map((each) =>
      choice(
        each.deck,
        `own ${each.id}`,
        isOwn && each.id === draft.own,
        () => change(withItsGame(catalogue, draft, withOwnDeck(each))),
        tellingApart(each, ownDecks()),
      ),
    ),
    h("a", { class: "tile deck new", href: "decks/" }, icon("plus"), h("b", {}, t("home-words"))),
    ...catalogue.decks.map(({ name, deck }) =>
      choice(deck, name, !isOwn && deck === chosen, () =>
        change(withItsGame(catalogue, draft, { deck: name })),
      ),
    ),
  ];
  return [
    isOwn && h("div", { class: "fields" }, ownDeckFields(chosen, { draft, change })),
    h("fieldset", { class: "decks", "aria-label": t("setup-deck") }, tiles),
  ];
}

/**
 * @param {Deck} deck
 * @param {Pick<Form, "draft" | "change">} form
 */
function ownDeckFields(deck, { draft, change }) {
  const total = deck.families.length;
  /** @type {{ value: number | null, label: string }[]} */
  const counts = [{ value: null, label: t("setup-all", { count: total }) }];
  for (let value = FEWEST_FAMILIES; value < total; value += hasPartners(deck) ? 2 : 1) {
    counts.push({ value, label: t("setup-random", { count: value }) });
  }
  return [
    askByField(t("setup-ask-by"), deck, { draft, change }),
    counts.length > 1 &&
      selectField(t("setup-families"), counts, draft.families, (families) => change({ families })),
  ];
}

/**
 * @param {string} label
 * @param {Deck} deck
 * @param {Pick<Form, "draft" | "change">} form
 */
export function askByField(label, deck, { draft, change }) {
  const columns = askable(deck).map((value) => ({
    value,
    label: t("setup-column", {
      heading: deck.columns[value] ?? t("setup-column-number", { number: value + 1 }),
      word: deck.families[0].cards[value].label,
    }),
  }));
  return (
    columns.length > 1 && selectField(label, columns, draft.askBy, (askBy) => change({ askBy }))
  );
}
