/** Cards leaving one hand and arriving in another, on the screen. */

import { cardBack } from "../lib/cards.js";

/** @import { TableScreen } from "./table.js" */

/** Milliseconds, at the normal pace. */
export const TIME = {
  ask: 1300,
  answer: 950,
  note: 1000,
  flight: 620,
  stagger: 110,
  deal: 900,
  book: 1500,
  reveal: 2600,
};

/**
 * Measuring forces a layout, which is wasted when nothing will fly.
 * @param {TableScreen} table
 * @param {Element} element
 */
export function boxOf(table, element) {
  return table.show.time(1) ? element.getBoundingClientRect() : new DOMRect();
}

/**
 * Take cards out of a hand, and say where on the screen each was.
 * @param {TableScreen} table
 * @param {number} seat
 * @param {string[]} cards
 */
export function leave(table, seat, cards) {
  const { shown } = table;
  const places = cards.map((id) =>
    boxOf(table, table.hand.cardElement(id) ?? table.seats[seat].face),
  );
  shown.hand = shown.hand.filter((id) => !cards.includes(id));
  shown.hand_sizes[seat] -= cards.length;
  if (shown.hands) shown.hands[seat] = shown.hands[seat].filter((id) => !cards.includes(id));
  return places;
}

/**
 * Fly cards into a hand: face up where they are known, and otherwise face down.
 * @param {TableScreen} table
 * @param {number} seat
 * @param {string[]} known
 * @param {number} count
 * @param {(place: number) => DOMRect} from
 * @param {{ stagger?: number, delay?: number }} [timing]
 */
export async function arrive(
  table,
  seat,
  known,
  count,
  from,
  { stagger = TIME.stagger, delay = 0 } = {},
) {
  const { shown, hand, art, show } = table;
  const isMine = seat === table.model.you.seat;
  if (isMine) {
    shown.hand.push(...known);
    for (const id of known) {
      hand.arriving.add(id);
      hand.fresh.add(id);
    }
  }
  table.draw();
  const flights = Array.from({ length: count }, async (_, place) => {
    const id = known.at(place);
    if (show.time(1)) {
      const to = boxOf(table, (isMine && id && hand.cardElement(id)) || table.seats[seat].face);
      const timing = {
        duration: show.time(TIME.flight),
        delay: show.time(delay + place * stagger),
      };
      await table.effects.fly(id ? art.draw(id) : cardBack(), from(place), to, timing);
    }
    shown.hand_sizes[seat] += 1;
    if (id) {
      hand.arriving.delete(id);
      shown.hands?.[seat].push(id);
    }
    if (show.time(1)) table.draw();
  });
  await Promise.all(flights);
}
