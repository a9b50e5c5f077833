/** Light or dark: the device's choice, unless the player has made another. */

import { load, save } from "./storage.js";

export function isDark() {
  const chosen = load("theme", "");
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** @param {boolean} dark */
export function setDark(dark) {
  const asDevice = dark === matchMedia("(prefers-color-scheme: dark)").matches;
  save("theme", asDevice ? "" : dark ? "dark" : "light");
  applyTheme();
}

export function applyTheme() {
  document.documentElement.dataset.theme = load("theme", "");
}
