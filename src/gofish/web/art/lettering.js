/** Words fitted into a box on a card: SVG text doesn't wrap or shrink by itself. */

import { svg } from "../lib/dom.js";
import { lettersOf } from "../lib/words.js";

const LINE_HEIGHT = 1.12;
const PROBE_SIZE = 100;
// Below this a single word is better broken across lines than shrunk further.
const SMALLEST_WHOLE_WORD = 11;

const ruler = document.createElement("canvas").getContext("2d");

/** @typedef {{ x: number, y: number, width: number, height: number, largest: number }} Box */

/**
 * @param {string} text
 * @param {Box} box x and y are its centre
 * @param {string} fill
 */
export function fittedText(text, box, fill) {
  const { lines, size } = fit(text, box);
  const top = box.y - ((lines.length - 1) * size * LINE_HEIGHT) / 2;
  return svg(
    "text",
    { class: "card-words", "font-size": size, "text-anchor": "middle", fill },
    lines.map((line, row) =>
      svg("tspan", { x: box.x, y: top + size * (row * LINE_HEIGHT + 0.35) }, line),
    ),
  );
}

/**
 * @param {string} text
 * @param {Box} box
 */
function fit(text, box) {
  const words = text.match(/[^\s/-]*[\s/-]|[^\s/-]+/gu) ?? [text];
  for (let size = box.largest; ; size -= size > 14 ? 1 : 0.5) {
    const room = box.width / size;
    const mayBreak = size < Math.min(SMALLEST_WHOLE_WORD, box.largest);
    const pieces = mayBreak ? words.flatMap((word) => broken(word, room)) : words;
    const lines = wrapped(pieces, room);
    const fits = lines.every((line) => widthOf(line) <= room);
    if (size <= 4 || (fits && lines.length * size * LINE_HEIGHT <= box.height)) {
      return { lines, size };
    }
  }
}

/**
 * A word that is too wide, as even parts that each fit.
 * @param {string} word
 * @param {number} room
 */
function broken(word, room) {
  if (widthOf(word.trim()) <= room) return [word];
  const letters = lettersOf(word);
  const each = Math.ceil(letters.length / Math.ceil(widthOf(word) / (room * 0.8)));
  const hyphen = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u.test(word) ? "‐" : "";
  const parts = [];
  for (let start = 0; start < letters.length; start += each) {
    const last = start + each >= letters.length;
    parts.push(letters.slice(start, start + each).join("") + (last ? "" : hyphen));
  }
  return parts;
}

/**
 * @param {string[]} pieces
 * @param {number} room
 */
function wrapped(pieces, room) {
  const lines = [];
  let line = "";
  for (const piece of pieces) {
    if (line && (line.endsWith("‐") || widthOf((line + piece).trim()) > room)) {
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

let font = "";

/**
 * In ems.
 * @param {string} text
 */
export function widthOf(text) {
  if (!ruler) return text.length * 0.6;
  if (!font) {
    // The language chooses the font for any script that our own fonts lack.
    ruler.canvas.lang = document.documentElement.lang;
    font = getComputedStyle(document.documentElement).fontFamily;
    ruler.font = `700 ${PROBE_SIZE}px ${font}`;
  }
  return ruler.measureText(text).width / PROBE_SIZE;
}
