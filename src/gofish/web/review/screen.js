/** One game's review: which move is shown, through whose eyes, and the parts that follow them. */

import { icon } from "../art/icons.js";
import { tableAddress } from "../lib/address.js";
import { DeckArt } from "../lib/cards.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { photoIds } from "../library/photos.js";
import { recordFile } from "../library/records.js";
import { offerDealAgain } from "./again.js";
import { scoreChart } from "./chart.js";
import { controls } from "./controls.js";
import { seatRows } from "./hands.js";
import { addressed, notedAt, sees, wording } from "./model.js";
import { playersMoments } from "./moments.js";
import { movePanel } from "./move.js";
import { playerReports } from "./players.js";

/**
 * @import { Catalogue, Deck, Review, Step } from "../lib/wire.js"
 * @import { Eyes } from "./model.js"
 */

/**
 * @typedef {object} Origin
 * @property {Blob} record
 * @property {string | null} code the table that the game was played at, if known
 * @property {number} seat where this device sat there; NaN if nowhere
 * @property {AbortSignal} signal fires when the review is put away
 */

// Safari throws if the address is changed too often, as dragging the slider would.
const ADDRESS_DELAY_MS = 300;

/**
 * @param {Review} review
 * @param {Catalogue} catalogue
 * @param {Origin} origin
 */
export function reviewScreen(review, catalogue, origin) {
  const { teams } = catalogue;
  const art = new DeckArt(/** @type {Deck} */ (review.rules.deck), review.rules);
  const last = review.steps.length - 1;
  /** @type {Eyes} */
  let eyes = null;
  let at = 0;
  let addressTimer = 0;
  let begun = false;

  const move = movePanel(review);
  const hands = h("div", { class: ["hands", review.players.length > 3 && "many"] });
  const reports = h("div", { class: "reports" });
  const moments = h("div");
  const announcer = h("p", { class: "visually-hidden", role: "status" });
  const chart = scoreChart(review, teams, (number) => bar.jump(number));
  const bar = controls(last, go, origin.signal);

  /** @param {number} number */
  function go(number) {
    at = number;
    draw();
    if (!begun) makeRoom();
    begun = true;
    announcer.textContent = spoken(review, currentStep(), eyes);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => {
      if (!origin.signal.aborted)
        history.replaceState(
          history.state,
          "",
          `${location.pathname}${location.search}#move-${at}`,
        );
    }, ADDRESS_DELAY_MS);
  }

  /** The opening has been read by now, and it keeps the cards out of sight. */
  function makeRoom() {
    const hidden = hands.getBoundingClientRect().bottom > bar.element.getBoundingClientRect().top;
    if (hidden && move.element.getBoundingClientRect().top > 0) move.element.scrollIntoView();
  }

  function currentStep() {
    return /** @type {Step} */ (review.steps[at]);
  }

  function draw() {
    const step = currentStep();
    const later = review.findings.find((each) => each.step > at && sees(eyes, each.seat));
    move.show(step, eyes);
    fill(hands, seatRows(review, teams, art, step, eyes, origin.seat));
    chart.show(at);
    bar.show(step, later?.step ?? null);
  }

  function drawReports() {
    const open = (/** @type {number} */ number) => {
      bar.jump(number);
      move.focus();
    };
    fill(moments, playersMoments(review, teams, eyes, origin.seat, open));
    fill(reports, playerReports(review, teams, eyes, origin.seat, open));
  }

  const chooser = eyesChooser(review, (chosen) => {
    eyes = chosen;
    announcer.textContent = "";
    const before = chooser.getBoundingClientRect().top;
    draw();
    drawReports();
    // The moments above it have grown or shrunk, and it should stay under the finger.
    scrollBy(0, chooser.getBoundingClientRect().top - before);
  });
  at = Math.min(last, Number(/^#move-(\d+)$/.exec(location.hash)?.[1] ?? 0));
  draw();
  drawReports();
  // A link to a move opens at that move, once these parts are on the page.
  if (at) queueMicrotask(makeRoom);

  return [
    headline(review, catalogue, origin),
    h(
      "section",
      {
        class: "panel moments",
        "aria-labelledby": "moments-title",
        hidden: !review.moments.length,
      },
      h("h2", { id: "moments-title" }, t("page-review-moments")),
      h("p", { class: "muted" }, t("page-review-on-moments")),
      moments,
    ),
    h(
      "div",
      { class: "stage" },
      move.element,
      h(
        "section",
        { class: "panel stack cards", "aria-labelledby": "hands-title" },
        h(
          "div",
          { class: "row spread" },
          h("h2", { id: "hands-title" }, t("page-review-cards")),
          chooser,
        ),
        hands,
      ),
      move.cluesElement,
      chart.element,
      bar.element,
      announcer,
    ),
    h(
      "section",
      { class: "stack", "aria-labelledby": "players-title" },
      h("h2", { id: "players-title" }, t("page-review-players")),
      h(
        "p",
        { class: "muted" },
        t("page-review-on-mistakes"),
        review.players.some((player) => player.bot) && [" ", t("page-review-on-bots")],
      ),
      reports,
    ),
  ];
}

/**
 * @param {Review} review
 * @param {Catalogue} catalogue
 * @param {Origin} origin
 */
function headline(review, catalogue, { record, code, seat }) {
  const file = code ? `gofish-${code.toUpperCase()}.json` : "gofish-game.json";
  const hasPhotos = photoIds(/** @type {Deck} */ (review.rules.deck)).length > 0;
  const keep = async () =>
    download(file, hasPhotos ? await recordFile(JSON.parse(await record.text())) : record);
  const again = () => offerDealAgain(review, catalogue, record, seat);
  return h(
    "div",
    { class: "headline" },
    h(
      "div",
      {},
      h("h1", { tabindex: -1 }, t("page-review-heading", { game: review.title })),
      h("p", { class: "outcome" }, t("sentences", { sentences: review.result })),
      review.notes.map((note) => h("p", { class: "muted" }, note)),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "button",
        { type: "button", class: "button small sunny", onclick: again },
        icon("again"),
        t("page-review-again"),
      ),
      h(
        "button",
        { type: "button", class: "button small", onclick: keep },
        icon("download"),
        t("page-review-save"),
      ),
      code &&
        h(
          "a",
          { class: "button small", href: tableAddress(code) },
          icon("back"),
          t("page-review-back"),
        ),
    ),
  );
}

