/** How this device shows and sounds a game. These are the player's own, not the table's. */

import { load } from "../lib/storage.js";

/**
 * @import { Line, Settings } from "../lib/wire.js"
 * @import { Preferences } from "../state/types.js"
 */

/** @returns {Preferences} */
export function preferences() {
  return { muted: false, sounds: true, voice: null, atOnce: false, ...load("preferences", {}) };
}

/**
 * Recall's words are said even where the rest of the talk isn't.
 * @param {Settings} settings
 * @param {Line} [line]
 */
export function wantsVoice(settings, line) {
  const { muted, voice } = preferences();
  return !muted && (voice ?? (settings.small_children || line?.kind === "recall"));
}
