/** A quiet row of links to the pages that aren't a game. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { knownTables } from "../lib/table-keys.js";

const learnLink = () => h("a", { href: "learn/" }, t("learn-title"));
const hasPlayed = () => knownTables().some(({ title }) => title);

/** A newcomer finds it beside "Play now", where anyone else has the way back to their tables. */
export function wayToLearn() {
  return !hasPlayed() && h("p", { class: "more first-time" }, learnLink());
}

export function morePages() {
  return h(
    "nav",
    { class: "more", "aria-label": t("page-pages") },
    hasPlayed() && learnLink(),
    h("a", { href: "puzzles/" }, t("page-puzzles")),
    h("a", { href: "games/" }, t("page-games")),
    knownTables().some(({ report }) => report) &&
      h("a", { href: "recall/" }, t("page-recall-reports")),
    h("a", { href: "class/" }, t("home-teachers")),
  );
}
