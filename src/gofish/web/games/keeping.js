/**
 * Fetching the record of each game that is played here. A game is noted when it is first seen, so
 * one that ends while this device is away can be fetched later, for as long as its table lasts.
 */

import { ApiError, request } from "../lib/api.js";
import { load, save } from "../lib/storage.js";
import { fetchTablePhotos, photoFiles, photoIds } from "../library/photos.js";
import { keepGames } from "./kept.js";

/**
 * A note stays once it is `settled`, so that going back to a table doesn't restore a removed game.
 * @typedef {{ code: string, game: number, seats: number[], at: number, settled: boolean }} Note
 */

const NOTES = "games-seen";
const NOTES_KEPT = 200;
// A table that has expired, and a game that was abandoned.
const NEVER_COMING = ["no-table", "no-record"];

/** @returns {Note[]} the latest first */
function notes() {
  return load(NOTES, []);
}

/** @param {Note} note */
function write(note) {
  const others = notes().filter(({ code, game }) => code !== note.code || game !== note.game);
  save(NOTES, [note, ...others].slice(0, NOTES_KEPT));
}

/**
 * @param {string} code
 * @param {number} game
 * @param {number[]} seats
 * @param {boolean} isOver
 */
export function seeGame(code, game, seats, isOver) {
  const known = notes().find((note) => note.code === code && note.game === game);
  if (!known?.settled) write({ code, game, seats, at: Date.now(), settled: false });
  return fetchGames((note) => note.code === code && (isOver || note.game < game));
}

/**
 * Whether a game was seen at this table that has yet to be fetched.
 * @param {string} code
 */
export function isGameAwaited(code) {
  return notes().some((note) => note.code === code && !note.settled);
}

/**
 * Asking for a table that has expired would count as guessing at codes.
 * @param {number} expiryDays 0 if tables never expire
 * @returns {Promise<boolean>} whether any came
 */
export function fetchMissedGames(expiryDays) {
  return fetchGames(({ at }) => !expiryDays || Date.now() < at + expiryDays * 86_400_000);
}

/** @param {(note: Note) => boolean} isDue */
async function fetchGames(isDue) {
  let anyCame = false;
  for (const note of notes().filter((each) => !each.settled && isDue(each))) {
    try {
      await fetchGame(note);
      anyCame = true;
    } catch (error) {
      if (!(error instanceof ApiError && NEVER_COMING.includes(error.code))) continue;
    }
    write({ ...note, settled: true });
  }
  return anyCame;
}

/** @param {Note} note */
async function fetchGame({ code, game, seats }) {
  const address = `api/tables/${encodeURIComponent(code)}/record?game=${game}`;
  const record = await (await request(address)).text();
  const { deck, meta } = JSON.parse(record);
  await fetchTablePhotos(code, deck);
  const [id, photos] = [`${code}-${game}-${meta.date ?? ""}`, photoIds(deck)];
  await keepGames([{ id, record, seats, photos }], await photoFiles(photos));
}
