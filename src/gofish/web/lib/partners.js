/** Decks whose families make books with their partners, and the game that they are for. */

import { t } from "./messages.js";

/** @import { Catalogue, Deck, Preset } from "./wire.js" */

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

/**
 * A game as it is called with that deck: it isn't Make Ten with partners that don't make ten.
 * @param {Preset} preset
 * @param {Deck} deck
 * @returns {Preset}
 */
export function playedWith(preset, deck) {
  if (preset.options.pair_with !== "partner" || !hasPartners(deck)) return preset;
  const values = new Map(deck.families.map(({ id, name }) => [id, Number(name)]));
  const makesTen = deck.families.every(
    ({ name, partner }) => Number(name) + Number(values.get(partner ?? "")) === 10,
  );
  if (makesTen) return preset;
  return { ...preset, title: t("partners-game"), summary: t("partners-game-summary") };
}
