/** Reading codes, joining sentences and shortening names. */

/**
 * A table's or a class's code as it was typed, or from within a pasted link or message.
 * @param {string} text
 */
export function codeIn(text) {
  const linked = /(?:\/tv?\/|[?&](?:table|join)=)([a-z]+)/i.exec(text)?.[1];
  return (linked ?? text.replace(/[^a-z]/gi, "")).toUpperCase();
}

/**
 * What sets the next sentence apart from this one. Full-width marks have their own blank half.
 * @param {string} text
 */
export function gapAfter(text) {
  return /[。、，：；！？）]$/.test(text) ? "" : " ";
}

/** @param {string[]} texts */
export function sentences(texts) {
  return texts.reduce((all, text) => (all ? all + gapAfter(all) + text : text), "");
}

// Firefox has none before version 125.
const SEGMENTER = Intl.Segmenter && new Intl.Segmenter();

/**
 * The pieces between which text can be cut. A letter keeps its marks, and joined letters stay joined.
 * @param {string} text
 * @returns {string[]}
 */
export function lettersOf(text) {
  if (!SEGMENTER) return text.match(/.\p{M}*/gsu) ?? [];
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

const SHORTEST_SHARED_START = 3;

/**
 * A name in two parts, the second from where it differs from the name most like it. Where there is
 * no room, the first part is cut, so that two long names never look the same.
 * @param {string} name
 * @param {(string | null)[]} others
 */
export function splitName(name, others) {
  const letters = lettersOf(name);
  /** @param {string} other */
  const shared = (other) => {
    const theirs = lettersOf(other.toLowerCase());
    const differs = letters.findIndex((letter, place) => letter.toLowerCase() !== theirs[place]);
    // A name that is all the start of another has no end to keep: the longer one keeps its own.
    return Math.max(differs, 0);
  };
  const cut = Math.max(0, ...others.map((other) => (other && other !== name ? shared(other) : 0)));
  if (cut < SHORTEST_SHARED_START) return [name, ""];
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}
