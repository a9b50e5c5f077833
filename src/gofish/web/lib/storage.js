/** What this device remembers. With storage blocked or full, it lasts until the page closes. */

const PREFIX = "gofish.v1.";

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
