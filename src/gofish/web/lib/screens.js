/** Showing the screen that the address names, and the next whenever the address changes. */

import { wakeSounds } from "../table/sounds.js";
import { wakeVoice } from "../table/voice.js";
import { messageOf } from "./api.js";
import { fetchCatalogue } from "./catalogue.js";
import { fill, h } from "./dom.js";
import { t } from "./messages.js";
import { problemScreen } from "./problem.js";
import { startPage } from "./start.js";
import { guardTaps } from "./taps.js";

/** @typedef {{ element: HTMLElement, close?: () => void, takesBack?: () => boolean }} Screen */

/** @param {() => Promise<Screen>} screenForAddress */
export async function showScreens(screenForAddress) {
  const root = document.getElementById("app") ?? h("div");
  /** @type {Screen | null} */
  let current = null;
  let visits = 0;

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
}
