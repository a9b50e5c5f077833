/** The page's entry: shows the screen that the address names. */

import { homeScreen } from "./home/home.js";
import { openTutorial } from "./learn/opening.js";
import { pathInApp } from "./lib/address.js";
import { showScreens } from "./lib/screens.js";
import { tableOnDevice } from "./link/on-device.js";
import { servedTable } from "./link/served.js";
import { app } from "./offline/app.js";
import { discardSpentTables } from "./offline/tidying.js";
import { openRoom } from "./room/room.js";
import { setupScreen } from "./setup/setup.js";

/** @returns {Promise<import("./lib/screens.js").Screen>} */
async function screenForAddress() {
  const [place, typed, view] = pathInApp().toLowerCase().split("/");
  const code = typed?.toUpperCase();
  const query = new URLSearchParams(location.search);
  const own = app && query.get("table")?.toUpperCase();
  if (own) return openRoom(own, false, tableOnDevice(own));
  if (code && (place === "t" || place === "tv")) {
    return openRoom(code, place === "tv" || view === "screen", servedTable(code));
  }
  const tutorial = query.get("learn");
  if (tutorial) return openTutorial(tutorial, query.get("at"));
  const wanted = query.get("setup");
  return wanted === null ? homeScreen() : setupScreen(wanted);
}

await showScreens(screenForAddress);
if (app) discardSpentTables();