/**
 * @param {Review} review
 * @param {(eyes: Eyes) => void} choose
 */
function eyesChooser(review, choose) {
  const select = h(
    "select",
    {
      "aria-label": t("page-review-view"),
      onchange: () => choose(select.value ? Number(select.value) : null),
    },
    h("option", { value: "" }, t("page-review-view-all")),
    review.players.map((player) =>
      h("option", { value: player.seat }, t("page-review-view-of", addressed(player))),
    ),
  );
  return h("div", { class: "eyes" }, icon("eye"), select);
}

/**
 * A step for a screen reader.
 * @param {Review} review
 * @param {Step} step
 * @param {Eyes} eyes
 */
function spoken(review, step, eyes) {
  const talk = step.lines.map((line) => {
    const [name, text] = [review.players[line.speaker ?? -1]?.name, wording(line, eyes)];
    return name ? t("page-review-spoken-line", { name, text }) : text;
  });
  const found = [
    ...notedAt(review.moments, step, eyes).map(({ title }) => ({ mistake: false, title })),
    ...notedAt(review.findings, step, eyes),
  ].map(({ mistake, title }) => t("page-review-spoken-finding", { mistake, title }));
  const number = step.number ? [t("page-review-spoken-move", { move: step.number })] : [];
  return t("sentences", { sentences: [...number, ...talk, ...found] });
}
