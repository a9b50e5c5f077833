/**
 * Taking this device's keys to a table's new address, since a browser keeps each address's storage
 * apart. They go in the fragment, which is never sent, and leave it on arrival.
 */

import { tvLink } from "../lib/address.js";
import { languageTag } from "../lib/messages.js";
import { rememberTable, tableKeys } from "../lib/table-keys.js";

/**
 * @param {string} link
 * @param {import("../state/types.js").State} state
 */
export function moveTo(link, { keys: { host, seats }, isTv }) {
  const url = new URL(isTv ? tvLink(link) : link);
  if (url.host === location.host) return;
  const carried = new URLSearchParams(seats.map((token) => ["seat", token]));
  if (host) carried.set("host", host);
  carried.set("moved-to", link);
  location.replace(`${url.href}?lang=${languageTag()}#${carried}`);
}

/**
 * @param {string} code
 * @returns {string | null} the link that this page was moved to, if it was
 */
export function unpack(code) {
  const carried = new URLSearchParams(location.hash.slice(1));
  if (!carried.has("moved-to")) return null;
  history.replaceState(null, "", location.pathname);
  const [known, host, seats] = [tableKeys(code), carried.get("host"), carried.getAll("seat")];
  if (!known.host && !known.seats.length && (host || seats.length)) {
    rememberTable(code, { host, seats });
  }
  return carried.get("moved-to");
}
