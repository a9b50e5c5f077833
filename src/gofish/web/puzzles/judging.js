/** Whether an answer is right, and what is to be said of it. */

/**
 * @import { Explanation, Puzzle } from "../lib/wire.js"
 *
 * What has been picked. A claim names a seat for each card, and the others one seat for one thing.
 * @typedef {{ what?: string, seat?: number, holders?: Record<string, number> }} Picks
 * @typedef {Explanation & { right: boolean }} Verdict
 */

/**
 * The families or cards that an answer can name.
 * @param {Puzzle} puzzle
 */
export function subjectsOf(puzzle) {
  return [...new Set(puzzle.choices.map(({ what }) => what))];
}

/** @param {Puzzle} puzzle */
export function seatsOf(puzzle) {
  return [...new Set(puzzle.choices.map(({ seat }) => seat))];
}

/**
 * @param {Puzzle} puzzle
 * @param {Picks} picks
 * @returns {Verdict | null} null until the answer is whole
 */
export function judge(puzzle, { what, seat, holders = {} }) {
  if (puzzle.kind !== "claim") {
    return puzzle.choices.find((each) => each.what === what && each.seat === seat) ?? null;
  }
  const chosen = puzzle.choices.filter((each) => holders[each.what] === each.seat);
  if (chosen.length < subjectsOf(puzzle).length) return null;
  const [plainest] = chosen
    .filter(({ right }) => !right)
    .sort((a, b) => a.reasons.length - b.reasons.length);
  return plainest ?? { ...puzzle.solution, right: true };
}

/**
 * What is picked from the start, there being no other choice.
 * @param {Puzzle} puzzle
 * @returns {Picks}
 */
export function firstPicks(puzzle) {
  const [subjects, seats] = [subjectsOf(puzzle), seatsOf(puzzle)];
  return {
    what: subjects.length === 1 ? subjects[0] : undefined,
    seat: seats.length === 1 ? seats[0] : undefined,
  };
}

/**
 * The picks that the solution gives.
 * @param {Puzzle} puzzle
 * @returns {Picks}
 */
export function rightPicks({ choices, solution }) {
  const right = choices.filter((each) => each.right);
  const { what, seat } = right.find(({ text }) => text === solution.text) ?? {};
  return { what, seat, holders: Object.fromEntries(right.map((each) => [each.what, each.seat])) };
}
