/** The review page: of a table's finished game, or of a record chosen from this device. */

import { icon } from "../art/icons.js";
import { mascot } from "../art/mascot.js";
import { keptGame, photosOf } from "../games/kept.js";
import { ApiError, api, messageOf, request } from "../lib/api.js";
import { heading } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { contentOf, onFilesDropped } from "../lib/files.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { startPage } from "../lib/start.js";
import { fetchTablePhotos, holdPhotos } from "../library/photos.js";
import { MOST_FILE_BYTES, recordFrom } from "../library/records.js";
import { reviewScreen } from "./screen.js";

// The server's limit. One byte more is enough for it to refuse.
const MOST_BYTES = 1 << 20;
/**
 * The server's reasons are for someone who can mend a record in an editor, or has a terminal.
 * @type {Record<string, "damaged" | "too-large" | "too-long">}
 */
const REFUSALS = {
  damaged: "damaged",
  "bad-setup": "damaged",
  "bad-meta": "damaged",
  "illegal-move": "damaged",
  "too-large": "too-large",
  "too-long": "too-long",
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {AbortController | undefined} */
let loading;
let leaving = new AbortController();

await startPage();
document.title = t("page-review-tab");
document.body.prepend(pageHeader());
onFilesDropped(([file]) => openFile(file));
start();

function start() {
  const query = new URLSearchParams(location.search);
  const code = query.get("table");
  const kept = query.has("file") && history.state?.record;
  if (kept) return load(async () => kept, null, Number.NaN);
  const seat = Number.parseInt(query.get("seat") ?? "", 10);
  const id = query.get("kept");
  if (id) return load(() => keptRecord(id), null, seat);
  if (!code) return showChooser("");
  const game = query.get("game");
  const path = `api/tables/${encodeURIComponent(code)}/record`;
  const address = game ? `${path}?game=${encodeURIComponent(game)}` : path;
  return load(async () => (await request(address)).arrayBuffer(), code, seat);
}

/** @param {string} id */
async function keptRecord(id) {
  const game = await keptGame(id).catch(() => undefined);
  if (!game) throw new Error(t("page-games-gone"));
  holdPhotos(await photosOf([game]));
  return new Blob([game.record]).arrayBuffer();
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  history.replaceState(null, "", location.pathname);
  load(() => contentOf(file.slice(0, MOST_FILE_BYTES + 1)), null, Number.NaN);
}

/**
 * @param {() => Promise<ArrayBuffer>} fetchRecord
 * @param {string | null} code the table that it comes from
 * @param {number} seat where this device sat there
 */
async function load(fetchRecord, code, seat) {
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  show(h("div", { class: "welcome" }, mascot(), heading(t("page-review-loading"))));
  try {
    const content = await fetchRecord();
    const record = recordFrom(content);
    const [review, catalogue] = await Promise.all([
      api("api/review", { body: record.slice(0, MOST_BYTES + 1), signal }),
      api("api/catalogue"),
    ]);
    if (signal.aborted) return;
    // The tab's history keeps the file, through a reload or Back, and forgets it with the tab.
    if (!code && !new URLSearchParams(location.search).has("kept"))
      history.replaceState({ record: content }, "", `review/?file${location.hash}`);
    const next = new AbortController();
    show(...reviewScreen(review, catalogue, { record, code, seat, signal: next.signal }));
    leaving = next;
    if (code) fetchTablePhotos(code, review.rules.deck, next.signal);
    document.title = t("page-review-tab-of", { game: review.title });
  } catch (error) {
    const reworded = error instanceof ApiError && REFUSALS[error.code];
    if (!signal.aborted)
      showChooser(reworded ? t(`page-review-refused-${reworded}`) : messageOf(error));
  }
}

/** @param {string} problem */
function showChooser(problem) {
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: () => openFile(picker.files?.[0]),
  });
  show(
    h(
      "div",
      { class: "welcome" },
      mascot(),
      heading(t("page-review-welcome")),
      problem && h("p", { class: "notice bad", role: "alert" }, problem),
      h("p", {}, t("page-review-about")),
      h(
        "button",
        { type: "button", class: "button primary big", onclick: () => picker.click() },
        icon("upload"),
        t("page-review-open"),
      ),
      picker,
      h("p", { class: "muted" }, t("page-review-drop")),
    ),
  );
}

/** @param {...HTMLElement} parts */
function show(...parts) {
  leaving.abort();
  fill(main, parts);
  if (loading) main.querySelector("h1")?.focus({ preventScroll: true });
}
