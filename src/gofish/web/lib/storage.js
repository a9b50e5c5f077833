/** What this device remembers. With storage blocked or full, it lasts until the page closes. */

import { app } from "../offline/app.js";

const PREFIX = "gofish.v1.";
export const KEPT_TABLES = 60;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @type {string[]} */
let carried = [];

/**
 * Let what can't be stored under these keys follow the tab from one of our pages to the next. Its
 * name is all that a tab keeps when storage is blocked, and is no place for a secret.
 * @param {string[]} keys
 */
export function carryInTab(keys) {
  carried = keys;
  const take = () => {
    if (!window.name.startsWith(PREFIX)) return;
    const found = new Map(JSON.parse(window.name.slice(PREFIX.length)));
    for (const key of keys) if (found.has(key)) unsaved.set(key, found.get(key));
  };
  take();
  addEventListener("pageshow", take);
}

/** @param {string} key */
export function isUnsaved(key) {
  return unsaved.has(key);
}

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  if (!carried.includes(key)) return;
  const waiting = [...unsaved].filter(([each]) => carried.includes(each));
  window.name = waiting.length ? PREFIX + JSON.stringify(waiting) : "";
}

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
