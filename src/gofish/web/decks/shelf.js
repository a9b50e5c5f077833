/** The library's decks, those that were lately removed, and the built-in ones. */

import { newToken } from "../lib/api.js";
import { cardBack, DeckArt } from "../lib/cards.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { button, guarded, iconButton } from "../lib/controls.js";
import { closeDialog, confirmed, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { languageTag, t, tNodes } from "../lib/messages.js";
import { hasPartners, usualGame } from "../lib/partners.js";
import {
  destroy,
  KEPT_DAYS,
  now,
  ownDeck,
  ownDecks,
  putEntry,
  removedDecks,
  restoreEntry,
} from "../library/library.js";
import { handSetupTo } from "../setup/handover.js";
import { filePicker } from "./photos.js";
import { sizeOf } from "./preview.js";
import { exportLibrary } from "./transfer.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Catalogue, Deck } from "../lib/wire.js"
 * @import { Entry } from "../library/types.js"
 * @import { WordList } from "./list.js"
 */

const LONGEST_NAME = 120;
const SHOWN_AT_FIRST = 24;

/**
 * @param {"print" | "class"} place
 * @param {Deck | string} deck
 */
export async function handOver(place, deck) {
  const isPaired = typeof deck === "object" && hasPartners(deck);
  const preset = isPaired ? usualGame(await fetchCatalogue(), deck).name : undefined;
  handSetupTo(place, { preset, rules: { deck } });
}

/** @param {Entry} entry */
export function nameOf({ draft, deck }) {
  const firstLine = draft.text
    .trim()
    .slice(0, 40)
    .split(/[\r\n]/)[0];
  return (
    draft.choices.name?.trim() ||
    deck?.name ||
    firstLine ||
    draft.filename ||
    t("page-library-nameless")
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {WordList} list
 * @param {{ onOpen: () => void, onFiles: (files: File[]) => unknown }} listeners
 */
export function shelfView(catalogue, list, { onOpen, onFiles }) {
  const own = h("div", { class: "stack" });
  const search = h("input", {
    type: "search",
    "aria-label": t("page-library-search"),
    placeholder: t("page-library-search"),
    oninput: draw,
  });
  const removed = h("ul", { class: "plain shelf" });
  const bin = h(
    "details",
    {},
    h("summary", {}, t("page-library-removed")),
    h("p", { class: "muted" }, t("page-library-removed-help", { days: KEPT_DAYS })),
    removed,
  );
  const title = h("h2", { id: "shelf-title", tabindex: -1 }, t("page-decks-own"));
  const exporter = button(t("page-library-export"), () => list.saved().then(exportLibrary), {
    look: "small",
    icon: "download",
  });
  const importer = filePicker(t("page-library-import"), "upload", onFiles, {
    accept: ".json,application/json",
  });
  const builtIn = catalogue.decks.map(({ name, deck }) =>
    shelved(deck.name, deck, sizeOf(deck), [printer(deck, name)]),
  );
  const element = h(
    "section",
    { class: "stack", "aria-labelledby": "shelf-title" },
    h("div", { class: "row spread" }, title, h("div", { class: "row tight" }, exporter, importer)),
    h("p", { class: "muted" }, t("page-library-help")),
    search,
    own,
    bin,
    h("h2", {}, t("page-decks-ready")),
    h("ul", { class: "plain shelf" }, builtIn),
  );
  /** @type {string | null} */
  let justRemoved = null;
  let showingAll = false;

  /**
   * An action on a deck as it stands once all that was typed is saved.
   * @param {Entry} shown
   * @param {(entry: Entry) => unknown} action
   */
  const on = (shown, action) => async () => {
    await list.deck();
    await list.saved();
    await action(ownDeck(shown.id) ?? shown);
  };

  /** @param {Entry} entry */
  async function remove(entry) {
    justRemoved = entry.id;
    if (entry.id === list.id) await list.start();
    await putEntry({ ...entry, removed: Date.now() });
    own.querySelector(".undo")?.querySelector("button")?.focus();
  }

  /** @param {Entry} entry */
  async function restore(entry) {
    await restoreEntry(entry);
    title.focus();
  }

  /** @param {Entry} entry */
  async function deleteForGood(entry) {
    const question = t("page-library-delete-title", { name: nameOf(entry) });
    if (!(await confirmed(question, t("page-library-delete-warning"), t("page-library-delete"))))
      return;
    await destroy(entry);
    title.focus();
  }

  /** @param {Entry} entry */
  function item(entry) {
    const [name, { id, deck }] = [nameOf(entry), entry];
    /** @type {(label: string, named: string, action: (entry: Entry) => unknown) => HTMLElement} */
    const act = (label, named, action) =>
      button(label, on(entry, action), {
        look: "small",
        "aria-label": named,
        "data-key": `${label} ${id}`,
      });
    /** @type {(icon: "pencil" | "copy" | "close", named: string, action: (entry: Entry) => unknown) => HTMLElement} */
    const small = (icon, named, action) =>
      iconButton(icon, named, on(entry, action), { "data-key": `${icon} ${id}` });
    const day = new Date(entry.changed).toLocaleDateString(languageTag());
    const about = [deck ? sizeOf(deck) : t("page-decks-no-deck"), " ", h("time", {}, day)];
    if (entry.removed) {
      return shelved(name, deck, about, [
        act(t("page-library-restore"), t("page-library-restore-named", { name }), restore),
        small("close", t("page-library-delete-named", { name }), deleteForGood),
      ]);
    }
    const open = act(t("page-decks-open"), t("page-decks-open-named", { name }), (latest) =>
      list.open(latest).then(onOpen),
    );
    const row = shelved(name, deck, about, [
      open,
      small("pencil", t("page-library-rename-named", { name }), askForName),
      small("copy", t("page-library-copy-named", { name }), copy),
      deck && printer({ ...deck, name }, deck),
      small("close", t("page-decks-remove-named", { name }), remove),
    ]);
    row.setAttribute("aria-current", String(id === list.id));
    return row;
  }

  /** @param {Entry} entry it keeps its place, so that the undo is under the finger that slipped */
  function undoing(entry) {
    const text = t("page-library-was-removed", { name: nameOf(entry) });
    return h(
      "li",
      { class: "undo" },
      h("span", { class: "who" }, text),
      button(t("page-library-undo"), () => restore(entry), { look: "small" }),
    );
  }

  function draw() {
    const all = ownDecks();
    const sought = search.value.trim().toLowerCase();
    const found = [...all, ...removedDecks().filter(({ id }) => id === justRemoved)]
      .filter((entry) => nameOf(entry).toLowerCase().includes(sought))
      .sort((a, b) => b.changed - a.changed);
    const shown = showingAll ? found : found.slice(0, SHOWN_AT_FIRST);
    const unfold = () => {
      showingAll = true;
      draw();
    };
    search.hidden = all.length <= SHOWN_AT_FIRST / 2 && !sought;
    exporter.hidden = !all.length;
    bin.hidden = !removedDecks().length;
    fill(
      own,
      shown.length > 0 &&
        h(
          "ul",
          { class: "plain shelf own" },
          shown.map((entry) => (entry.removed ? undoing(entry) : item(entry))),
        ),
      shown.length < found.length && button(t("page-library-show-all"), unfold),
    );
    fill(removed, removedDecks().map(item));
  }

  return { element, draw };
}

/**
 * @param {Entry} entry
 * @param {string} name
 * @returns {Entry}
 */
function renamed({ id, draft, deck, unread }, name) {
  const choices = { ...draft.choices, name };
  return {
    id,
    draft: { ...draft, choices },
    deck: deck && { ...deck, name },
    unread,
    changed: now(),
  };
}

/** @param {Entry} entry */
function copy(entry) {
  // As a node it gets no isolation marks, which a deck's name can't hold.
  const name = new Text([...nameOf(entry)].slice(0, LONGEST_NAME - 20).join(""));
  const whole = h("span", {}, tNodes("page-library-copy-name", { name })).textContent ?? "";
  return putEntry({ ...renamed(entry, whole), id: newToken() });
}

/** @param {Entry} entry */
function askForName(entry) {
  const input = h("input", {
    value: nameOf(entry),
    maxlength: LONGEST_NAME,
    dir: "auto",
    required: true,
    pattern: ".*\\S.*",
  });
  const rename = async () => {
    closeDialog(dialog);
    await putEntry(
      renamed(
        ownDeck(entry.id) ?? entry,
        input.value.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "").trim(),
      ),
    );
  };
  const form = h(
    "form",
    { class: "stack", onsubmit: guarded(rename) },
    h("label", { class: "field" }, t("page-library-new-name"), input),
    h(
      "div",
      { class: "row end" },
      h("button", { type: "submit", class: "button primary" }, t("page-save")),
    ),
  );
  const dialog = openDialog(t("page-library-rename-named", { name: nameOf(entry) }), form);
  input.focus();
  input.select();
}

/**
 * @param {Deck} deck
 * @param {Deck | string} given
 */
function printer({ name }, given) {
  return iconButton("print", t("page-decks-print-named", { name }), () => handOver("print", given));
}

/**
 * @param {string} name
 * @param {Deck | null} deck
 * @param {Child} about
 * @param {(HTMLElement | null)[]} buttons
 */
function shelved(name, deck, about, buttons) {
  const card = deck
    ? new DeckArt(deck).draw(deck.families[0].cards[0].id, { decorative: true })
    : cardBack();
  const words = h(
    "span",
    { class: "who" },
    h("b", {}, h("bdi", {}, name)),
    h("span", { class: "muted" }, about),
  );
  return h("li", {}, card, words, h("span", { class: "deeds" }, buttons));
}
