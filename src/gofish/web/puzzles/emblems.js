/** A little fan of cards for each kind of puzzle. */

import { cardBack, DeckArt } from "../lib/cards.js";
import { h } from "../lib/dom.js";

/** @import { PuzzleKind } from "../lib/wire.js" */

/** Each card is a rank and a suit, or is face down. */
const FANS = { who: ["", "7H", ""], hit: ["", "", "KS"], claim: ["2D", "3D", "4D"] };

/** @param {PuzzleKind} kind */
export function emblem(kind) {
  const cards = FANS[kind]
    .filter(Boolean)
    .map((id) => ({ id, label: id, rank: id[0], suit: id[1] }));
  const art = new DeckArt({
    families: [{ id: kind, name: kind, plural: null, picture: null, cards }],
  });
  const fanned = FANS[kind].map((id, place) =>
    h(
      "span",
      { style: { "--place": place - 1 } },
      id ? art.draw(id, { decorative: true }) : cardBack(),
    ),
  );
  return h("span", { class: "fan", "aria-hidden": true }, fanned);
}
