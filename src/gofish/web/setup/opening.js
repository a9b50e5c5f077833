/** Making a table and going to it. */

import { tableAddress } from "../lib/address.js";
import { api } from "../lib/api.js";
import { go } from "../lib/navigate.js";
import { rememberTable } from "../lib/table-keys.js";
import { withUploads } from "../library/photos.js";
import { savedProfile } from "../room/profile.js";

// The table calls someone who gives this name after their picture.
const NAMELESS = "You";
const NOBODY = { name: "", picture: null };

/**
 * With nobody to wait for, the cards are dealt as soon as the page can show them.
 * @param {import("../lib/wire.js").Setup & { seats: string[] }} setup
 */
export async function openTable(setup) {
  const from = location.href;
  const { code, host_token: token } = await api("api/tables", { body: await withUploads(setup) });
  rememberTable(code, { host: token });
  const people = setup.seats.filter((seat) => seat === "human").length;
  // The name that this device remembers is a grown-up's.
  if (people === 1) await sitDown(code, token, setup.settings?.small_children ? NOBODY : undefined);
  // It can take a while, and whoever has gone elsewhere meanwhile has changed their mind.
  if (location.href === from) go(tableAddress(code), { dealsAtOnce: people <= 1 });
}

/**
 * @param {string} code
 * @param {string} token the host's
 */
export async function sitDown(code, token, { name, picture } = savedProfile()) {
  const body = { name: name || NAMELESS, picture };
  const seat = await api(`api/tables/${code}/seats`, { body, token });
  rememberTable(code, { seats: [seat.token] });
}
