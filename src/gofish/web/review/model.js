/** A review as the server sends it, and small questions about one. */

/** @import { Deck } from "../lib/cards.js" */

/**
 * @typedef {object} Said
 * @property {string} text
 * @property {number | null} speaker
 * @property {string} kind
 * @property {number | null} seen_by
 * @property {string | null} secret
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {number | null} seat
 * @property {{ type: string, target?: number, what?: string, family?: string } | null} move
 * @property {string} title
 * @property {string | null} bot
 * @property {boolean} timeout
 * @property {Said[]} lines
 * @property {string[]} clues
 * @property {string[]} known
 * @property {string[]} private
 * @property {number | null} turn
 * @property {string[][]} hands
 * @property {number} pond_size
 * @property {string[][]} books
 * @property {number[]} scores
 *
 * @typedef {object} Finding
 * @property {"sure-hit-passed" | "could-not-hit" | "deducible-claim"} kind
 * @property {number} seat
 * @property {number} step
 * @property {boolean} mistake
 * @property {string} title
 * @property {string} text
 *
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {string | null} bot
 * @property {string | null} picture
 * @property {number | null} team
 * @property {number} score
 * @property {boolean} winner
 * @property {string} summary
 *
 * @typedef {object} Review
 * @property {string} title
 * @property {{ deck: Deck, teams: boolean, pond: boolean }} rules
 * @property {boolean} finished
 * @property {string[]} result
 * @property {string[]} notes
 * @property {Player[]} players
 * @property {Step[]} steps
 * @property {Finding[]} findings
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
 * @param {Said} line
 * @param {Eyes} eyes
 */
export function wording(line, eyes) {
  return line.secret && sees(eyes, line.seen_by) ? line.secret : line.text;
}

/**
 * Whoever has a score: each player, or each team under the number of its first seat.
 * @param {Review} review
 */
export function sides({ players, rules }) {
  if (!rules.teams) return players.map(({ seat, name }) => ({ seat, name }));
  return [0, 1].map((seat) => {
    const members = players.filter((player) => player.team === seat);
    return { seat, name: members.map((player) => player.name).join(", ") };
  });
}

/**
 * The class that gives a player, or their team, its colour.
 * @param {Player} player
 */
export function tint(player) {
  return `side-${player.team ?? player.seat}`;
}

/**
 * A lone player in the terminal has no name but "You".
 * @param {Player} player
 */
export function whose({ name }) {
  return name === "You" ? "your" : `${name}'s`;
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}
