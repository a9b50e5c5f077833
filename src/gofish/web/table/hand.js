/** Your cards, a button for each family, as large as the room allows. */

import { printedSize } from "../art/lettering.js";
import { counted } from "../lib/controls.js";
import { arrange, h, setProps } from "../lib/dom.js";

/** @import { TableScreen } from "./table.js" */

const CARD_HEIGHT = 1.4;
const GAP = { across: 7, down: 12 };
const PADDING = { across: 16, down: 22 };
const WIDTH = { least: 36, readable: 62, most: 124, forChildren: 150 };
// How much of a covered card shows: its index; an edge, if it is the same as the next; or all.
const SHOWING = { index: 0.45, edge: 0.2, all: 1.02 };

// Words printed smaller than this can't be read, so the hand becomes slips of ordinary text.
const SMALLEST_PRINT = 9;
const CROWD = 17;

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
  #watcher = new ResizeObserver(() => {
    const { clientWidth, clientHeight } = this.element;
    this.#room = { width: clientWidth - PADDING.across, height: clientHeight - PADDING.down };
    this.#fit();
  });

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    this.#watcher.observe(this.element, { box: "border-box" });
  }

  close() {
    this.#watcher.disconnect();
  }

  /** @param {string} id */
  cardElement(id) {
    const card = this.#cards.get(id);
    if (!card?.isConnected) return null;
    return this.element.classList.contains("slips") ? card.parentElement : card;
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
    this.element.classList.toggle("crowded", shown.hand.length >= CROWD);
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
      "data-word": art.family(family)?.name ?? "joker",
      "data-count": ids.length > 1 && !art.card(ids[0]).rank ? ids.length : null,
      "aria-label": `${toGive ? "Hand over " : ""}${name}: ${alike ? counted(ids.length, "card") : labels.join(", ")}`,
      "aria-disabled": !toGive && !asking.canAskFrom(family),
      "aria-pressed": asking.family === family,
    });
    return group;
  }

  #fit() {
    const { art, settings, shown } = this.table;
    const sizes = [...this.element.children].map((group) => group.children.length);
    const { width, height } = this.#room;
    const wanted = `${shown.hand} ${width} ${height}`;
    if (width <= 0 || wanted === this.#fitted) return;
    this.#fitted = wanted;
    // A small hand stays modest, or the cards would leap in size with every one that comes or goes.
    const most = settings.small_children ? WIDTH.forChildren : Math.min(WIDTH.most, width >> 2);
    const { families } = art.deck;
    const differ = families.some(({ cards }) =>
      cards.some((card) => card.label !== cards[0].label),
    );
    let showing = families[0].cards[0].rank ? SHOWING.index : differ ? SHOWING.all : SHOWING.edge;
    if (showing === SHOWING.all && widest(sizes, showing, this.#room, most) < WIDTH.readable) {
      showing = SHOWING.edge;
    }
    const cardWidth = widest(sizes, showing, this.#room, most);
    const unreadable = shown.hand.some((id) => {
      const { label, rank, picture } = art.card(id);
      const pictured = rank ?? picture ?? art.family(id)?.picture;
      return !pictured && printedSize(label, cardWidth) < SMALLEST_PRINT;
    });
    this.element.classList.toggle("slips", unreadable);
    const spans = spansOf(sizes, showing, cardWidth);
    // Rows as even as they can be, so that no card is left on its own.
    let inset = 0;
    const rows = rowsOf(spans, width);
    while (
      !unreadable &&
      rows > 1 &&
      inset < width / 2 &&
      rowsOf(spans, width - 2 * (inset + 2)) === rows
    )
      inset += 2;
    const style = {
      "--card-width": `${cardWidth}px`,
      "--showing": showing,
      "--inset": `${inset}px`,
    };
    setProps(this.element, { style });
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
    const rows = rowsOf(spansOf(sizes, showing, width), room.width);
    if (rows * (width * CARD_HEIGHT + GAP.down) - GAP.down <= room.height) return width;
  }
  return WIDTH.least;
}

/**
 * @param {number[]} sizes
 * @param {number} showing
 * @param {number} cardWidth
 */
function spansOf(sizes, showing, cardWidth) {
  return sizes.map((size) => cardWidth * (1 + (size - 1) * showing) + GAP.across);
}

/**
 * @param {number[]} spans
 * @param {number} width
 */
function rowsOf(spans, width) {
  const line = width + GAP.across - 1;
  let [rows, used] = [1, 0];
  for (const span of spans) {
    if (span > line) return Number.POSITIVE_INFINITY;
    if (used + span > line) [rows, used] = [rows + 1, 0];
    used += span;
  }
  return rows;
}
