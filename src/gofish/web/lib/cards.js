/** Drawing any deck's cards. Each drawing is an SVG as wide as `--card-width`. */

import {
  backFace,
  cornerOf,
  halfSuitFace,
  jokerFace,
  numberFace,
  pairFace,
  playingFace,
  wordFace,
} from "../art/faces.js";
import { hasTenFrames } from "../art/ten-frame.js";
import { showPhotosIn } from "../library/photos.js";
import { svg } from "./dom.js";
import { t } from "./messages.js";

/**
 * @import { Card, Deck, Family } from "./wire.js"
 */

/** @type {Card[]} */
const WILD_JOKERS = [
  { id: "JOKER1", label: "red joker", rank: "JOKER" },
  { id: "JOKER2", label: "black joker", rank: "JOKER" },
];
// Steps of this size round the colour wheel keep neighbouring families far apart.
const GOLDEN_ANGLE = 137.5;

/** A deck's data with look-ups by id, and drawings of its cards. */
export class DeckArt {
  /**
   * @param {Pick<Deck, "families">} deck
   * @param {Record<string, unknown>} [options] the rules, which say whether cards are asked for by name
   */
  constructor(deck, options = {}) {
    this.deck = deck;
    this.byName = options.ask_for === "card";
    this.inPartners = options.pair_with === "partner";
    this.hasTenFrames = hasTenFrames(deck);
    /** @type {Map<string, { card: Card, family: Family | null, place: number }>} */
    this.entries = new Map();
    this.families = new Map(deck.families.map((family) => [family.id, family]));
    /** @type {Map<string, SVGSVGElement>} */
    this.drawings = new Map();
    for (const family of deck.families) {
      for (const card of family.cards) {
        this.entries.set(card.id, { card, family, place: this.entries.size });
      }
    }
    for (const card of WILD_JOKERS.filter((joker) => !this.entries.has(joker.id))) {
      this.entries.set(card.id, { card, family: null, place: this.entries.size });
    }
  }

  /** @param {string} cardId */
  card(cardId) {
    return this.entries.get(cardId)?.card ?? { id: cardId, label: cardId };
  }

  /**
   * The family of a card, or the family of that id. Wild jokers have none.
   * @param {string} id
   */
  family(id) {
    return this.families.get(id) ?? this.entries.get(id)?.family ?? null;
  }

  /**
   * A card's label, or a family's name in the plural where the deck has one.
   * @param {string} id
   */
  name(id) {
    const family = this.families.get(id);
    if (family) return family.plural ?? family.name;
    const [{ label }, number] = [this.card(id), this.number(id)];
    return number ? `${label} ${number}` : label;
  }

  /**
   * What tells identical cards apart, in a game where each is asked for by name.
   * @param {string} cardId
   */
  number(cardId) {
    const { label } = this.card(cardId);
    const cards = (this.byName && this.family(cardId)?.cards) || [];
    const hasTwin = cards.some((each) => each.label === label && each.id !== cardId);
    return hasTwin ? cards.findIndex(({ id }) => id === cardId) + 1 : null;
  }

