/** What the set-up screen is building, and how it becomes a table. */

import { languageTag, listed } from "../lib/messages.js";
import { hasPartners, usualGame } from "../lib/partners.js";
import { ownDecks } from "../library/library.js";

/**
 * @import { Catalogue, Deck, Options, Preset, Settings, Setup } from "../lib/wire.js"
 *
 * @typedef {object} Draft
 * @property {string} preset
 * @property {Options} rules house rules: only those that differ from the game's own
 * @property {string | Deck | null} deck null for the game's own
 * @property {string} [own] the id in the library of an own deck
 * @property {number} askBy the column of an own deck that names its families
 * @property {number | null} families how many of an own deck's families to play with
 * @property {string[]} seats
 * @property {Partial<Settings>} settings only those that the host has set
 */

/** @param {boolean} forChildren */
export function usualBot(forChildren) {
  return forChildren ? "gentle" : "regular";
}

/**
 * @param {Catalogue} catalogue
 * @returns {Draft}
 */
export function newDraft(catalogue) {
  const preset = catalogue.presets[0].name;
  return {
    preset,
    rules: {},
    deck: null,
    askBy: 0,
    families: null,
    seats: ["human", usualBot(false)],
    settings: {},
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 */
export function presetOf(catalogue, draft) {
  return catalogue.presets.find(({ name }) => name === draft.preset) ?? catalogue.presets[0];
}

/**
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @returns {Options}
 */
export function optionsOf(catalogue, draft) {
  return { ...presetOf(catalogue, draft).options, ...draft.rules };
}

/**
 * @param {Catalogue} catalogue
 * @param {unknown} name
 */
export function builtinDeck(catalogue, name) {
  return (catalogue.decks.find((each) => each.name === name) ?? catalogue.decks[0]).deck;
}

/**
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 */
export function deckOf(catalogue, draft) {
  const deck = draft.deck ?? presetOf(catalogue, draft).options.deck;
  return deck && typeof deck === "object" ? deck : builtinDeck(catalogue, deck);
}

/**
 * Pairs of pictures are for those who can't read yet, unless the host says otherwise.
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 */
function isForChildren(catalogue, draft) {
  const { options } = presetOf(catalogue, draft);
  const pictures = builtinDeck(catalogue, options.deck).families.every((family) => family.picture);
  return draft.settings.small_children ?? (options.book_size === 2 && pictures);
}

/**
 * The kinds of bot that share a team with a person.
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 */
export function partnersOf(catalogue, draft) {
  const { seats } = draft;
  const teams = seats.flatMap((kind, seat) => (kind === "human" ? seat % 2 : []));
  const bots = seats.filter((kind, seat) => kind !== "human" && teams.includes(seat % 2));
  return optionsOf(catalogue, draft).teams ? bots : [];
}

/**
 * Which of the settings for team games are on offer. One that isn't is off, whatever was chosen.
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 */
export function suitedSettings(catalogue, draft) {
  const teams = Boolean(optionsOf(catalogue, draft).teams);
  return {
    teams,
    hidden_counts: teams && !draft.settings.open_hands,
    // Bots may yet fill the seats that are meant for people.
    leave_claims: teams && draft.seats.includes("human"),
    stepping: teams && draft.seats.filter((kind) => kind === "human").length === 1,
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @returns {Settings}
 */
export function settingsOf(catalogue, draft) {
  const { options } = presetOf(catalogue, draft);
  const small = isForChildren(catalogue, draft);
  const suited = suitedSettings(catalogue, draft);
  const { history, ...chosen } = draft.settings;
  const isOffered = suited.teams || history === "last";
  const lookingBack = (isOffered && history) || (options.teams ? "last" : "all");
  const hasWords = !deckOf(catalogue, draft).families[0].cards[0].rank;
  const suitsRecall = hasWords && optionsOf(catalogue, draft).ask_for !== "card";
  return {
    small_children: small,
    open_hands: false,
    silent: false,
    turn_seconds: null,
    history: lookingBack,
    pace: small ? "slow" : "normal",
    ...chosen,
    // With no switch for them on show, an earlier game's choice would forbid checks unseen.
    hints: (lookingBack === "all" ? chosen.hints : undefined) ?? !small,
    hidden_counts: suited.hidden_counts && Boolean(chosen.hidden_counts),
    leave_claims: suited.leave_claims && Boolean(chosen.leave_claims),
    stepping: suited.stepping && Boolean(chosen.stepping),
    recall: (suitsRecall && draft.settings.recall) || null,
  };
}

/**
 * Choosing a game drops the house rules, and keeps an own deck and the people.
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @param {Preset} preset
 * @returns {Draft}
 */
export function withPreset(catalogue, draft, preset) {
  const before = presetOf(catalogue, draft);
  const people = draft.seats.lastIndexOf("human") + 1;
  const untouched = draft.seats.length === before.players;
  const fits = preset.player_counts.includes(draft.seats.length);
  const least = Math.max(people, preset.players);
  const size =
    fits && !untouched
      ? draft.seats.length
      : (preset.player_counts.find((n) => n >= least) ?? least);
  const deck = typeof draft.deck === "string" ? null : draft.deck;
  // Recall was chosen for a deck, and would surprise in a game that brings its own.
  const settings = deck ? draft.settings : { ...draft.settings, recall: null };
  const chosen = { ...draft, preset: preset.name, rules: {}, deck, settings };
  const [oldBot, bot] = [draft, chosen].map((each) => usualBot(isForChildren(catalogue, each)));
  const seats = draft.seats.map((kind) => (kind === oldBot ? bot : kind));
  return { ...chosen, seats: resized(seats, size, bot) };
}

/**
 * A game that is chosen by name. Make Ten is its numbers, so no earlier deck stays for it.
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @param {Preset} preset
 */
export function withGame(catalogue, draft, preset) {
  const deck = preset.options.pair_with === "partner" ? null : draft.deck;
  return withPreset(catalogue, { ...draft, deck }, preset);
}

/**
 * Changes that bring a deck of partners bring their game too, and the next deck ends it.
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @param {Partial<Draft>} changes
 * @param {boolean} [isAsked] whether to do so even if the last deck was of the same kind
 * @returns {Partial<Draft>}
 */
export function withItsGame(catalogue, draft, changes, isAsked = false) {
  const next = { ...draft, ...changes };
  const deck = deckOf(catalogue, next);
  const isNewKind = isAsked || hasPartners(deck) !== hasPartners(deckOf(catalogue, draft));
  const suits = (optionsOf(catalogue, next).pair_with === "partner") === hasPartners(deck);
  // Typing was chosen for a list's words, and would hide the built-in numbers' ten-frames.
  const leavesList = deck !== next.deck && deckOf(catalogue, draft) === draft.deck;
  if (suits && leavesList && hasPartners(deck)) {
    return { ...changes, settings: { ...next.settings, recall: null } };
  }
  if (suits || !isNewKind) return changes;
  return { ...withPreset(catalogue, next, usualGame(catalogue, deck)), deck: next.deck };
}

/**
 * A game as the set-up screen gives it to someone who changes nothing else.
 * @param {Catalogue} catalogue
 * @param {string} name
 */
export function usualSetup(catalogue, name) {
  const blank = newDraft(catalogue);
  const preset = presetOf(catalogue, { ...blank, preset: name });
  return toSetup(catalogue, withPreset(catalogue, blank, preset));
}

/**
 * @param {string[]} seats
 * @param {number} size
 * @param {string} bot for new seats, unless the last seat has another
 */
export function resized(seats, size, bot) {
  return Array.from(
    { length: size },
    (_, seat) => seats[seat] ?? seats[seats.length - 1].replace("human", bot),
  );
}

/** The library's decks that can be dealt. */
export function playableDecks() {
  return ownDecks().flatMap(({ id, deck }) => (deck ? [{ id, deck }] : []));
}

/**
 * What tells a deck from others of its name: its first words, or else when it was last changed.
 * @param {{ id?: string, deck: Deck }} own
 * @param {{ id: string, deck: Deck | null, changed: number }[]} entries
 */
export function tellingApart({ id, deck }, entries) {
  /** @param {Deck} each */
  const words = ({ families }) => listed(families.slice(0, 3).map(({ name }) => name));
  const namesakes = entries.filter((each) => each.id !== id && each.deck?.name === deck.name);
  const changed = entries.find((each) => each.id === id)?.changed;
  if (!namesakes.length) return null;
  const areAlike = namesakes.some((each) => each.deck && words(each.deck) === words(deck));
  return areAlike && changed ? new Date(changed).toLocaleString(languageTag()) : words(deck);
}

/**
 * @param {{ id?: string, deck: Deck }} own
 * @returns {Partial<Draft>}
 */
export function withOwnDeck({ id, deck }) {
  return { deck, own: id, askBy: deck.ask_by, families: null };
}

/**
 * The draft's own deck as the library has it now, or none if it was removed. What was chosen for it
 * here stands while it still can.
 * @param {Draft} draft
 * @param {boolean} wantsLatest whether the latest in the library takes its place
 * @returns {Partial<Draft>}
 */
export function withKeptDeck({ deck: before, own, askBy, families }, wantsLatest) {
  const old = typeof before === "object" ? before : null;
  // The first release knew a deck by its name.
  const same = playableDecks().find(({ id, deck }) => (own ? id === own : deck.name === old?.name));
  const kept = wantsLatest ? playableDecks()[0] : old && same;
  if (!kept) return old ? { deck: null } : {};
  if (!old || kept.id !== same?.id) return withOwnDeck(kept);
  const { deck } = kept;
  const stands = deck.ask_by === old.ask_by && askable(deck).includes(askBy);
  return {
    ...withOwnDeck(kept),
    askBy: stands ? askBy : deck.ask_by,
    families: families && families < deck.families.length ? families : null,
  };
}

/**
 * The columns to ask by. Two families asked for by one word couldn't be told apart.
 * @param {Deck} deck
 */
export function askable({ families, ask_by }) {
  /** @param {number} column */
  const labels = (column) => families.map(({ cards }) => cards[column].label.toLowerCase());
  /** @param {number} column */
  const serves = (column) =>
    new Set(labels(column)).size === families.length && `${labels(column)}` !== `${labels(ask_by)}`;
  return [...families[0].cards.keys()].filter((column) => column === ask_by || serves(column));
}

/**
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @returns {Setup & { seats: string[] }}
 */
export function toSetup(catalogue, draft) {
  const { deck } = draft;
  const chosen = deck && typeof deck === "object" ? tailored(deck, draft) : deck;
  return {
    preset: presetOf(catalogue, draft).name,
    rules: chosen ? { ...draft.rules, deck: chosen } : draft.rules,
    seats: draft.seats,
    settings: settingsOf(catalogue, draft),
  };
}

/**
 * The deck with a random few of its families, named by the column to ask by.
 * @param {Deck} deck
 * @param {Draft} draft
 * @returns {Deck}
 */
function tailored(deck, { askBy, families: wanted }) {
  let { families } = deck;
  while (wanted && families.length > wanted) {
    const { id, partner } = families[Math.floor(Math.random() * families.length)];
    families = families.filter((each) => each.id !== id && each.id !== partner);
  }
  if (askBy === deck.ask_by) return { ...deck, families };
  const renamed = families.map((each) => ({
    ...each,
    name: each.cards[askBy].label,
    plural: null,
  }));
  return { ...deck, families: renamed, ask_by: askBy };
}
