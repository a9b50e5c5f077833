/** The end of a game: who won and why, the running score, and what to do next. */

import { icon } from "../art/icons.js";
import { realGameButton, waysFromTutorial } from "../learn/onward.js";
import { avatar, button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";
import { whenHeld } from "../lib/taps.js";
import { reportLinks } from "../recall/links.js";
import { mayAskForSeat } from "../room/players.js";
import { peopleHere } from "../state/device.js";
import { labelOf, nameOf, voidFamilies } from "../state/model.js";
import { isShowOf } from "../state/show.js";
import { teamChip, withWorth } from "./teams.js";

/** @import { GameView } from "../room/view.js" */

// The game ends under a finger that may still be tapping, and a small child taps for longer.
const SETTLES_MS = { usual: 900, forChildren: 2500 };

/** @param {GameView} view */
export function ending(view) {
  const { model, show, open } = view;
  const { winners, result } = show.scene.position;
  const forChildren = model.table.settings.small_children;
  // A game that stops with cards still in play needs a reason.
  const early = model.events.find((event) => event.type === "end" && event.reason !== "all-books");
  const crowned = winners.map((seat) =>
    h("span", { class: "winner" }, icon("crown"), avatar(model.table.seats[seat].picture)),
  );
  const podium = h(
    "div",
    { class: "podium" },
    h("div", { class: "winners", style: { "--winners": crowned.length } }, crowned),
    h("h2", { tabindex: -1, autofocus: true }, headline(view)),
    h(
      "div",
      { class: "why" },
      [...result, ...(early?.lines ?? [])].map((line) => h("p", {}, line.text)),
    ),
  );
  const more = () => open({ kind: "grown-ups" });
  return h(
    "div",
    { class: "ending", "data-settles": forChildren ? SETTLES_MS.forChildren : SETTLES_MS.usual },
    podium,
    h(
      "div",
      { class: "panel" },
      h("ol", { class: "plain standings" }, standings(view)),
      h("div", { class: "next" }, next(view)),
      !model.table.class_table &&
        (forChildren
          ? button(t("ending-grown-ups"), more, {
              look: "small grown-ups",
              icon: "lock",
              ...whenHeld(more),
            })
          : otherWays(view)),
    ),
  );
}

/** @param {GameView} view */
export function grownUpsSheet(view) {
  return { title: t("ending-grown-ups"), body: otherWays(view) };
}

/** @param {GameView} view */
function headline({ state, model, show }) {
  const { winners, scores } = show.scene.position;
  const isOwn = winners.includes(model.you.seat ?? -1) && peopleHere(state).length < 2;
  const { team } = model.table.seats[winners[0]];
  if (winners.length === scores.length) return t("ending-tie");
  if (team !== null) return isOwn ? t("ending-your-team") : t("ending-team", { team });
  if (winners.length > 1) return isOwn ? t("ending-you-share") : t("ending-shared");
  return isOwn ? t("ending-you") : t("ending-name", { name: nameOf(model, winners[0]) });
}

/** @param {GameView} view */
function standings(view) {
  const { model, show } = view;
  const { position } = show.scene;
  const { seats, games_played: played } = model.table;
  const won = (/** @type {number} */ seat) => Number(position.winners.includes(seat));
  const all = seats.map((_, number) => number);
  const sides = model.rules.options.teams ? [0, 1] : [...all];
  sides.sort((a, b) => won(b) - won(a) || position.scores[b] - position.scores[a]);
  const rows = sides.map((number) => {
    const { team, picture } = seats[number];
    const members = team === null ? [number] : all.filter((each) => seats[each].team === team);
    const records = members.map((each) => {
      const { wins, games, points } = seats[each];
      const record = t("ending-record", { wins, games, points });
      return h(
        "span",
        { class: "muted" },
        team === null ? record : t("table-said", { name: labelOf(model, each), text: record }),
      );
    });
    const names = listed(members.map((each) => labelOf(model, each)));
    return h(
      "li",
      { class: won(number) ? "won" : null },
      team === null && avatar(picture),
      h(
        "div",
        { class: "who" },
        team !== null && teamChip(team),
        h("b", {}, names, won(number) > 0 && icon("crown")),
        played > 1 && records,
      ),
      h(
        "b",
        { class: "score" },
        h("span", { class: "visually-hidden" }, t("ending-score"), " "),
        position.scores[number],
      ),
      books(view, position.books[number]),
    );
  });
  const unscored = voidFamilies(model.rules, position);
  const nobody = h(
    "li",
    {},
    h("span", { class: "who muted" }, t("players-void")),
    books(view, unscored),
  );
  return unscored.length ? [...rows, nobody] : rows;
}

/**
 * @param {GameView} view
 * @param {string[]} ids
 */
function books({ art, model }, ids) {
  return h(
    "span",
    { class: "books" },
    ids.map((id) => withWorth(model.rules, id, art.book(id))),
  );
}

/** @param {GameView} view */
function next(view) {
  const { state, model, show, send, open } = view;
  if (model.table.tutorial) return realGameButton(model.table.tutorial, "primary big");
  if (state.model && !isShowOf(show, state.model)) {
    const label = state.model.state ? t("ending-next-game") : t("ending-to-lobby");
    return button(label, () => view.act({ type: "skip-result" }), {
      look: "primary big",
      icon: "play",
    });
  }
  if (model.table.class_table) return h("p", { class: "muted" }, t("ending-in-class"));
  if (model.you.host) {
    return button(t("ending-again"), () => send({ type: "rematch" }), {
      look: "primary big again",
      icon: "again",
    });
  }
  if (mayAskForSeat(view)) {
    return button(t("join-queue"), () => open({ kind: "profile", purpose: "queue" }), {
      look: "primary big",
    });
  }
  const host = model.table.seats.find((each) => each.host)?.name;
  return h(
    "p",
    { class: "muted" },
    host ? t("ending-name-deals", { name: host }) : t("ending-host-deals"),
  );
}

/** @param {GameView} view */
function otherWays(view) {
  const { model, send } = view;
  const { table, you } = model;
  if (table.tutorial) return h("div", { class: "menu-items" }, waysFromTutorial(table.tutorial));
  const { code, game } = table;
  // The review calls this seat "you", which on a shared device is nobody in particular.
  const isAlone = you.seat !== null && peopleHere(view.state).length < 2;
  const review = `review/?table=${code}&game=${game}${isAlone ? `&seat=${you.seat}` : ""}`;
  return h(
    "div",
    { class: "menu-items" },
    reportLinks(view),
    h(
      "a",
      { class: "button", href: review, "data-key": "review" },
      icon("search"),
      t("ending-review"),
    ),
    you.host && button(t("ending-change"), () => send({ type: "lobby" }), { icon: "settings" }),
    button(t("ending-download"), () => send({ type: "record", game }), { icon: "download" }),
    linkTo("./", { class: "button", "data-key": "home" }, icon("home"), t("page-front")),
  );
}
