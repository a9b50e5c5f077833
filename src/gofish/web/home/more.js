/** A quiet row of links to the pages that aren't a game. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { knownTables } from "../lib/storage.js";

export function morePages() {
  return h(
    "nav",
    { class: "more", "aria-label": t("page-pages") },
    h("a", { href: "learn/" }, t("learn-title")),
    h("a", { href: "puzzles/" }, t("page-puzzles")),
    h("a", { href: "games/" }, t("page-games")),
    knownTables().some(({ report }) => report) &&
      h("a", { href: "recall/" }, t("page-recall-reports")),
    h("a", { href: "class/" }, t("home-teachers")),
  );
}
