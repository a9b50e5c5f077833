/** How this device shows and sounds a game. These are the player's own, not the table's. */

import { load, save } from "../lib/storage.js";

/**
 * @import { Settings } from "../lib/protocol.js"
 *
 * @typedef {object} Preferences
 * @property {boolean} muted no voice and no sounds
 * @property {boolean} sounds
 * @property {boolean | null} voice null: only at a table for small children
 * @property {boolean} atOnce show moves without waiting
 */

/** @returns {Preferences} */
export function preferences() {
  return { muted: false, sounds: true, voice: null, atOnce: false, ...load("preferences", {}) };
}

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  save("preferences", { ...preferences(), ...changes });
}

/** @param {Settings} settings */
export function wantsVoice(settings) {
  const { muted, voice } = preferences();
  return !muted && (voice ?? settings.small_children);
}
