/** The pupils and their tables, as the teacher sees them. A tap picks a pupil, to move or rename. */

import { icon } from "../art/icons.js";
import { button, iconButton } from "../lib/controls.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notes, t } from "../lib/messages.js";
import { named } from "./parts.js";

/**
 * @import { ClassGame, ListedPupil, LiveSeat, LiveTable } from "../lib/wire.js"
 * @import { TeacherView } from "./teacher.js"
 */

/** @param {TeacherView} view */
export function withoutTable(view) {
  const { about, live } = view;
  const pupils = live.pupils.filter(({ table }) => table === null);
  if (!live.pupils.length) return h("p", { class: "notice" }, t("class-nobody"));
  const isPlanned = live.automatic && about.stage === "waiting";
  return (
    pupils.length > 0 &&
    h(
      "section",
      { class: "panel stack unplaced" },
      h("h2", {}, t("class-without-table", { count: pupils.length })),
      h(
        "ul",
        { class: "plain" },
        pupils.map((pupil) => pupilRow(view, pupil)),
      ),
      h("p", { class: "muted" }, isPlanned ? t("class-will-be-grouped") : t("class-how-to-group")),
    )
  );
}

/** @param {TeacherView} view */
export function tables(view) {
  const cards = view.live.tables.map((table) => tableCard(view, table));
  return h("div", { class: "class-tables" }, cards);
}

/**
 * @param {TeacherView} view
 * @param {number} table
 */
export async function movePicked({ state, send, set }, table) {
  for (const id of state.picked) await send("PATCH", `/pupils/${id}`, { table });
  set({ picked: [] });
}

/**
 * @param {TeacherView} view
 * @param {LiveTable} table
 */
function tableCard(view, { number, status, game, played, progress, seats }) {
  const { state, live, send } = view;
  const group = live.pupils.filter(({ table }) => table === number);
  const rows = seats.map((seat) => {
    const pupil = group.find(({ id }) => id === seat.pupil);
    return pupil ? pupilRow(view, pupil, seat) : botRow(seat);
  });
  const standing = group.filter(({ id }) => !seats.some((seat) => seat.pupil === id));
  const staying = group.filter(({ id }) => !state.picked.includes(id));
  const isTarget = state.picked.some((id) => !group.some((pupil) => pupil.id === id));
  const hasRoom = staying.length + state.picked.length <= live.most_per_table;
  const name = t("table-in-class", { number });
  const dealAgain = async () => {
    const label = t("class-deal-again", { number });
    if (!(await confirmed(label, t("class-deal-again-detail"), t("class-deal")))) return;
    await send("POST", `/tables/${number}/deal`, { game });
  };
  const count = t("class-game-number", { number: played + 1 });
  const needsHelp = seats.some((seat) => seat.stuck);
  return h(
    "section",
    { class: ["class-table", status, needsHelp && "needs-help"], "data-key": name },
    h(
      "div",
      { class: "class-table-top" },
      h("h2", {}, name),
      status !== "waiting" && [
        h("span", { class: "muted" }, status === "over" ? t("class-finished") : count),
        iconButton("again", t("class-deal-again", { number }), dealAgain),
      ],
    ),
    status !== "waiting" && h("progress", { value: progress, max: 1, "aria-label": count }),
    h(
      "ul",
      { class: "plain" },
      rows,
      standing.map((pupil) => pupilRow(view, pupil)),
    ),
    isTarget &&
      hasRoom &&
      button(t("class-move-to", { number }), () => movePicked(view, number), {
        look: "small sunny",
      }),
  );
}

/**
 * @param {TeacherView} view
 * @param {ListedPupil} pupil
 * @param {LiveSeat} [seat]
 */
function pupilRow({ state: { picked }, about, set }, pupil, seat) {
  const isPicked = picked.includes(pupil.id);
  const onclick = () =>
    set({ picked: isPicked ? picked.filter((id) => id !== pupil.id) : [...picked, pupil.id] });
  const isInPlay = about.stage === "playing" || about.stage === "paused";
  const away = seat?.stand_in ? t("class-away-bot") : t("table-away");
  const waits = isInPlay && pupil.table !== null && !pupil.seated && t("class-next-game");
  const note = pupil.here ? (seat?.stuck ? t("class-stuck") : waits) : away;
  const looks = ["class-seat", !pupil.here && "away", seat?.stuck && "stuck"];
  return h(
    "li",
    { "data-key": pupil.id },
    h(
      "button",
      { type: "button", class: looks, "aria-pressed": isPicked, onclick },
      named(pupil),
      note && h("span", { class: "chip" }, note),
      seat && standing(seat),
    ),
  );
}

/** @param {LiveSeat} seat */
function botRow(seat) {
  return h("li", { class: "class-seat bot" }, named(seat), standing(seat));
}

/** @param {Pick<LiveSeat, "score" | "won"> & { on_turn?: boolean }} seat */
function standing({ score, won, on_turn: onTurn }) {
  /** @type {(name: "play" | "crown", label: string) => HTMLElement} */
  const sign = (name, label) => h("span", { role: "img", "aria-label": label }, icon(name));
  return h(
    "b",
    { class: "class-score" },
    onTurn && sign("play", t("class-on-turn")),
    won && sign("crown", t("class-won")),
    h("span", { class: "visually-hidden" }, t("ending-score")),
    score,
  );
}

/** @param {TeacherView} view */
export function results(view) {
  const { games } = view.live;
  if (!games.length) return h("p", { class: "notice" }, t("class-no-games"));
  const cards = games.map((game, place) => {
    const earlier = games.slice(0, place).filter(({ number }) => number === game.number);
    return resultCard(view, game, earlier.length + 1);
  });
  return h("div", { class: "class-tables" }, cards);
}

/**
 * @param {TeacherView} view
 * @param {ClassGame} result
 * @param {number} count
 */
function resultCard({ live }, { number, table, game, finished, pupils, scores, winners }, count) {
  const rows = pupils.map((id, seat) => {
    const nameless = id ? { name: "…", picture: null } : { name: t("setup-bot"), picture: "🤖" };
    const who = live.pupils.find((pupil) => pupil.id === id) ?? nameless;
    const score = standing({ score: scores[seat], won: winners.includes(seat) });
    return h("li", { class: ["class-seat", !id && "bot"] }, named(who), score);
  });
  const facts = [t("class-game-number", { number: count }), !finished && t("class-as-it-stood")];
  return h(
    "section",
    { class: "class-table result" },
    h(
      "div",
      { class: "class-table-top" },
      h("h2", {}, t("table-in-class", { number })),
      h("a", { href: `review/?table=${table}&game=${game}` }, t("page-review")),
    ),
    h("p", { class: "muted" }, notes(facts)),
    h("ul", { class: "plain" }, rows),
  );
}
