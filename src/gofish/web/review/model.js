/** Small questions about a review. */

import { t } from "../lib/messages.js";

/**
 * @import { Player, Review, Said, Step } from "../lib/wire.js"
 *
 * @typedef {number | null} Eyes the seat that the game is seen from, or null for all hands open
 */

/**
 * @param {Eyes} eyes
 * @param {number | null} seat
 */
export function sees(eyes, seat) {
  return eyes === null || eyes === seat;
}

/**
 * Those of a review's findings or moments that belong to a move, and can be seen.
 * @template {{ step: number, seat: number }} Note
 * @param {Note[]} notes
 * @param {Step} step
 * @param {Eyes} eyes
 */
export function notedAt(notes, { number }, eyes) {
  return notes.filter(({ step, seat }) => step === number && sees(eyes, seat));
}

/**
 * The players who can be seen: this device's own first, then other people, then bots.
 * @param {Review} review
 * @param {Eyes} eyes
 * @param {number} ownSeat
 */
export function inReadingOrder({ players }, eyes, ownSeat) {
  const rank = (/** @type {Player} */ { seat, bot }) => (seat === ownSeat ? 0 : bot ? 2 : 1);
  return players.filter(({ seat }) => sees(eyes, seat)).sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {Said} line
 * @param {Eyes} eyes
 */
export function wording(line, eyes) {
  return line.secret && sees(eyes, line.seen_by) ? line.secret : line.text;
}

// Gold and violet, as the teams' signs are.
const TEAM_TINTS = [4, 2];

/**
 * Whoever has a score: each player, or each team under the number of its first seat.
 * @param {Review} review
 * @param {string[]} teams their names
 */
export function sides({ players, rules }, teams) {
  return (rules.teams ? players.slice(0, teams.length) : players).map((player) => ({
    seat: player.seat,
    name: player.team === null ? player.name : teams[player.team],
    tint: tint(player),
  }));
}

/**
 * The class that gives a player, or their team, its colour.
 * @param {Player} player
 */
export function tint({ team, seat }) {
  return `side-${team === null ? seat : TEAM_TINTS[team]}`;
}

/**
 * The arguments of a message about a player. A lone one may have no name but "You".
 * @param {Player} player
 */
export function addressed({ name }) {
  return { name, you: name === t("nameless") };
}

/** The game runs the way that the page reads, as a browser's slider does. */
export function isRightToLeft() {
  return document.documentElement.dir === "rtl";
}
