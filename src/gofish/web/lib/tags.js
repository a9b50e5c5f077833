/** Which of several language tags answers to the one that is asked for, as in text/tags.py. */

/**
 * The tag itself, or it without its last parts, or else another region's of that language. Another
 * script is a last resort.
 * @param {string} wanted
 * @param {string[]} tags
 */
export function nearestTag(wanted, tags) {
  const parts = wanted.toLowerCase().split(/[.@]/)[0].split(/[-_]/);
  const kin = tags.filter((tag) => tag.split("-")[0] === parts[0]);
  const shortened = parts
    .map((_, less) => parts.slice(0, parts.length - less).join("-"))
    .map((short) => kin.find((tag) => tag.toLowerCase() === short))
    .find(Boolean);
  return shortened ?? kin.find((tag) => scriptOf(tag.split("-")) === scriptOf(parts)) ?? kin.at(0);
}

/** @param {string[]} parts */
function scriptOf([language, second = ""]) {
  const isPlace = /^([a-z]{2}|[a-z]{4}|\d{3})$/i.test(second);
  return new Intl.Locale(isPlace ? `${language}-${second}` : language).maximize().script;
}
