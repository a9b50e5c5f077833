/** Your cards, a button for each family, as large as the room allows. */

import { counted } from "../lib/controls.js";
import { arrange, h, setProps } from "../lib/dom.js";

/** @import { TableScreen } from "./table.js" */

const CARD_HEIGHT = 1.4;
const GAP = { across: 7, down: 12 };
const WIDTH = { least: 36, readable: 62, most: 124, forChildren: 150 };
// How much of a covered card shows: its index; an edge, if it is the same as the next; or all.
const SHOWING = { index: 0.45, edge: 0.2, all: 1.02 };

export class HandView {
  element = h("div", { class: "hand", role: "group", "aria-label": "Your hand", tabindex: -1 });
  /** Cards that have just arrived. @type {Set<string>} */
  fresh = new Set();
  /** Cards that have their place but are still on their way. @type {Set<string>} */
  arriving = new Set();
  /** @type {Map<string, HTMLButtonElement>} */
  #groups = new Map();
  /** @type {Map<string, SVGSVGElement>} */
  #cards = new Map();
  #fitted = "";
  #room = { width: 0, height: 0 };
  #watcher = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    this.#fit();
  });

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    this.#watcher.observe(this.element);
  }

  close() {
    this.#watcher.disconnect();
  }

  /** @param {string} id */
  cardElement(id) {
    const card = this.#cards.get(id);
    return card?.isConnected ? card : null;
  }

  /** @param {string | null} [family] */
  focus(family) {
    const group = this.#groups.get(family ?? "?");
    const first = this.element.querySelector("button");
    (group?.isConnected ? group : (first ?? this.element)).focus({ preventScroll: true });
  }

  draw() {
    const { art, shown } = this.table;
    const focused = [...this.element.children].indexOf(document.activeElement ?? this.element);
    const groups = [...art.grouped(shown.hand)].map(([family, ids]) => this.#group(family, ids));
    arrange(this.element, groups);
    this.#fit();
    // The focused family may have left the hand: its neighbour takes over.
    if (focused >= 0 && !this.element.contains(document.activeElement)) {
      (groups[focused] ?? groups.at(-1) ?? this.element).focus({ preventScroll: true });
    }
  }

  /**
   * @param {string} family
   * @param {string[]} ids
   */
  #group(family, ids) {
    const { art, asking, errand } = this.table;
    const onclick = () => this.table.familyTapped(family);
    const group = this.#groups.get(family) ?? h("button", { type: "button", onclick });
    this.#groups.set(family, group);
    const cards = ids.map((id) => {
      const card = this.#cards.get(id) ?? art.draw(id, { decorative: true });
      this.#cards.set(id, card);
      card.classList.toggle("fresh", this.fresh.has(id));
      card.classList.toggle("arriving", this.arriving.has(id));
      return card;
    });
    arrange(group, cards);
    const toGive = errand?.kind === "give" && errand.family === family;
    const labels = [...new Set(ids.map((id) => art.card(id).label))];
    const name = family ? art.name(family) : "wild jokers";
    const alike = labels.length === 1 && labels[0] === art.family(family)?.name;
    setProps(group, {
      class: ["group", toGive && "wanted"],
      "data-family": family,
      "data-count": ids.length > 1 && !art.card(ids[0]).rank ? ids.length : null,
      "aria-label": `${toGive ? "Hand over " : ""}${name}: ${alike ? counted(ids.length, "card") : labels.join(", ")}`,
      "aria-disabled": !toGive && !asking.canAskFrom(family),
      "aria-pressed": asking.family === family,
    });
    return group;
  }

  #fit() {
    const { art, settings } = this.table;
    const sizes = [...this.element.children].map((group) => group.children.length);
    const { width, height } = this.#room;
    const wanted = `${sizes} ${width} ${height}`;
    if (!width || wanted === this.#fitted) return;
    this.#fitted = wanted;
    const most = settings.small_children ? WIDTH.forChildren : WIDTH.most;
    const { families } = art.deck;
    const differ = families.some(({ cards }) =>
      cards.some((card) => card.label !== cards[0].label),
    );
    let showing = families[0].cards[0].rank ? SHOWING.index : differ ? SHOWING.all : SHOWING.edge;
    if (showing === SHOWING.all && widest(sizes, showing, this.#room, most) < WIDTH.readable) {
      showing = SHOWING.edge;
    }
    const cardWidth = widest(sizes, showing, this.#room, most);
    setProps(this.element, { style: { "--card-width": `${cardWidth}px`, "--showing": showing } });
  }
}

/**
 * The widest card at which groups of these sizes, wrapped into rows, fit the room.
 * @param {number[]} sizes
 * @param {number} showing
 * @param {{ width: number, height: number }} room
 * @param {number} most
 */
function widest(sizes, showing, room, most) {
  for (let width = most; width > WIDTH.least; width--) {
    const spans = sizes.map((size) => width * (1 + (size - 1) * showing) + GAP.across);
    const line = room.width + GAP.across - 1;
    let [rows, used] = [1, 0];
    for (const span of spans) {
      if (used + span > line) [rows, used] = [rows + 1, 0];
      used += span;
    }
    const tall = rows * (width * CARD_HEIGHT + GAP.down) - GAP.down;
    if (tall <= room.height && spans.every((span) => span <= line)) return width;
  }
  return WIDTH.least;
}