  /**
   * How high a card's label is printed, as a share of the card's width.
   * @param {string} cardId
   */
  labelSize(cardId) {
    const label = [...this.#drawing(cardId).querySelectorAll(".card-words")].at(-1);
    return Number(label?.getAttribute("font-size") ?? 100) / 100;
  }

  /**
   * Cards in deck order.
   * @param {readonly string[]} cardIds
   */
  sorted(cardIds) {
    const place = (/** @type {string} */ id) => this.entries.get(id)?.place ?? 0;
    return [...cardIds].sort((a, b) => place(a) - place(b));
  }

  /**
   * Cards by family, in deck order. Wild jokers come last, under the key "".
   * @param {readonly string[]} cardIds
   */
  grouped(cardIds) {
    /** @type {Map<string, string[]>} */
    const groups = new Map();
    for (const id of this.sorted(cardIds)) {
      const key = this.family(id)?.id ?? "";
      groups.set(key, [...(groups.get(key) ?? []), id]);
    }
    return groups;
  }

  /**
   * The face of a card or, given a family's id, one card that stands for the whole family.
   * @param {string} id
   * @param {{ decorative?: boolean }} [options] decorative: hidden from screen readers
   */
  draw(id, { decorative = false } = {}) {
    const copy = showPhotosIn(copyOf(this.#drawing(id)));
    return decorative ? copy : labelled(copy, this.name(id));
  }

  /**
   * What stands for a book of that family. One of partners shows them both.
   * @param {string} id
   * @param {{ decorative?: boolean }} [options]
   */
  book(id, { decorative = false } = {}) {
    const pair = this.pair(id);
    if (!pair) return this.draw(id, { decorative });
    const drawing = blank(pairFace(pair.families.map((each) => [each.name, this.#hue(each)])));
    drawing.dataset.card = id;
    return decorative ? drawing : labelled(drawing, pair.name);
  }

  /**
   * The two families of a book in a game of partners, and what it is called. Otherwise null.
   * @param {string} id
   */
  pair(id) {
    const [family, partner] = [this.family(id), this.family(this.family(id)?.partner ?? "")];
    if (!(this.inPartners && family && partner)) return null;
    const [first, second] = [family.name, partner.name];
    const name = this.hasTenFrames
      ? t("page-recall-sum", { first, second, total: Number(first) + Number(second) })
      : t("page-recall-pair", { first, second });
    return { families: [family, partner], name };
  }

  /** @param {string} id */
  #drawing(id) {
    let drawing = this.drawings.get(id);
    if (!drawing) {
      const family = this.families.get(id);
      drawing = blank(family ? this.#familyFace(family) : this.#cardFace(id));
      drawing.dataset.card = id;
      this.drawings.set(id, drawing);
    }
    return drawing;
  }

  /** @param {string} id */
  #cardFace(id) {
    const card = this.card(id);
    const family = this.family(id);
    if (card.rank === "JOKER") return jokerFace(id === "JOKER1");
    if (card.rank) return playingFace(card.rank, card.suit);
    if (family && this.hasTenFrames) return this.#familyFace(family);
    const word = family?.name ?? card.label;
    return wordFace({
      label: card.label,
      picture: card.picture ?? family?.picture ?? null,
      photo: card.photo ?? family?.photo,
      badge: card.picture ? (family?.picture ?? null) : null,
      heading: family?.cards.some((each) => each.label !== word) ? word : null,
      hue: this.#hue(family),
      number: this.number(id),
    });
  }

  /** @param {Family} family */
  #familyFace(family) {
    const [first, last] = [family.cards[0], family.cards.at(-1)];
    if (first?.rank && first.suit && family.cards.every((card) => card.suit === first.suit)) {
      return halfSuitFace(`${cornerOf(first.rank)}–${cornerOf(last?.rank ?? "")}`, first.suit);
    }
    if (first?.rank) return playingFace(first.rank);
    const label = family.name;
    const hue = this.#hue(family);
    if (this.hasTenFrames) return numberFace(Number(label), hue);
    return wordFace({
      label,
      picture: family.picture,
      photo: family.photo,
      badge: null,
      heading: null,
      hue,
    });
  }

  /** @param {Family | null} family */
  #hue(family) {
    return Math.round(195 + (family ? this.deck.families.indexOf(family) : 0) * GOLDEN_ANGLE) % 360;
  }
}

/** @type {SVGSVGElement | undefined} */
let back;

export function cardBack() {
  back ??= blank(backFace());
  return copyOf(back);
}

/**
 * @param {SVGSVGElement} drawing
 * @param {string} label
 */
function labelled(drawing, label) {
  drawing.removeAttribute("aria-hidden");
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", label);
  return drawing;
}

/** @param {SVGSVGElement} drawing */
function copyOf(drawing) {
  return /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
}

/** @param {SVGElement[]} face */
function blank(face) {
  return svg(
    "svg",
    { class: "card", viewBox: "0 0 100 140", "aria-hidden": true },
    svg("rect", { class: "card-paper", x: 0.75, y: 0.75, width: 98.5, height: 138.5, rx: 10 }),
    face,
  );
}
