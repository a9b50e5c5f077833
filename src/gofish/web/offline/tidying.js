/** No server expires the app's tables, so the page deletes those that nobody can go back to. */

import { isGameAwaited } from "../games/keeping.js";
import { forgetTable, KEPT_TABLES, knownTables } from "../lib/table-keys.js";
import { app } from "./app.js";
import { deleteTable } from "./tables.js";

/**
 * Forget a table's keys, and in the app the table too.
 * @param {string} code
 */
export function discardTable(code) {
  forgetTable(code);
  if (app) deleteTable(code);
}

/** An old table stays while a list leads to it, or while it has the only copy of a game. */
export function discardSpentTables() {
  for (const { code, title, report } of knownTables().slice(KEPT_TABLES)) {
    if (!title && !report && !isGameAwaited(code)) discardTable(code);
  }
}
