/** What came of each game. The browser holds no rules, so it asks, and keeps the answers. */

import { api } from "../lib/api.js";
import { languageTag, t } from "../lib/messages.js";
import { forgetGames, keepGames, keptGames } from "./kept.js";

/**
 * @import { GameResult, ReadResult, ReadResults } from "../lib/wire.js"
 * @import { KeptGame } from "./kept.js"
 * @typedef {KeptGame & { result: GameResult }} KnownGame
 */

// The server's limits, with room for the quotes and letters that JSON lengthens.
const BATCH = { records: 50, length: 1 << 20 };

/**
 * @param {string[]} records
 * @returns {Promise<ReadResult[]>} one for each
 */
export async function readResults(records) {
  /** @type {ReadResult[]} */
  const results = [];
  while (results.length < records.length) {
    let length = 0;
    const batch = records.slice(results.length, results.length + BATCH.records).filter((each) => {
      length += each.length;
      return length <= BATCH.length;
    });
    /** @type {ReadResults} */
    const answer = batch.length
      ? await api("api/results", { body: { records: batch } })
      : { results: [{ result: null, problem: t("page-games-too-large") }] };
    results.push(...answer.results);
  }
  return results;
}

/** Give each kept game its result in the page's language, and keep one copy of each. */
export async function bringUpToDate() {
  const language = languageTag();
  const games = await keptGames();
  const stale = games.filter((game) => game.language !== language);
  const read = await readResults(stale.map((game) => game.record));
  for (const [n, game] of stale.entries()) {
    Object.assign(game, { language, result: read[n].result ?? undefined });
  }
  await keepGames(stale);
  // The copy that was played here knows its seats.
  const ours = games.sort((a, b) => b.seats.length - a.seats.length);
  const seen = new Set();
  const copies = ours.filter(({ result }) => result && seen.size === seen.add(result.id).size);
  if (copies.length) await forgetGames(copies.map((game) => game.id));
}

/**
 * @param {KeptGame[]} games
 * @returns {KnownGame[]} the latest first
 */
export function withResults(games) {
  return games
    .flatMap(({ result, ...game }) => (result ? { ...game, result } : []))
    .sort((a, b) => (b.result.date ?? "").localeCompare(a.result.date ?? ""));
}
