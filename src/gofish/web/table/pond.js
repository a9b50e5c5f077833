/** The middle of the table: face-down cards afloat or, in a team game, the two teams' books. */

import { mascot } from "../art/mascot.js";
import { lilyPad, reeds, water } from "../art/scenery.js";
import { cardBack } from "../lib/cards.js";
import { counted } from "../lib/controls.js";
import { fill, h, setProps, setText } from "../lib/dom.js";
import { teamChip } from "./teams.js";

/** @import { TableScreen } from "./table.js" */

const MOST_AFLOAT = 12;
const GOLDEN_ANGLE = 2.39996;

export class PondView {
  #cards = Array.from({ length: MOST_AFLOAT }, (_, place) => floating(place));
  #count = h("span", { class: "pond-count" });
  #drawnBooks = "";
  fish = h("span", { class: "swimmer" }, mascot());
  teams = [0, 1].map(() => h("div", { class: "team-score" }));

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    const { options } = table.model.rules;
    const onclick = () => table.pondTapped();
    this.stock = h("button", { type: "button", class: "stock", onclick }, this.#cards, this.#count);
    this.element = h(
      "div",
      { class: "pond" },
      h(
        "div",
        { class: "scenery" },
        water(),
        this.fish,
        lilyPad("first", true),
        lilyPad("second"),
        lilyPad("third"),
        reeds("near"),
        reeds("far"),
      ),
      options.teams ? h("div", { class: "team-scores" }, this.teams) : options.pond && this.stock,
    );
  }

  /** The card that the next draw takes. */
  get top() {
    return this.#cards[Math.max(0, Math.min(this.table.shown.pond_size, MOST_AFLOAT) - 1)];
  }

  draw() {
    const { shown, errand, model, art } = this.table;
    const size = shown.pond_size;
    const toFish = errand?.kind === "fish";
    this.#cards.forEach((card, place) => {
      card.classList.toggle("gone", place >= size);
    });
    setText(this.#count, size ? String(size) : "Empty");
    setProps(this.stock, {
      class: ["stock", toFish && "wanted"],
      "aria-label": `${toFish ? "Fish in the pond" : "The pond"}: ${size ? counted(size, "card") : "empty"}`,
      "aria-disabled": !toFish,
      tabindex: toFish ? 0 : -1,
    });
    const books = JSON.stringify(shown.books);
    if (!model.rules.options.teams || books === this.#drawnBooks) return;
    this.#drawnBooks = books;
    this.teams.forEach((element, team) => {
      const won = shown.books[team].map((id) => h("span", {}, art.draw(id)));
      fill(
        element,
        teamChip(team),
        h("b", {}, shown.scores[team]),
        h("span", { class: "seat-books" }, won),
      );
    });
  }
}

/**
 * Cards spread from the middle like a sunflower's seeds, so any number looks evenly scattered.
 * @param {number} place
 */
function floating(place) {
  const reach = 29 * Math.sqrt(place / MOST_AFLOAT);
  const style = {
    left: `${50 + reach * Math.cos(place * GOLDEN_ANGLE)}%`,
    top: `${48 + 0.8 * reach * Math.sin(place * GOLDEN_ANGLE)}%`,
    rotate: `${((place * 47) % 90) - 40}deg`,
    "animation-delay": `${-place * 0.7}s`,
  };
  return h("span", { class: "afloat", style }, cardBack());
}
