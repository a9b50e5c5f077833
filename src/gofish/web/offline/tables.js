/** This device's tables in IndexedDB. gofish.offline.saving decides what their rows hold. */

import { Database, resultOf, StorageError } from "../lib/database.js";

/** Each value is its row's name and text, under the key [code, name]. */
const database = new Database("gofish.tables", ["rows"]);

/** @param {string} code */
const rowsOf = (code) => IDBKeyRange.bound([code], [code, []]);

/** @param {string} code */
export async function readTable(code) {
  const rows = database.all("rows", rowsOf(code));
  return JSON.stringify(await rows.then(Object.fromEntries, () => null));
}

/**
 * If storage is blocked, the rows only go on taking up room.
 * @param {string} code
 */
export function deleteTable(code) {
  return database.delete("rows", rowsOf(code)).catch(() => undefined);
}

/**
 * @param {string} code
 * @param {Record<string, string | null>} changes
 * @returns {Promise<"stored" | "stale" | StorageError["fault"]>}
 */
export async function writeTable(code, changes) {
  try {
    return await database.change(async ({ rows }) => {
      const [, revision] = (await resultOf(rows.get([code, "revision"]))) ?? ["", 0];
      if (Number(revision) + 1 !== Number(changes.revision)) return "stale";
      for (const [name, text] of Object.entries(changes)) {
        if (text === null) rows.delete([code, name]);
        else rows.put([name, text], [code, name]);
      }
      return "stored";
    });
  } catch (error) {
    return error instanceof StorageError ? error.fault : "blocked";
  }
}
