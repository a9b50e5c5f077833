/** The standings, as a table. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {import("../lib/wire.js").Standings} standings */
export function standingsTable({ games, players }) {
  if (!players.length) return h("p", { class: "notice" }, t("page-games-only-bots"));
  const anyClaims = players.some((row) => row.claims_right || row.claims_wrong);
  const all = /** @type {const} */ ([
    ["rating", t("page-games-column-rating")],
    ["games", t("page-games-column-games")],
    ["wins", t("page-games-column-wins")],
    ["claims_right", t("page-games-column-claims-right")],
    ["claims_wrong", t("page-games-column-claims-wrong")],
  ]);
  const columns = anyClaims ? all : all.slice(0, 3);
  const headings = [t("page-games-column-name"), ...columns.map(([, heading]) => heading)];
  const rows = players.map((row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, row.name)),
      columns.map(([name]) => h("td", {}, row[name])),
    ),
  );
  const table = h(
    "table",
    { class: "figures" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, h("span", {}, heading))),
      ),
    ),
    h("tbody", {}, rows),
  );
  return h(
    "section",
    { class: "panel stack season" },
    h("h2", { id: "season-title" }, t("page-games-after", { count: games })),
    h(
      "div",
      { class: "wide", tabindex: 0, role: "group", "aria-labelledby": "season-title" },
      table,
    ),
    h("p", { class: "muted" }, t("page-games-on-ratings")),
  );
}
