/** Getting puzzles, from the server or the app's worker, and finding them in this device's games. */

import { keptGame, keptGames, photosOf } from "../games/kept.js";
import { ApiError, api } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";
import { holdPhotos } from "../library/photos.js";
import { keyOf } from "./places.js";

/**
 * @import { KeptGame } from "../games/kept.js"
 * @import { MissedClaims, Puzzle } from "../lib/wire.js"
 * @import { Daily, Missed, Numbered, Place } from "./places.js"
 */

// The app refuses with a 400.
const RECORD_REFUSED = [400, 413, 422];

/** @type {Map<string, Promise<Puzzle>>} */
const asked = new Map();

/**
 * @param {Place} place
 * @returns {Promise<{ puzzle: Puzzle, story?: string }>}
 */
export async function puzzleAt(place) {
  if (!("game" in place)) return { puzzle: await madePuzzle(place) };
  const game = await keptGame(place.game);
  const claims = game ? await missedIn(game, place.seat) : [];
  const found = claims.find(({ puzzle }) => puzzle.family === place.family);
  if (!game || !found) throw new Error(t("page-puzzles-game-gone"));
  holdPhotos(await photosOf([game]));
  return found;
}

/**
 * Have it made while the one before is being solved. A failure shows if it is then opened.
 * @param {Numbered | Daily} place
 */
export function prepare(place) {
  madePuzzle(place).catch(() => undefined);
}

/** @param {Numbered | Daily} place */
function madePuzzle(place) {
  const key = keyOf(place);
  const coming = asked.get(key) ?? api(`api/puzzles/${key}`);
  asked.set(key, coming);
  coming.catch(() => asked.delete(key));
  return coming;
}

/**
 * The claims that were missed in this device's games, as they are found. Each game is searched once.
 * @returns {AsyncGenerator<Missed>}
 */
export async function* missedClaims() {
  for (const game of await keptGames()) {
    if (!JSON.parse(game.record).rules.teams) continue;
    for (const seat of game.seats) {
      const families = searched()[`${game.id}/${seat}`] ?? (await search(game, seat));
      for (const family of families) yield { game: game.id, seat, family };
    }
  }
}

/**
 * @param {KeptGame} game
 * @param {number} seat
 */
async function search(game, seat) {
  try {
    const families = (await missedIn(game, seat)).map(({ puzzle }) => puzzle.family ?? "");
    save("puzzles.missed", { ...searched(), [`${game.id}/${seat}`]: families });
    return families;
  } catch (error) {
    // A record that is refused mustn't hide the games after it.
    if (error instanceof ApiError && RECORD_REFUSED.includes(error.status)) return [];
    throw error;
  }
}

/** @returns {Record<string, string[]>} */
function searched() {
  return load("puzzles.missed", {});
}

/**
 * @param {KeptGame} game
 * @param {number} seat
 */
async function missedIn(game, seat) {
  /** @type {MissedClaims} */
  const { claims } = await api(`api/puzzles/missed?seat=${seat}`, {
    body: new Blob([game.record]),
  });
  return claims;
}
