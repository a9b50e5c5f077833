/** How much of public play this table shows: its earlier asks, and the sizes of hands. */

/**
 * @import { Position, Settings } from "../lib/wire.js"
 * @import { Model } from "./types.js"
 */

/**
 * Whether an ask is gone once it has been heard.
 * @param {Settings} settings
 */
export function isHeardOnce({ history }) {
  return history === "none";
}

/**
 * How many asks may be known of at once, counting the one that is being heard. Null for all.
 * @param {Settings} settings
 */
export function asksKept({ history }) {
  return history === "all" ? null : history === "last-two" ? 2 : 1;
}

/**
 * Null where it is hidden. The rules need it known who has no cards.
 * @param {Model} model
 * @param {Position} position
 * @param {number} seat
 */
export function handSize({ table, you }, { hand_sizes: sizes, over }, seat) {
  const isHidden = table.settings.hidden_counts && sizes[seat] > 0 && seat !== you.seat && !over;
  return isHidden ? null : sizes[seat];
}
