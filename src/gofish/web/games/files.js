/** Games to and from files: one record, or many in the form that gofish.season.collection reads. */

import { messageOf } from "../lib/api.js";
import { dayOf } from "../lib/dates.js";
import { contentOf, download } from "../lib/files.js";
import { languageTag, t } from "../lib/messages.js";
import { holdPhotos, photoIds } from "../library/photos.js";
import { recordFile } from "../library/records.js";
import { keepGames, keptGames, photosOf } from "./kept.js";
import { readResults } from "./results.js";

/**
 * @import { Photos } from "../library/types.js"
 * @import { KeptGame } from "./kept.js"
 * @typedef {{ record: string, seats: number[], photos: Photos }} Found
 */

const [KIND, VERSION] = ["gofish-games", 1];
const MOST_BYTES = 200 << 20;

/** @param {KeptGame} game */
export async function saveOne(game) {
  holdPhotos(await photosOf([game]));
  const day = game.result?.date ? dayOf(new Date(game.result.date)) : "game";
  download(`gofish-${day}.json`, await recordFile(JSON.parse(game.record)));
}

/** @param {KeptGame[]} kept */
export async function saveAll(kept) {
  const games = kept.map(({ seats, record }) => ({ seats, record: JSON.parse(record) }));
  const text = JSON.stringify({
    kind: KIND,
    version: VERSION,
    games,
    photos: await photosOf(kept),
  });
  const name = `gofish-games-${dayOf(new Date())}.json`;
  download(name, new Blob([text], { type: "application/json" }));
}

/** @param {File[]} files */
export async function addFiles(files) {
  /** @type {string[]} */
  const problems = [];
  /** @type {(Found & { file: string })[]} */
  const found = [];
  for (const file of files) {
    try {
      for (const game of await gamesIn(file)) found.push({ ...game, file: file.name });
    } catch (error) {
      problems.push(t("page-games-left-out", { file: file.name, why: messageOf(error) }));
    }
  }
  const read = await readResults(found.map(({ record }) => record));
  const known = new Set((await keptGames()).map((game) => game.result?.id));
  /** @type {[KeptGame[], Photos]} */
  const [games, photoFiles] = [[], {}];
  for (const [n, { result, problem }] of read.entries()) {
    const { file, record, seats, photos } = found[n];
    if (!result) problems.push(t("page-games-left-out", { file, why: problem }));
    if (!result || known.has(result.id)) continue;
    known.add(result.id);
    const ids = photoIds(JSON.parse(record).deck);
    for (const id of ids) if (typeof photos[id] === "string") photoFiles[id] = photos[id];
    const own = seats.filter((seat) => Number.isInteger(seat) && seat in result.seats);
    games.push({ id: result.id, record, seats: own, photos: ids, result, language: languageTag() });
  }
  await keepGames(games, photoFiles);
  const repeats = read.filter(({ result }) => result).length - games.length;
  return { added: games.length, repeats, problems: [...new Set(problems)] };
}

/**
 * @param {File} file
 * @returns {Promise<Found[]>}
 */
async function gamesIn(file) {
  if (file.size > MOST_BYTES) throw new Error(t("page-games-too-large"));
  const bytes = new Uint8Array(await contentOf(file));
  // Windows' Notepad and PowerShell may have saved it again as UTF-16.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  const text = new TextDecoder(encoding).decode(bytes);
  const data = parsed(text);
  if (!data?.deck && data?.kind !== KIND) return [{ record: text, seats: [], photos: {} }];
  const isMany = data.kind === KIND;
  if (isMany && (data.version !== VERSION || !Array.isArray(data.games))) {
    throw new Error(t("page-games-unknown-file"));
  }
  /** @type {any[]} */
  const games = isMany ? data.games : [{ record: data }];
  return games.map((game) => {
    const { photos, ...deck } = game?.record?.deck ?? {};
    return {
      record: JSON.stringify({ ...game?.record, deck }),
      seats: Array.isArray(game?.seats) ? game.seats : [],
      photos: photos ?? data.photos ?? {},
    };
  });
}

/**
 * What isn't JSON goes to the records' reader as it is, which says what is wrong with it.
 * @param {string} text
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
