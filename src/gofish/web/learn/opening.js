/** Sitting down at a tutorial. Its address names the tutorial, so that one whose table is gone begins again. */

import { ApiError, api } from "../lib/api.js";
import { knownTables, rememberTable, tableKeys } from "../lib/table-keys.js";
import { tableOnDevice } from "../link/on-device.js";
import { servedTable } from "../link/served.js";
import { app } from "../offline/app.js";
import { discardTable } from "../offline/tidying.js";
import { openRoom } from "../room/room.js";
import { sitDown } from "../setup/opening.js";

/**
 * @param {string} tutorial
 * @param {string | null} begun the code of its table, on coming back to it
 */
export async function openTutorial(tutorial, begun) {
  const from = location.href;
  const code = begun && (await isStillThere(begun)) ? begun : await begin(tutorial);
  if (location.href === from) {
    history.replaceState({ dealsAtOnce: true }, "", `./?learn=${tutorial}&at=${code}`);
  }
  return openRoom(code, false, app ? tableOnDevice(code) : servedTable(code));
}

/** @param {string} code */
async function isStillThere(code) {
  const [token] = tableKeys(code).seats;
  try {
    return Boolean(token && (await api(`api/tables/${code}`, { token })));
  } catch (error) {
    if (error instanceof ApiError && ["no-table", "bad-token"].includes(error.code)) return false;
    throw error;
  }
}

/** @param {string} tutorial */
async function begin(tutorial) {
  const { code, host_token: host } = await api("api/tables", { body: { tutorial } });
  // Only so many tables' keys are kept, and tutorials must not crowd out real games.
  for (const earlier of knownTables()) if (earlier.isTutorial) discardTable(earlier.code);
  rememberTable(code, { host, isTutorial: true });
  await sitDown(code, host);
  return code;
}
