/** The tables where this device has a place, and its keys to them. */

import { app } from "../offline/app.js";
import { load, save } from "./storage.js";

export const KEPT_TABLES = 60;

/**
 * This device's keys to one table: the host's token, and a token for each person who sits here.
 * @typedef {object} TableKeys
 * @property {string} code
 * @property {string | null} host
 * @property {string[]} seats
 * @property {string} title
 * @property {string} [preset] if the title is that game's own, to give it in any language
 * @property {string} [link] for faraway friends, as the host last saw it
 * @property {boolean} [isTutorial]
 * @property {string} [report] the name of the deck, once there is a recall report on it
 * @property {number} [seen] when this device was last there
 */

/** @returns {TableKeys[]} the latest first */
export function knownTables() {
  return load("tables", []);
}

/**
 * @param {string} code
 * @returns {TableKeys}
 */
export function tableKeys(code) {
  const known = knownTables().find((table) => table.code === code);
  return known ?? { code, host: null, seats: [], title: "" };
}

/**
 * @param {string} code
 * @param {Partial<TableKeys>} changes
 */
export function rememberTable(code, changes) {
  const others = knownTables().filter((table) => table.code !== code);
  const table = { ...tableKeys(code), ...changes, seen: Date.now() };
  // A server's old tables expire, but the app's last until they are discarded.
  save("tables", [table, ...others].slice(0, app ? Infinity : KEPT_TABLES));
}

/** @param {string} code */
export function forgetTable(code) {
  save(
    "tables",
    knownTables().filter((table) => table.code !== code),
  );
}
