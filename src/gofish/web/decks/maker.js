/** From a list to a deck: the words, a preview, and what can be done with the deck. */

import { announce } from "../lib/announce.js";
import { button, heading } from "../lib/controls.js";
import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { toast } from "../lib/toast.js";
import { ownDeck, removedDecks, restoreEntry, watchLibrary } from "../library/library.js";
import { isTooLong } from "../library/reading.js";
import { storageFault } from "../library/store.js";
import { isEmpty } from "./keeper.js";
import { WordList } from "./list.js";
import { optionsPanel } from "./options.js";
import { previewPanel, sizeOf } from "./preview.js";
import { handOver, nameOf, shelfView } from "./shelf.js";
import { sources } from "./sources.js";
import { downloadDeck, exportLibrary } from "./transfer.js";
import { wordsPanel } from "./words.js";

/** @import { Catalogue, Deck, OfferedData } from "../lib/wire.js" */

/**
 * @param {Catalogue} catalogue
 * @param {OfferedData} offered
 */
export function makerPage(catalogue, offered) {
  const list = new WordList();
  const files = sources(list, (asGrid) => words.showGrid(asGrid));
  const words = wordsPanel(list, offered, files.elements);
  const options = optionsPanel(list, offered);
  const shelf = shelfView(catalogue, list, { onOpen: () => words.focus(), onFiles: files.open });
  let announced = "";

  /** @param {(deck: Deck) => unknown} action */
  const withDeck = (action) => async () => {
    const deck = await list.deck();
    if (!deck) {
      toast(list.reading.problem?.message ?? t("page-decks-words-first"));
      return words.focus();
    }
    await list.saved({ even: true });
    // A browser that grants this doesn't clear the library when the disk runs short.
    navigator.storage?.persist?.();
    await action(deck);
  };
  const status = h("p");
  const actions = h(
    "div",
    { class: "action-bar" },
    status,
    button(
      t("page-decks-print"),
      withDeck((deck) => handOver("print", deck)),
      { icon: "print" },
    ),
    button(
      t("page-decks-for-class"),
      withDeck((deck) => handOver("class", deck)),
      { icon: "people" },
    ),
    button(
      t("page-recall-practise"),
      withDeck(() => location.assign("./?setup=recall")),
      { icon: "notes" },
    ),
    button(
      t("page-decks-play"),
      withDeck(() => location.assign("./?setup=own")),
      { look: "primary big", icon: "play" },
    ),
  );
  const small = /** @type {const} */ ({ look: "small", icon: "download" });
  const downloads = h(
    "div",
    { class: "row tight" },
    button(
      t("page-decks-download"),
      withDeck((deck) => downloadDeck(deck, "json")),
      small,
    ),
    button(
      t("page-decks-download-spreadsheet"),
      withDeck((deck) => downloadDeck(deck, "xlsx")),
      small,
    ),
  );

  const preview = previewPanel(list, downloads);
  const another = button(t("page-library-new"), () => list.start().then(words.focus), {
    look: "small",
    icon: "plus",
  });
  const kept = h("p", { class: "muted" });
  const warning = h("div", { class: "row alerts", role: "alert" });
  const removal = h("div", { class: "row alerts", role: "alert" });

  function drawRemoval() {
    const entry = removedDecks().find(({ id }) => id === list.removedId);
    if (!entry) return fill(removal);
    if (removal.hasChildNodes()) return;
    const restore = async () => list.open(await restoreEntry(entry)).then(words.focus);
    fill(
      removal,
      h("p", { class: "notice" }, t("page-library-removed-elsewhere", { name: nameOf(entry) })),
      button(t("page-library-restore"), restore, { look: "small" }),
    );
  }

  function drawKeeping() {
    drawRemoval();
    const fault = storageFault();
    setText(kept, ownDeck(list.id) && !fault ? t("page-library-saved") : "");
    another.hidden = isEmpty(list.draft);
    if (!fault) fill(warning);
    else if (!warning.hasChildNodes()) {
      const rescue = () => list.saved().then(exportLibrary);
      fill(
        warning,
        h("p", { class: "notice bad" }, t(`page-library-${fault}`)),
        button(t("page-library-export"), rescue, { look: "small", icon: "download" }),
      );
    }
  }

  list.onRead = () => {
    const { deck, listed, problem, notices } = list.reading;
    for (const part of [words, options, preview, shelf]) part.draw();
    drawKeeping();
    status.classList.toggle("mend", Boolean(problem));
    const mend = problem?.row
      ? t("page-decks-mend-row", { row: problem.row })
      : t(isTooLong(list.reading) ? "page-decks-choose-some" : "page-decks-no-deck");
    setText(status, deck ? sizeOf(deck, listed) : mend);
    actions.hidden = !deck && !list.draft.text.trim();
    const news = [
      problem?.message ?? (deck && sizeOf(deck, listed)),
      ...notices.map((n) => n.text),
    ];
    const sentence = t("sentences", { sentences: news.filter(Boolean).map(String) });
    if (sentence && sentence !== announced) announce(sentence);
    announced = sentence;
  };
  list.onOpened = words.draw;
  list.onSaved = drawKeeping;
  list.onLeft = (entry) => toast(t("page-library-left", { name: nameOf(entry) }));
  list.onBack = (entry, later) => {
    const back = t("page-library-back", { name: nameOf(entry) });
    const stays = later ? [t("page-library-stays", { name: nameOf(later) })] : [];
    toast(t("sentences", { sentences: [back, ...stays] }));
  };
  watchLibrary(() => {
    shelf.draw();
    drawKeeping();
  });
  list.onRead();
  list.deck();

  return [
    h(
      "div",
      { class: "intro" },
      heading(t("page-decks-heading")),
      h("p", {}, t("page-decks-intro")),
      h("div", { class: "row keeping" }, another, kept),
    ),
    warning,
    removal,
    h("div", { class: "maker" }, words.element, preview.element, options.element, actions),
    shelf.element,
  ];
}
