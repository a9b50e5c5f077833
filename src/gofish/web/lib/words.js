/** Reading codes, and shortening names. */

/**
 * A table's or a class's code as it was typed, or from within a pasted link or message.
 * @param {string} text
 */
export function codeIn(text) {
  const linked = /(?:\/tv?\/|[?&](?:table|join)=)([a-z]+)/i.exec(text)?.[1];
  return (linked ?? text.replace(/[^a-z]/gi, "")).toUpperCase();
}

const SHORTEST_SHARED_START = 3;

/**
 * A name in two parts, the second from where it differs from the name most like it. Where there is
 * no room, the first part is cut, so that two long names never look the same.
 * @param {string} name
 * @param {(string | null)[]} others
 */
export function splitName(name, others) {
  const letters = [...name];
  /** @param {string} other */
  const shared = (other) => {
    const theirs = [...other.toLowerCase()];
    const differs = letters.findIndex((letter, place) => letter.toLowerCase() !== theirs[place]);
    return differs < 0 ? letters.length - 1 : differs;
  };
  let cut = Math.max(0, ...others.map((other) => (other && other !== name ? shared(other) : 0)));
  while (cut > 0 && /\p{M}/u.test(letters[cut])) cut--;
  if (cut < SHORTEST_SHARED_START) return [name, ""];
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}
