/** The four suits as shapes: a font would turn them into emoji on some phones. */

import { svg } from "../lib/dom.js";

const STEM = "M0 10C0 32-7 43-18 50H18C7 43 0 32 0 10z";

/** Each fills a square of 100 about the origin. @type {Record<string, string>} */
const SHAPES = {
  H: "M0 48C-14 28-49 6-49-20-49-50-9-56 0-24 9-56 49-50 49-20 49 6 14 28 0 48z",
  D: "M0-52Q18-22 42 0 18 22 0 52-18 22-42 0-18-22 0-52z",
  S: `M0-52C14-30 47-14 47 11 47 36 12 41 0 17-12 41-47 36-47 11-47-14-14-30 0-52z${STEM}`,
  C: `M-11-7A23 23 0 1 1 11-7 23 23 0 1 1 3 16H-3A23 23 0 1 1-11-7z${STEM}`,
};

/**
 * @param {string} suit C, D, H or S
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function suitShape(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg(
    "g",
    { transform, fill: suitColour(suit) },
    (SHAPES[suit] ?? "").split(/(?=M)/).map((d) => svg("path", { d })),
  );
}

/** @param {string | undefined} suit */
export function suitColour(suit) {
  return suit === "H" || suit === "D" ? "#cf2b3a" : "#1b2c44";
}
