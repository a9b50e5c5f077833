/** Where things go: the bar along the top, and the players round the pond. */

import { heading, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { whenHeld } from "../lib/taps.js";
import { isHeardOnce } from "../state/showing.js";
import { pond } from "./pond.js";
import { seat } from "./seat.js";
import { spotlight } from "./spotlight.js";

/** @import { GameView } from "../room/view.js" */

/** @param {GameView} view */
export function tableBar({ state, model, act, open }) {
  const { table, rules, you } = model;
  const { muted } = state.preferences;
  const forChildren = table.settings.small_children;
  const labels = [
    table.class_table && t("table-in-class", { number: table.class_table }),
    table.known_deal && t("setting-known-deal"),
    table.settings.open_hands && t("setting-open"),
    you.seat === null && t("table-watching"),
  ];
  const menu = () => open({ kind: "menu" });
  const mute = () => act({ type: "prefer", changes: { muted: !muted } });
  return h(
    "div",
    { class: "table-bar" },
    iconButton("menu", t("table-menu"), menu, forChildren ? whenHeld(menu) : {}),
    h(
      "div",
      { class: "table-title" },
      heading(rules.title),
      labels.map((label) => label && h("span", { class: "chip" }, label)),
    ),
    you.reactions.length > 0 &&
      iconButton("smile", t("react-title"), () => open({ kind: "reactions" })),
    !forChildren &&
      !isHeardOnce(table.settings) &&
      iconButton("history", t("history-title"), () => open({ kind: "history" })),
    !forChildren && iconButton("rules", t("lobby-rules"), () => open({ kind: "rules" })),
    iconButton(muted ? "muted" : "sound", t("table-mute"), mute, {
      "aria-pressed": muted,
      ...(forChildren ? whenHeld(mute) : {}),
    }),
  );
}

/**
 * The others sit round the pond in playing order, from your left to your right.
 * @param {GameView} view
 */
export function tableStage(view) {
  const { table, you } = view.model;
  const size = table.seats.length;
  const around = table.seats
    .slice(1)
    .map((_, step) => seat(view, ((you.seat ?? 0) + step + 1) % size));
  const banks = Object.entries(horseshoe(around.length)).map(([side, count]) =>
    h("div", { class: `bank ${side}` }, around.splice(0, count)),
  );
  return h(
    "div",
    { class: "stage", role: "group", "aria-label": t("table-label") },
    banks,
    you.seat === null && h("div", { class: "bank near" }, seat(view, 0)),
    pond(view),
    spotlight(view),
  );
}

/**
 * How many of the other players sit to the left, across and to the right.
 * @param {number} others
 */
function horseshoe(others) {
  const side = others < 3 ? 0 : others < 6 ? 1 : 2;
  return { left: side, across: others - 2 * side, right: side };
}
