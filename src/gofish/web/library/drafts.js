/** New drafts: an empty one, and one of a deck that came ready made. */

import { base64Of } from "../lib/files.js";
import { photoIds } from "./photos.js";
import { placingsOf } from "./placing.js";

/**
 * @import { Deck } from "../lib/wire.js"
 * @import { Draft } from "./types.js"
 */

export function newSeed() {
  return Math.floor(Math.random() * 2 ** 31);
}

/**
 * @param {Partial<Draft>} [given]
 * @returns {Draft}
 */
export function newDraft(given = {}) {
  const blank = { text: "", file: null, filename: "", choices: {}, overruled: [] };
  return { ...blank, seed: newSeed(), photos: {}, placed: {}, ...given };
}

/**
 * What a list can't say is noted beside it, so that it outlasts an edit of the text.
 * @param {Deck} deck
 */
export function draftOf(deck) {
  return newDraft({
    file: base64Of(new TextEncoder().encode(JSON.stringify(deck))),
    choices: deck.ask_by ? { ask_by: deck.ask_by } : {},
    placed: placingsOf(deck),
  });
}

/** @param {Deck} deck whose photos are in the library */
export function draftWithPhotos(deck) {
  /** @param {string} id */
  const named = (id) =>
    deck.families.find((family) => photoIds({ families: [family] }).includes(id))?.name;
  const photos = Object.fromEntries(photoIds(deck).map((id) => [id, named(id) ?? ""]));
  return { ...draftOf(deck), photos };
}

/** @param {Draft} draft */
export function isSavedDeck({ file }) {
  return atob(file?.slice(0, 4) ?? "").startsWith('{"');
}

/**
 * Whether two decks say the same, in whatever order their fields came.
 * @param {unknown} deck
 * @param {unknown} other
 */
export function isSameDeck(deck, other) {
  /** @type {(key: string, value: any) => unknown} */
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(deck, sorted) === JSON.stringify(other, sorted);
}
