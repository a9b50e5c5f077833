/** A deck's cards as they will print, with the choice of paper and backs. */

import { icon } from "../art/icons.js";
import { api } from "../lib/api.js";
import { button, guarded, heading, selectField, toggle } from "../lib/controls.js";
import { h, setText } from "../lib/dom.js";
import { download, fileName } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";
import { photoFiles, photoIds, photoUrl } from "../library/photos.js";
import { papersView } from "./papers.js";
import { remedies, setupAddress } from "./problems.js";

/** @import { Catalogue, Checked, Deck, Setup, SetupProblem, SheetData } from "../lib/wire.js" */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

function backLink() {
  return h("a", { class: "back", href: "decks/" }, icon("back"), t("page-decks-back"));
}

/**
 * @param {Catalogue} catalogue
 * @param {Setup} setup
 */
export async function printPage(catalogue, setup) {
  const { preset, rules } = setup;
  const deck = /** @type {Deck | string | undefined} */ (rules?.deck);
  const photos = await photoFiles(typeof deck === "object" ? photoIds(deck) : []);
  const usual = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const wanted = load("printing", { paper: usual, backs: false });
  const title = heading("");
  const advice = h("p", { class: "muted", role: "status" });
  const papers = papersView();
  let latest = Promise.resolve(/** @type {SheetData | null} */ (null));
  let shown = Promise.resolve();

  /** @param {Partial<typeof wanted>} changes */
  async function lay(changes) {
    save("printing", Object.assign(wanted, changes));
    /** @type {Promise<SheetData>} */
    const asked = api("api/decks/sheet", { body: { preset, rules, ...wanted } });
    latest = asked;
    const sheet = await asked;
    if (latest !== asked) return;
    document.title = t("page-decks-print-title", { name: sheet.name });
    setText(title, t("page-decks-print-heading", { name: sheet.name }));
    setText(advice, sheet.advice);
    // Not awaited: the first sheet comes before its place is in the page.
    const style = sheet.style + photoRules(photos, (id) => photoUrl(id) ?? "");
    shown = guarded(() => papers.show({ ...sheet, style }))();
  }

  async function print() {
    await latest;
    await shown;
    // A background that isn't decoded yet would print blank.
    await Promise.allSettled(
      Object.keys(photos).map((id) => h("img", { src: photoUrl(id) }).decode()),
    );
    window.print();
  }

  async function keep() {
    const sheet = await latest;
    if (!sheet) return;
    const name = fileName(t("page-decks-file-cards", { name: fileName(sheet.name) }));
    const rules = photoRules(photos, (id) => `data:image/jpeg;base64,${photos[id]}`);
    const html = sheet.html.replace("</style>", () => `${rules}</style>`);
    download(`${name}.html`, new Blob([html], { type: "text/html" }));
  }

  try {
    await lay({});
  } catch (error) {
    // The sheet's refusal doesn't say which choices clash, but the check's does.
    /** @type {Checked} */
    const checked = await api("api/setups/check", { body: { preset, rules } });
    if (checked.ok) throw error;
    return refusal(checked.problem, catalogue, { ...setup, seats: null });
  }

  const sizes = [
    { value: "a4", label: t("page-decks-paper-a4") },
    { value: "letter", label: t("page-decks-paper-letter") },
  ];
  const controls = h(
    "div",
    { class: "panel stack" },
    selectField(t("page-decks-paper"), sizes, wanted.paper, (paper) => lay({ paper })),
    toggle(t("page-decks-backs"), t("page-decks-backs-detail"), wanted.backs, (backs) =>
      guarded(() => lay({ backs }))(),
    ),
    advice,
    button(t("page-decks-print"), print, { look: "primary big", icon: "print" }),
    button(t("page-decks-download-sheet"), keep, { icon: "download" }),
  );
  return [
    h("div", { class: "intro" }, backLink(), title),
    h("div", { class: "beside" }, controls, papers.element),
  ];
}

/**
 * @param {SetupProblem} problem
 * @param {Catalogue} catalogue
 * @param {Setup} setup
 */
function refusal(problem, catalogue, setup) {
  const { text, buttons } = remedies(problem, catalogue, setup, (rules) => {
    save("handover", { ...setup, rules });
    location.reload();
  });
  return [
    h("div", { class: "intro" }, backLink(), heading(t("page-decks-unprintable"))),
    h("p", { class: "notice bad", role: "alert" }, text),
    h(
      "div",
      { class: "row" },
      buttons,
      h("a", { href: setupAddress(setup) }, t("page-decks-change-rules")),
    ),
  ];
}

/**
 * The sheet is laid out without the photos' files, which needn't leave this device.
 * @param {Record<string, string>} photos
 * @param {(id: string) => string} addressOf
 */
function photoRules(photos, addressOf) {
  const rule = (/** @type {string} */ id) =>
    `.photo-${id} { background-image: url("${addressOf(id)}") }\n`;
  return Object.keys(photos).map(rule).join("");
}
