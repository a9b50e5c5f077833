/** The page "Your games": those that this device keeps, and the standings that they add up to. */

import { icon } from "../art/icons.js";
import { mascot } from "../art/mascot.js";
import { api, messageOf } from "../lib/api.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { button, heading, selectField } from "../lib/controls.js";
import { StorageError } from "../lib/database.js";
import { dayOf } from "../lib/dates.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { onFilesDropped } from "../lib/files.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { morph } from "../lib/morph.js";
import { startPage } from "../lib/start.js";
import { addFiles, saveAll } from "./files.js";
import { fetchMissedGames } from "./keeping.js";
import { forgetGames, keptGames } from "./kept.js";
import { gameItem } from "./list.js";
import { bringUpToDate, withResults } from "./results.js";
import { standingsTable } from "./standings.js";

/**
 * @import { Standings } from "../lib/wire.js"
 * @import { KeptGame } from "./kept.js"
 * @import { KnownGame } from "./results.js"
 */

const AT_A_TIME = 24;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const query = new URLSearchParams(location.search);
const state = {
  /** @type {KeptGame[]} */
  kept: [],
  /** @type {Standings | null} */
  standings: null,
  // These three are in the address too, so that they outlast a reload or a look at a review.
  showsStandings: query.has("standings"),
  // One game stands for all that have its title, which changes with the language.
  like: query.get("like") ?? "",
  since: query.get("since") ?? "",
  shown: AT_A_TIME,
  isBusy: true,
  news: "",
  /** @type {string[]} */
  problems: [],
};
let queue = Promise.resolve();

await startPage();
document.title = t("page-games-tab");
document.body.prepend(pageHeader());
onFilesDropped(add);
await work(bringUpToDate);
const offered = await fetchCatalogue().catch(() => null);
if (offered && (await fetchMissedGames(offered.limits.expiry_days))) work(bringUpToDate);

/** @param {Partial<typeof state>} changes */
function show(changes) {
  Object.assign(state, changes);
  morph(main, screen());
}

/**
 * Do one thing at a time, and then show what is kept, even if it failed.
 * @param {() => unknown} task
 */
function work(task) {
  /** @param {unknown} error */
  const complain = (error) => {
    const why =
      error instanceof StorageError ? t(`page-games-storage-${error.fault}`) : messageOf(error);
    state.problems = [...new Set([...state.problems, why])];
  };
  queue = queue.then(async () => {
    show({ isBusy: true, problems: [] });
    await (async () => task())().catch(complain);
    await reload().catch(complain);
    show({ isBusy: false });
  });
  return queue;
}

async function reload() {
  [state.kept, state.standings] = [await keptGames(), null];
  const results = chosenGames().map(({ result }) => result);
  if (state.showsStandings && results.length) {
    state.standings = await api("api/standings", { body: { results } });
  }
}

function chosenTitle() {
  return state.kept.find(({ result }) => result?.id === state.like)?.result?.title ?? "";
}

function chosenGames() {
  const wanted = chosenTitle();
  return withResults(state.kept).filter(
    ({ result: { title, date } }) =>
      (!wanted || title === wanted) &&
      (!state.since || (date !== null && dayOf(new Date(date)) >= state.since)),
  );
}

/** @param {Partial<Pick<typeof state, "showsStandings" | "like" | "since">>} changes */
function choose(changes) {
  show({ ...changes, shown: AT_A_TIME, news: "" });
  const parts = {
    standings: state.showsStandings ? "yes" : "",
    like: state.like,
    since: state.since,
  };
  const search = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
  history.replaceState(null, "", `games/?${search}`.replace(/\?$/, ""));
  return work(() => undefined);
}

/** @param {File[]} files */
function add(files) {
  if (!files.length) return;
  work(async () => {
    const { added, repeats, problems } = await addFiles(files);
    const news = [t("page-games-added", { count: added })];
    if (repeats) news.push(t("page-games-repeats", { count: repeats }));
    Object.assign(state, { news: t("sentences", { sentences: news }), problems });
    navigator.storage?.persist?.();
  });
}

/** @param {KnownGame} game */
async function remove({ id }) {
  const words = [t("page-games-remove-title"), t("page-games-remove-text")];
  if (!(await confirmed(words[0], words[1], t("page-games-remove-yes")))) return;
  state.news = "";
  await work(() => forgetGames([id]));
  main.querySelector("h1")?.focus({ preventScroll: true });
}

function screen() {
  const { kept, isBusy, problems } = state;
  return [
    h("div", { class: "row spread" }, heading(t("page-games")), fileButtons()),
    h("p", { class: "notice good", role: "status" }, state.news || null),
    h(
      "div",
      { class: "notice bad", role: "alert" },
      problems.map((problem) => h("p", {}, problem)),
    ),
    h(
      "div",
      { class: "stack", "aria-busy": isBusy },
      kept.length ? [choices(), chosen()] : !isBusy && !problems.length && nothingYet(),
      isBusy && !kept.length && h("p", { class: "muted" }, t("page-games-loading")),
    ),
    h("p", { class: "muted" }, t("page-games-about")),
    h("p", {}, h("a", { href: "review/" }, t("page-games-review-file"))),
  ];
}

function fileButtons() {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    add([...(target.files ?? [])]);
    target.value = "";
  };
  const accept = ".json,application/json";
  const pick = () => document.getElementById("picker")?.click();
  return h(
    "div",
    { class: "row" },
    h("input", { id: "picker", type: "file", accept, multiple: true, hidden: true, onchange }),
    button(t("page-games-add"), pick, { look: "small", icon: "upload" }),
    state.kept.length > 0 &&
      button(t("page-games-save-all"), () => saveAll(state.kept), {
        look: "small",
        icon: "download",
      }),
  );
}

function nothingYet() {
  return h(
    "div",
    { class: "nothing-yet" },
    mascot(),
    h("p", {}, t("page-games-none")),
    h("a", { class: "button primary", href: "./" }, icon("play"), t("page-games-play")),
  );
}

function choices() {
  const ids = new Map(withResults(state.kept).map(({ result }) => [result.title, result.id]));
  const titles = ["", ...[...ids.keys()].sort()];
  const games = titles.map((value) => ({ value, label: value || t("page-games-all") }));
  /** @type {(label: string, showsStandings: boolean) => HTMLElement} */
  const tab = (label, showsStandings) =>
    button(label, () => choose({ showsStandings }), {
      "aria-pressed": state.showsStandings === showsStandings,
    });
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => choose({ since: target.value });
  return h(
    "div",
    { class: "choices" },
    h(
      "div",
      { class: "tabs" },
      tab(t("page-games-list"), false),
      tab(t("page-games-standings"), true),
    ),
    selectField(t("page-games-game"), games, chosenTitle(), (title) =>
      choose({ like: ids.get(title) ?? "" }),
    ),
    h(
      "label",
      { class: "field" },
      t("page-games-since"),
      h("input", { type: "date", value: state.since, onchange }),
    ),
  );
}

function chosen() {
  const games = chosenGames();
  if (!games.length) {
    return !state.problems.length && h("p", { class: "notice" }, t("page-games-none-match"));
  }
  if (state.showsStandings) return state.standings && standingsTable(state.standings);
  const more = () => show({ shown: state.shown + AT_A_TIME });
  return h(
    "div",
    { class: "stack" },
    h(
      "ul",
      { class: "plain games" },
      games.slice(0, state.shown).map((game) => gameItem(game, () => remove(game))),
    ),
    games.length > state.shown && button(t("page-games-more"), more, { icon: "down" }),
  );
}
