/** Decks whose families make books with their partners, and the game that they are for. */

/** @import { Catalogue, Deck } from "./wire.js" */

/** @param {Deck} deck */
export function hasPartners({ families }) {
  return families.every(({ partner }) => partner);
}

/**
 * The game that a deck is played at until another is chosen.
 * @param {Catalogue} catalogue
 * @param {Deck} deck
 */
export function usualGame({ presets }, deck) {
  const pairing = hasPartners(deck) ? "partner" : "same";
  return presets.find(({ options }) => options.pair_with === pairing) ?? presets[0];
}
