/** A recall report, with the ways to print it, keep it and practise its hardest words. */

import { newToken, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { download, fileName } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { draftWithPhotos, isSameDeck } from "../library/drafts.js";
import { now, openLibrary, ownDecks, putEntry } from "../library/library.js";
import { keepPhoto, photoFiles, photoIds } from "../library/photos.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Deck, Figures, Report, ReportFile, WordFigures } from "../lib/wire.js"
 */

/**
 * Its page links recall/report.css. In print, only what has the class `printed` shows beside it.
 * @param {Report} report
 * @param {object} [options]
 * @param {boolean} [options.isOwn] one learner's, so there is no need of a part by pupil
 * @param {(format: ReportFile["format"]) => Promise<Response>} [options.fetchFile]
 * @param {(deck: Deck) => Promise<unknown>} [options.fetchPhotos] brings the deck's to hand
 * @param {string} [options.playAt] the page that sets up a game with the library's latest deck
 */
export function reportView(report, { isOwn = false, fetchFile, fetchPhotos, playAt } = {}) {
  const { title, tries, right, hardest } = report;
  const unit = report.of_pairs ? "pair" : "word";
  if (!tries) return h("p", { class: "notice" }, t("report-empty"));
  /** @param {ReportFile["format"]} format */
  const keep = (format) => async () => {
    const response = await (fetchFile?.(format) ??
      request("api/reports/file", { body: { report, format } }));
    download(`${fileName(t("report-file", { title }))}.${format}`, await response.blob());
  };
  /** @param {Deck} deck */
  const practise = async (deck) => {
    await fetchPhotos?.(deck);
    await addToLibrary(deck);
    location.assign(playAt ?? "./?setup=hardest");
  };
  return h(
    "div",
    { class: "report stack" },
    h("p", { class: "report-total" }, t("report-total", { tries, right })),
    h(
      "div",
      { class: "row report-actions" },
      hardest &&
        button(t("report-hardest"), () => practise(hardest), { look: "primary", icon: "cards" }),
      button(t("report-print"), () => print(), { icon: "print" }),
      button(t("report-xlsx"), keep("xlsx"), { icon: "download" }),
      button(t("report-csv"), keep("csv"), { icon: "download" }),
    ),
    part(t(`report-by-${unit}`), wordTable(report.words, unit)),
    !isOwn && part(t("report-by-pupil"), pupilTable(report)),
    !isOwn &&
      part(
        t(`report-by-pupil-and-${unit}`),
        report.pupils.filter((each) => each.tries).map((each) => inFull(each, unit)),
      ),
  );
}

/**
 * A second press finds the deck that the first made.
 * @param {Deck} deck
 */
async function addToLibrary(deck) {
  await openLibrary();
  const files = await photoFiles(photoIds(deck));
  for (const [id, file] of Object.entries(files)) await keepPhoto(id, file);
  const made = ownDecks().find((entry) => isSameDeck(entry.deck, deck));
  const entry = made ?? { id: newToken(), draft: draftWithPhotos(deck), deck };
  await putEntry({ ...entry, changed: now() });
}

/**
 * @param {string} heading
 * @param {Child} content
 */
function part(heading, content) {
  return h("section", { class: "panel stack" }, h("h2", {}, heading), content);
}

/**
 * @param {Report["pupils"][number]} pupil
 * @param {"word" | "pair"} unit
 */
function inFull({ name, words }, unit) {
  return h("section", { class: "stack" }, h("h3", {}, h("bdi", {}, name)), wordTable(words, unit));
}

/** @param {Report} report */
function pupilTable({ pupils }) {
  const rows = pupils.map((pupil) => {
    const missed = pupil.words.filter(({ right, tries }) => right < tries).map(({ word }) => word);
    return row(h("bdi", {}, pupil.name), pupil, [...new Set(missed)]);
  });
  return table(t("report-column-pupil"), t("report-column-missed"), rows);
}

/**
 * @param {WordFigures[]} words
 * @param {"word" | "pair"} unit
 */
function wordTable(words, unit) {
  const rows = words.map((each) => {
    const mistakes = each.mistakes.map(({ skill, given, count }) =>
      t("report-mistake", { given: given ?? t(`report-blank-${skill ?? "ask"}`), count }),
    );
    const name = [h("bdi", {}, each.word), " ", h("bdi", { class: "muted" }, each.cue)];
    return row(name, each, mistakes);
  });
  return table(t(`report-column-${unit}`), t("report-column-mistakes"), rows);
}

/**
 * @param {Child} name
 * @param {Figures} figures
 * @param {string[]} notes
 */
function row(name, { tries, right, met, right_first }, notes) {
  return h(
    "tr",
    { class: right < tries ? "missed" : null },
    h("th", { scope: "row" }, name),
    h("td", {}, tries),
    h("td", {}, right),
    h("td", {}, met ? t("report-out-of", { part: right_first, whole: met }) : ""),
    h(
      "td",
      {},
      notes.map((note) => h("bdi", { class: "chip" }, note)),
    ),
  );
}

/**
 * @param {string} first
 * @param {string} last
 * @param {HTMLElement[]} rows
 */
function table(first, last, rows) {
  const figures = [
    t("report-column-tries"),
    t("report-column-right"),
    t("report-column-right-first"),
  ];
  const headings = [first, ...figures, last].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "figures" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}
