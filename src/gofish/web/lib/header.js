/** The bar across the top of every page but the table. */

import { icon } from "../art/icons.js";
import { mascot, wordmark } from "../art/mascot.js";
import { pathInApp } from "./address.js";
import { fill, h } from "./dom.js";
import { languageChooser } from "./language.js";
import { t } from "./messages.js";
import { applyTheme, isDark, setDark } from "./theme.js";

applyTheme();

/** @param {boolean} [isJoiningOnly] a faraway guest who can use none of the other pages */
export function pageHeader(isJoiningOnly = false) {
  const places = { "decks/": t("page-decks"), "games/": t("page-games-list") };
  const links = Object.entries(places).map(([href, text]) =>
    h("a", { href, "aria-current": pathInApp().startsWith(href) ? "page" : null }, text),
  );
  return h(
    "header",
    { class: "site-header" },
    h("a", { class: "brand", href: "./", "aria-label": t("page-brand") }, mascot(), wordmark()),
    h("nav", { "aria-label": t("page-pages") }, !isJoiningOnly && links),
    languageChooser(),
    themeButton(),
  );
}

export function themeButton() {
  const button = h("button", { type: "button", class: "icon-button" });
  const draw = () => {
    button.setAttribute("aria-label", isDark() ? t("page-to-light") : t("page-to-dark"));
    fill(button, icon(isDark() ? "sun" : "moon"));
  };
  button.addEventListener("click", () => {
    setDark(!isDark());
    draw();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  draw();
  return button;
}
