/** The front page: one tap to a game, and the ways to every other. */

import { mascot, wordmark } from "../art/mascot.js";
import { waves, weed } from "../art/scenery.js";
import { classAddress } from "../class/kept.js";
import { ApiError, api } from "../lib/api.js";
import { DeckArt } from "../lib/cards.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { avatar, button, guarded, heading } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { themeButton } from "../lib/header.js";
import { languageChooser } from "../lib/language.js";
import { t } from "../lib/messages.js";
import { go, linkTo } from "../lib/navigate.js";
import { codeIn } from "../lib/words.js";
import { app } from "../offline/app.js";
import { aboutApp, needsServer } from "../offline/notices.js";
import { builtinDeck, usualSetup } from "../setup/draft.js";
import { openTable } from "../setup/opening.js";
import { fan } from "../setup/samples.js";
import { recentClasses } from "./classes.js";
import { morePages, wayToLearn } from "./more.js";
import { recentTables } from "./recent.js";

const CHILD_GAME = "little-fish";
const FIRST_GAME = { preset: "classic", seats: ["human", "regular", "beginner"] };

export async function homeScreen() {
  const offered = await fetchCatalogue();
  const mayOpen = !offered.faraway?.joining_only;
  const standard = new DeckArt(builtinDeck(offered, "standard"));
  const sea = new DeckArt(builtinDeck(offered, "sea"));
  const seaCards = sea.deck.families.slice(0, 3).map((family) => family.id);
  const words = new DeckArt(wordDeck(["see", "mer", "fish"]));
  const faces = offered.pictures.slice(0, 3).map(({ picture }) => avatar(picture));

  /** @type {(art: HTMLElement, title: string, detail: string) => HTMLElement[]} */
  const way = (art, title, detail) => [
    art,
    h("b", {}, title),
    h("span", { class: "muted" }, detail),
  ];
  const ways = [
    linkTo(
      "./?setup=friends",
      { class: "way" },
      way(
        h("span", { class: "faces" }, faces),
        t("home-friends"),
        app ? t("page-offline-friends") : t("home-friends-detail"),
      ),
    ),
    h(
      "button",
      {
        type: "button",
        class: "way",
        onclick: guarded(() => openTable(usualSetup(offered, CHILD_GAME))),
      },
      way(
        fan(sea, seaCards),
        offered.presets.find(({ name }) => name === CHILD_GAME)?.title ?? "",
        t("home-child-detail"),
      ),
    ),
    linkTo(
      "./?setup",
      { class: "way" },
      way(
        fan(standard, ["JC", "QH", "KS"]),
        t("home-choose"),
        t("home-choose-detail", { count: offered.presets.length }),
      ),
    ),
    h(
      "a",
      { class: "way", href: "decks/" },
      way(fan(words, ["see", "mer", "fish"]), t("home-words"), t("home-words-detail")),
    ),
  ];
  const sky = h(
    "div",
    { class: "sky" },
    h("div", { class: "corner" }, languageChooser(), themeButton()),
    h("span", { class: "sun" }),
    h(
      "div",
      { class: "hero" },
      fan(standard, ["7C", "7D", "7S", "7H"]),
      mascot(),
      h("p", { class: "bubble says", "aria-hidden": true }, t("home-bubble")),
    ),
    heading([wordmark(), h("span", { class: "visually-hidden" }, t("page-name"))]),
    waves("far"),
    waves("near"),
  );
  const about = app && aboutApp();
  const underwater = h(
    "div",
    { class: "underwater" },
    mayOpen &&
      button(t("home-play-now"), () => openTable(FIRST_GAME), {
        look: "sunny big play-now",
        icon: "play",
      }),
    mayOpen && wayToLearn(),
    about?.element,
    recentClasses(),
    recentTables(offered),
    mayOpen && h("nav", { class: "ways", "aria-label": t("home-ways") }, ways),
    app ? needsServer() : joinForm(offered.limits.code_length),
    mayOpen && morePages(),
    h(
      "p",
      { class: "small-print" },
      !mayOpen && [t("faraway-joining-only"), h("br")],
      app && [h("a", { href: "licences.txt" }, t("page-offline-licences")), h("br")],
      t("home-promise"),
    ),
    weed("left"),
    weed("right"),
    h(
      "span",
      { class: "passer-by" },
      mascot({ body: "#0a5870", fins: "#0a5870", belly: "#0a5870" }),
    ),
  );
  return { element: h("main", { class: "home" }, sky, underwater), close: about?.close };
}

/** @param {number} length */
function joinForm(length) {
  const field = h("input", {
    id: "table-code",
    required: true,
    placeholder: "BKRTWZ".slice(0, length),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const join = async () => {
    const code = codeIn(field.value);
    if (code.length !== length) throw new Error(t("home-code-length", { count: length }));
    /** @type {import("../lib/wire.js").Found} */
    const found = await api(`api/codes/${code}`).catch((error) => {
      const isUnknown = error instanceof ApiError && error.code === "no-table";
      throw isUnknown ? new Error(t("home-code-unknown")) : error;
    });
    if (found.kind === "class") location.assign(classAddress("join", found.code));
    else go(`t/${code}`);
  };
  return h(
    "form",
    { class: "join", onsubmit: guarded(join) },
    h("label", { for: field.id }, t("home-code")),
    field,
    h("button", { class: "button primary" }, t("home-join")),
  );
}

/** @param {string[]} words */
function wordDeck(words) {
  return {
    families: words.map((id) => ({ id, name: id, plural: null, picture: null, cards: [] })),
  };
}
