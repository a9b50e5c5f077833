/** The middle of the table: face-down cards afloat or, in a team game, the two teams' books. */

import { mascot } from "../art/mascot.js";
import { lilyPad, reeds, water } from "../art/scenery.js";
import { cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { voidFamilies } from "../state/model.js";
import { teamChip, withWorth } from "./teams.js";

/** @import { GameView } from "../room/view.js" */

const MOST_AFLOAT = 12;
const GOLDEN_ANGLE = 2.39996;

/** @param {GameView} view */
export function pond(view) {
  const { options } = view.model.rules;
  const scenery = [
    water(),
    h("span", { class: "swimmer" }, mascot()),
    lilyPad("first", true),
    lilyPad("second"),
    lilyPad("third"),
    reeds("near"),
    reeds("far"),
  ];
  const hasStock = options.pond || view.show.scene.position.pond_size > 0;
  return h(
    "div",
    { class: "pond" },
    h("div", { class: "scenery" }, scenery),
    options.teams ? teamScores(view) : hasStock && stock(view),
  );
}

/** @param {GameView} view */
function stock({ show, act }) {
  const size = show.scene.position.pond_size;
  const toFish = show.beat?.errand?.kind === "fish";
  const cards = t("page-cards", { count: size });
  return h(
    "button",
    {
      type: "button",
      class: ["stock", toFish && "wanted"],
      "aria-label": t(toFish ? "table-pond-fish" : "table-pond", { cards }),
      "aria-disabled": !toFish,
      tabindex: toFish ? 0 : -1,
      onclick: () => act({ type: "tap-pond" }),
    },
    Array.from({ length: MOST_AFLOAT }, (_, place) => floating(place, place >= size)),
    h("span", { class: "pond-count" }, size || t("table-pond-empty")),
  );
}

/** @param {GameView} view */
function teamScores({ model, show, art }) {
  const { position } = show.scene;
  /** @param {string[]} ids */
  const books = (ids) =>
    h(
      "span",
      { class: "seat-books" },
      ids.map((id) => h("span", {}, withWorth(model.rules, id, art.draw(id)))),
    );
  const count = model.rules.points_to_win;
  const teams = [0, 1].map((team) =>
    h(
      "div",
      { class: "team-score", "data-team": team },
      teamChip(team),
      h("b", {}, position.scores[team]),
      books(position.books[team]),
    ),
  );
  const left = model.table.left_claims.map(({ family }) => family);
  const unscored = voidFamilies(model.rules, position);
  return h(
    "div",
    { class: "team-scores" },
    teams,
    left.length > 0 &&
      h("div", { class: "void left" }, h("span", {}, t("left-claim-label")), books(left)),
    count !== null && h("div", { class: "void" }, t("points-to-win", { count })),
    unscored.length > 0 &&
      h("div", { class: "void" }, h("span", {}, t("table-void")), books(unscored)),
  );
}

/**
 * Cards spread from the middle like a sunflower's seeds, so any number looks evenly scattered.
 * @param {number} place
 * @param {boolean} isGone
 */
function floating(place, isGone) {
  const reach = 29 * Math.sqrt(place / MOST_AFLOAT);
  const style = {
    left: `${50 + reach * Math.cos(place * GOLDEN_ANGLE)}%`,
    top: `${48 + 0.8 * reach * Math.sin(place * GOLDEN_ANGLE)}%`,
    rotate: `${((place * 47) % 90) - 40}deg`,
    "animation-delay": `${-place * 0.7}s`,
  };
  return h("span", { class: ["afloat", isGone && "gone"], style }, cardBack());
}
