/** How each puzzle has gone on this device. It is read afresh each time, as another tab may add to it. */

import { dayOf } from "../lib/dates.js";
import { load, save } from "../lib/storage.js";
import { keyOf } from "./places.js";

/**
 * @import { PuzzleKind } from "../lib/wire.js"
 * @import { Numbered, Place } from "./places.js"
 *
 * "tried" is a wrong answer or a hint, and a "star" is a right answer before either.
 * @typedef {"tried" | "shown" | "solved" | "star"} Result
 * @typedef {Record<string, Result>} Results
 */

export const STARS_FOR_A_LEVEL = 3;

/** @returns {Results} */
export function results() {
  return load("puzzles", {});
}

/**
 * Only the first time through counts, so a reload can neither win a star nor lose one.
 * @param {Place} place
 * @param {"tried" | "shown" | "solved"} what
 * @returns {boolean} whether it won a star
 */
export function note(place, what) {
  const all = results();
  if (isDone(all, place)) return false;
  const result = what === "solved" && !all[keyOf(place)] ? "star" : what;
  save("puzzles", { ...all, [keyOf(place)]: result });
  return result === "star";
}

/**
 * @param {Results} all
 * @param {Place} place
 */
export function isDone(all, place) {
  return (all[keyOf(place)] ?? "tried") !== "tried";
}

/**
 * @param {Results} all
 * @param {Place} place
 */
export function isSolved(all, place) {
  return ["solved", "star"].includes(all[keyOf(place)] ?? "");
}

/**
 * @param {Results} all
 * @param {PuzzleKind} kind
 * @param {number} level
 */
export function starsAt(all, kind, level) {
  const here = Object.keys(all).filter((key) => key.startsWith(`${kind}/${level}/`));
  return here.filter((key) => all[key] === "star").length;
}

/**
 * The first that isn't done, after a number.
 * @param {Results} all
 * @param {PuzzleKind} kind
 * @param {number} level
 * @returns {Numbered}
 */
export function nextAt(all, kind, level, after = 0) {
  const place = { kind, level, number: after + 1 };
  while (isDone(all, place)) place.number += 1;
  return place;
}

/**
 * Days in a row with the daily puzzle solved. Today's can still come.
 * @param {Results} all
 * @param {Date} now
 */
export function streak(all, now) {
  const solved = (/** @type {number} */ ago) => isSolved(all, { day: dayOf(now, ago) });
  let days = 0;
  while (solved(days + 1)) days += 1;
  return days + Number(solved(0));
}
