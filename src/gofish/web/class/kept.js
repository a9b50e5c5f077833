/** The classes that this device teaches, or has a pupil's place in. It keeps no pupil's name. */

import { load, save } from "../lib/storage.js";

/**
 * @typedef {"teach" | "join"} Role
 * @typedef {{ code: string, token: string, title: string, seen: number }} Kept
 */

const KEYS = { teach: "classes-taught", join: "classes-joined" };

/**
 * @param {Role} role
 * @returns {Kept[]} the latest first
 */
export function keptClasses(role) {
  return load(KEYS[role], []);
}

/**
 * @param {Role} role
 * @param {string} code
 */
export function keptToken(role, code) {
  return keptClasses(role).find((each) => each.code === code)?.token ?? null;
}

/**
 * @param {Role} role
 * @param {string} code
 * @param {string} token
 * @param {string} [title] none until the class has answered to that token
 */
export function keepClass(role, code, token, title = "") {
  const others = keptClasses(role).filter((each) => each.code !== code);
  save(KEYS[role], [{ code, token, title, seen: Date.now() }, ...others]);
}

/**
 * @param {Role} role
 * @param {string} code
 * @param {string | null} token another tab may have kept a newer one, which stays
 */
export function forgetClass(role, code, token) {
  const others = keptClasses(role).filter((each) => each.code !== code || each.token !== token);
  save(KEYS[role], others);
}

/**
 * @param {Role} role
 * @param {string} code
 */
export function classAddress(role, code) {
  return `class/?${role}=${encodeURIComponent(code)}`;
}
