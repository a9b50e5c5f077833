/** The page's entry: shows the screen that the address names. */

import { homeScreen } from "./home/home.js";
import { openTutorial } from "./learn/opening.js";
import { pathInApp } from "./lib/address.js";
import { messageOf } from "./lib/api.js";
import { fetchCatalogue } from "./lib/catalogue.js";
import { fill, h } from "./lib/dom.js";
import { t } from "./lib/messages.js";
import { problemScreen } from "./lib/problem.js";
import { startPage } from "./lib/start.js";
import { guardTaps } from "./lib/taps.js";
import { tableOnDevice } from "./link/on-device.js";
import { servedTable } from "./link/served.js";
import { app } from "./offline/app.js";
import { openRoom } from "./room/room.js";
import { setupScreen } from "./setup/setup.js";
import { wakeSounds } from "./table/sounds.js";
import { wakeVoice } from "./table/voice.js";

/** @typedef {{ element: HTMLElement, close?: () => void, takesBack?: () => boolean }} Screen */

const root = document.getElementById("app") ?? h("div");
/** @type {Screen | null} */
let current = null;
let visits = 0;

/** @returns {Promise<Screen>} */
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

async function visit() {
  const thisVisit = ++visits;
  current?.close?.();
  current = null;
  document.title = t("page-name");
  /** @type {Screen} */
  const screen = await screenForAddress().catch((error) => problemScreen(messageOf(error)));
  if (thisVisit !== visits) return screen.close?.();
  current = screen;
  fill(root, screen.element);
  scrollTo(0, 0);
  if (thisVisit === 1) return;
  guardTaps(root);
  screen.element.querySelector("h1")?.focus({ preventScroll: true });
}

// iOS speaks and plays only after a first call inside a tap.
addEventListener("click", wakeVoice, { capture: true, once: true });
addEventListener("click", wakeSounds, { capture: true });
// Together, to save a round trip. If the catalogue fails, the screen asks again and says why.
await Promise.all([startPage(), fetchCatalogue().catch(() => undefined)]);
addEventListener("popstate", () => current?.takesBack?.() || visit());
visit();
