/** The page for learning: the guided games, and a few lines of advice. */

import { icon } from "../art/icons.js";
import { DeckArt } from "../lib/cards.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { heading, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { startPage } from "../lib/start.js";
import { save } from "../lib/storage.js";
import { fan } from "../setup/samples.js";
import { preferences } from "../table/preferences.js";

// The tutorials' cards are only decoration, so the page does without them if it must.
const [catalogue] = await Promise.all([fetchCatalogue().catch(() => null), startPage()]);
const deck = catalogue?.decks.find(({ name }) => name === "standard")?.deck;
const art = deck && new DeckArt(deck);

document.title = t("page-window", { title: t("learn-title") });
document.body.prepend(pageHeader());
fill(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  heading(t("learn-title")),
  h(
    "div",
    { class: "columns" },
    tutorial("go-fish", ["7C", "7D", "7H"], t("learn-go-fish"), t("learn-go-fish-detail")),
    tutorial("literature", ["2H", "3H", "4H"], t("learn-literature"), t("learn-literature-detail")),
  ),
  voiceSwitch(),
  h(
    "div",
    { class: "columns" },
    advice(t("tips-winning"), [
      t("tips-winning-listen"),
      t("tips-winning-switch"),
      t("tips-winning-hands"),
      t("tips-winning-most"),
      t("tips-winning-first"),
    ]),
    advice(t("tips-children"), [
      t("tips-children-listen"),
      t("tips-children-none"),
      t("tips-children-known"),
      t("tips-children-small"),
    ]),
    advice(t("tips-mistakes"), [
      t("tips-mistakes-hit"),
      t("tips-mistakes-all"),
      t("tips-mistakes-hold"),
      t("tips-mistakes-book"),
      t("tips-mistakes-top-up"),
    ]),
    advice(t("tips-literature"), [
      t("tips-literature-most"),
      t("tips-literature-shown"),
      t("tips-literature-claim"),
    ]),
  ),
);

/**
 * @param {string} name
 * @param {string[]} cards
 * @param {string} title
 * @param {string} detail
 */
function tutorial(name, cards, title, detail) {
  return h(
    "section",
    { class: "panel tutorial" },
    art && fan(art, cards),
    h("a", { class: "button primary big", href: `./?learn=${name}` }, icon("play"), title),
    h("p", {}, detail),
  );
}

function voiceSwitch() {
  const { voice, muted } = preferences();
  return toggle(t("menu-voice"), t("learn-voice-detail"), Boolean(voice) && !muted, (on) =>
    save("preferences", {
      ...preferences(),
      ...(on ? { voice: true, muted: false } : { voice: null }),
    }),
  );
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
function advice(title, lines) {
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, title),
    h(
      "ul",
      { class: "stack" },
      lines.map((line) => h("li", {}, line)),
    ),
  );
}
