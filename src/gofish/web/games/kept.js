/** The finished games that this device keeps, with their decks' photos. Any call may reject with a StorageError. */

import { Database, resultOf } from "../lib/database.js";

/**
 * @import { GameResult } from "../lib/wire.js"
 * @import { Photos } from "../library/types.js"
 *
 * @typedef {object} KeptGame
 * @property {string} id
 * @property {string} record as the table gave it, with no photo files
 * @property {number[]} seats those that were played on this device
 * @property {string[]} photos the ids of its deck's
 * @property {GameResult} [result] as it was last worded
 * @property {string} [language] that of the result
 */

const database = new Database("gofish-games", ["games", "photos"]);

/** @returns {Promise<KeptGame[]>} */
export function keptGames() {
  return database.all("games");
}

/**
 * @param {string} id
 * @returns {Promise<KeptGame | undefined>}
 */
export function keptGame(id) {
  return database.get("games", id);
}

/**
 * @param {KeptGame[]} kept
 * @param {Photos} [files]
 */
export function keepGames(kept, files = {}) {
  return database.change(({ games, photos }) => {
    for (const game of kept) games.put(game, game.id);
    for (const [id, file] of Object.entries(files)) photos.put(file, id);
  });
}

/** @param {string[]} ids */
export function forgetGames(ids) {
  return database.change(async ({ games, photos }) => {
    for (const id of ids) games.delete(id);
    /** @type {KeptGame[]} */
    const others = await resultOf(games.getAll());
    const shown = new Set(others.flatMap((game) => game.photos));
    for (const id of await resultOf(photos.getAllKeys())) {
      if (!shown.has(String(id))) photos.delete(id);
    }
  });
}

/**
 * @param {KeptGame[]} games
 * @returns {Promise<Photos>}
 */
export async function photosOf(games) {
  const ids = [...new Set(games.flatMap((game) => game.photos))];
  const found = await Promise.all(ids.map(async (id) => [id, await database.get("photos", id)]));
  return Object.fromEntries(found.filter(([, file]) => file));
}
