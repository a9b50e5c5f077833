/** Which puzzle is meant: in the page's address, and in what the device remembers. */

import { dayOf } from "../lib/dates.js";

/**
 * @import { PuzzleKind } from "../lib/wire.js"
 *
 * @typedef {{ kind: PuzzleKind, level: number, number: number }} Numbered
 * @typedef {{ day: string }} Daily
 * @typedef {{ game: string, seat: number, family: string }} Missed
 * @typedef {Numbered | Daily | Missed} Place
 */

/** @type {PuzzleKind[]} */
export const KINDS = ["who", "hit", "claim"];
export const LEVELS = [1, 2, 3, 4, 5];

/**
 * @param {string} search an address's query
 * @returns {Place | null} null for the list of puzzles
 */
export function placeIn(search) {
  const query = new URLSearchParams(search);
  const count = (/** @type {string} */ name) =>
    Number(/^\d{1,9}$/.exec(query.get(name) ?? "") ?? 0);
  const [day, game] = [query.get("day"), query.get("game")];
  const kind = KINDS.find((each) => each === query.get("kind"));
  if (day !== null) return { day: /^\d{4}-\d\d-\d\d$/.test(day) ? day : dayOf(new Date()) };
  if (game) return { game, seat: count("seat"), family: query.get("family") ?? "" };
  return kind ? { kind, level: count("level") || 1, number: count("number") || 1 } : null;
}

/** @param {Place} place */
export function addressOf(place) {
  const fields = Object.entries(place).map(([name, value]) => [name, String(value)]);
  return `puzzles/?${new URLSearchParams(fields)}`;
}

/**
 * Its name in stored progress. But for a missed claim's, that is also its path under api/puzzles.
 * @param {Place} place
 */
export function keyOf(place) {
  if ("day" in place) return `daily/${place.day}`;
  if ("game" in place) return `missed/${place.game}/${place.seat}/${place.family}`;
  return `${place.kind}/${place.level}/${place.number}`;
}
