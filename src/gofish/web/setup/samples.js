/** A little fan of cards that shows what a game or a deck looks like. */

import { h } from "../lib/dom.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { Options } from "../lib/wire.js"
 */

/**
 * @param {DeckArt} art
 * @param {string[]} ids
 */
export function fan(art, ids) {
  const cards = ids.map((id, place) =>
    h(
      "span",
      { style: { "--place": place - (ids.length - 1) / 2 } },
      art.draw(id, { decorative: true }),
    ),
  );
  return h("span", { class: "fan" }, cards);
}

/**
 * @param {DeckArt} art
 * @param {Options} [options] the game's rules, which the cards then hint at
 */
export function sampleCards(art, options = {}) {
  const { families } = art.deck;
  /** @type {(family: number, card: number) => string} */
  const pick = (family, card) => {
    const { cards } = families.at(family % families.length) ?? families[0];
    return cards[card % cards.length].id;
  };
  const partner = families.findIndex(({ id }) => id === families[2 % families.length].partner);
  /** @type {[unknown, () => string[]][]} */
  const looks = [
    [options.teams, () => [pick(-1, 0), pick(-1, 2), pick(-1, 5)]],
    [options.jokers, () => [pick(4, 3), pick(4, 1), "JOKER1"]],
    [options.pair_with === "partner", () => [pick(2, 0), pick(partner, 0)]],
    [options.book_size, () => [pick(1, 3), pick(1, 2)]],
    [options.scoring === "tournament", () => [pick(-2, 1), pick(0, 3), pick(-1, 2)]],
    [options.ask_for === "card", () => [pick(0, 0), pick(0, 2), pick(0, 1)]],
    [options.must_hold === false, () => [pick(2, 1), pick(8, 0), pick(-2, 2)]],
    [options.ending === "pond-and-hand", () => [pick(2, 2), pick(2, 3), pick(2, 1)]],
  ];
  const ids = looks.find(([applies]) => applies)?.[1]() ?? [pick(0, 2), pick(3, 3), pick(-1, 1)];
  return fan(art, ids);
}
