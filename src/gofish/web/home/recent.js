/** The way back to tables where this device has a place. */

import { icon } from "../art/icons.js";
import { tableAddress } from "../lib/address.js";
import { dateAndTime } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";
import { knownTables } from "../lib/table-keys.js";

const ALWAYS_SHOWN = 2;

/** @param {import("../lib/wire.js").Catalogue} catalogue */
export function recentTables({ presets }) {
  const tables = knownTables().filter((table) => table.title);
  const links = tables.map(({ code, title, preset }) => {
    const game = presets.find(({ name }) => name === preset)?.title ?? title;
    const label = t("home-back-to", { game, code });
    return linkTo(tableAddress(code), { class: "button small" }, icon("again"), label);
  });
  const earlier = tables
    .map(({ seen }, place) => h("li", {}, links[place], seen ? dateAndTime(seen) : null))
    .slice(ALWAYS_SHOWN);
  return (
    links.length > 0 &&
    h(
      "nav",
      { class: "row recent", "aria-label": t("home-tables") },
      links.slice(0, ALWAYS_SHOWN),
      earlier.length > 0 &&
        h("details", {}, h("summary", {}, t("home-earlier")), h("ul", { class: "plain" }, earlier)),
    )
  );
}
