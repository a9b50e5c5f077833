/** What is printed on a card, in a box of 100 by 140. Indices are big and sit top left. */

import { svg } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { photoImage } from "../library/photos.js";
import { fittedText, widthOf } from "./lettering.js";
import { fish } from "./mascot.js";
import { suitColour, suitShape } from "./suits.js";
import { tenFramePaths } from "./ten-frame.js";

const INK = "#1b2c44";
const GOLD = "#f6b93b";

/** Hats for the court fish, drawn in the fish's own box. @type {Record<string, string>} */
const HATS = {
  K: "M62 22L56-14 72 0 84-22 95 1 112-11 104 25Q84 14 62 22z",
  Q: "M66 21L64 0Q74 8 76-2 84-22 92-1 94 10 105 4L101 24Q84 14 66 21z",
  J: "M60 22Q62 0 86 2 104 4 104 18L120 28Q90 16 60 22z",
  JOKER:
    "M64 22Q62 4 46 4 64-14 78 4 76-14 88-22 96-10 94 6 110-8 122 12 106 8 102 25 84 14 64 22z",
};

const RED_FISH = { body: "#f2695c", fins: "#cf2b3a", belly: "#ffd6c9" };
const BLUE_FISH = { body: "#4f8fc9", fins: "#2a5788", belly: "#d3e9f8" };

/**
 * @param {string} rank
 * @param {string} [suit] none for a whole rank, as when asking for "sevens"
 */
export function playingFace(rank, suit) {
  const letter = cornerOf(rank);
  const wide = letter.length > 1 || letter === "W";
  const descends = letter === "J" || letter === "Q";
  const index = svg(
    "text",
    {
      class: "card-words",
      x: wide ? 24 : 22,
      y: descends ? 35 : 40,
      "font-size": descends ? 36 : 40,
      "text-anchor": "middle",
      fill: suitColour(suit),
      textLength: wide ? 40 : null,
      lengthAdjust: wide ? "spacingAndGlyphs" : null,
    },
    letter,
  );
  if (!suit) return rankFace(letter);
  const red = suitColour(suit) !== INK;
  const middle = HATS[rank] ? courtFish(rank, red) : suitShape(suit, 67, 103, 50);
  return [index, suitShape(suit, 22, 60, 26), middle];
}

/** @param {string} rank */
export function cornerOf(rank) {
  const court = /** @type {const} */ (["A", "J", "Q", "K"]).find((each) => each === rank);
  return court ? t(`corner-${court}`) : rank;
}

/** @param {string} rank */
function rankFace(rank) {
  return [
    fittedText(rank, { x: 50, y: 56, width: 84, height: 90, largest: 72 }, INK),
    ...["C", "D", "S", "H"].map((suit, place) => suitShape(suit, 18.5 + 21 * place, 114, 18)),
  ];
}

/**
 * @param {string} range such as "2–7"
 * @param {string} suit
 */
export function halfSuitFace(range, suit) {
  return [
    fittedText(range, { x: 50, y: 34, width: 84, height: 44, largest: 38 }, suitColour(suit)),
    suitShape(suit, 50, 94, 58),
  ];
}

/** @param {boolean} red */
export function jokerFace(red) {
  const fill = suitColour(red ? "H" : "S");
  const star = "M22 8l5.3 11.5 12.5 1.5-9.2 8.6L33 42l-11-6.1L11 42l2.4-12.4L4.2 21l12.5-1.5z";
  return [
    svg("path", {
      d: star,
      fill: red ? fill : "none",
      stroke: fill,
      "stroke-width": 3,
      transform: "translate(3 3) scale(.92)",
    }),
    svg("g", { transform: "translate(-4 -24)" }, courtFish("JOKER", red)),
    fittedText(
      red ? t("page-joker-red") : t("page-joker-black"),
      { x: 50, y: 123, width: 86, height: 18, largest: 14 },
      fill,
    ),
  ];
}

/**
 * @param {string} rank
 * @param {boolean} red
 */
function courtFish(rank, red) {
  return svg(
    "g",
    { transform: "translate(17 76) scale(.64)" },
    fish(red ? RED_FISH : BLUE_FISH),
    svg("path", {
      d: HATS[rank],
      fill: rank === "J" ? "#3d9970" : rank === "JOKER" ? "#9b6bd3" : GOLD,
      stroke: INK,
      "stroke-width": 2.5,
      "stroke-linejoin": "round",
    }),
  );
}

/**
 * A numeral over its ten-frame.
 * @param {number} number
 * @param {number} hue
 */
export function numberFace(number, hue) {
  const [boxes, counters] = tenFramePaths(number);
  const top = number > 10 ? 61 : 88;
  const numeral = { x: 50, y: top / 2 + 3, width: 84, height: top - 10, largest: 68 };
  return [
    tint(hue),
    fittedText(String(number), numeral, INK),
    svg(
      "g",
      { class: "ten-frame", transform: `translate(10 ${top})` },
      svg("path", { d: boxes, fill: "#fff", stroke: INK, "stroke-width": 1.5 }),
      svg("path", { d: counters, fill: RED_FISH.fins }),
    ),
  ];
}

/**
 * Two partners, one above the other.
 * @param {[string, number][]} halves each one's label and hue
 */
export function pairFace(halves) {
  return halves.flatMap(([label, hue], half) => [
    tint(hue, 5 + 66 * half, 64),
    fittedText(label, { x: 50, y: 37 + 66 * half, width: 84, height: 62, largest: 56 }, INK),
  ]);
}

/** @param {number} hue */
function tint(hue, y = 5, height = 130) {
  return svg("rect", { x: 5, y, width: 90, height, rx: 7, fill: `hsl(${hue} 80% 91%)` });
}

/**
 * A card of pictures or words.
 * @param {object} card
 * @param {string} card.label
 * @param {string | null} card.picture
 * @param {string} [card.photo] its id. It takes the place of the picture
 * @param {string | null} card.badge the family's picture, where the card has its own
 * @param {string | null} card.heading the family's name, where the label differs
 * @param {number} card.hue
 * @param {number | null} [card.number] what tells it from identical cards
 */
export function wordFace({ label, picture, photo, badge, heading, hue, number }) {
  const strong = `hsl(${hue} 62% 29%)`;
  /** @type {SVGElement[]} */
  const drawn = [tint(hue)];
  const top = heading || number ? 34 : 6;
  if (heading) {
    drawn.push(
      svg("path", { d: "M5 33V12a7 7 0 0 1 7-7h76a7 7 0 0 1 7 7v21z", fill: strong }),
      fittedText(heading, { x: 50, y: 19, width: 84, height: 27, largest: 16 }, "#fff"),
    );
  }
  if (photo) {
    const frame = { x: 7, y: heading ? 35 : 8, width: 86, height: heading ? 70 : 97 };
    drawn.push(
      photoImage(photo, frame),
      fittedText(label, { x: 50, y: 120, width: 84, height: 27, largest: 21 }, INK),
    );
  } else if (!picture) {
    const box = { x: 50, y: (top + 122) / 2, width: 84, height: 116 - top, largest: 34 };
    drawn.push(
      fittedText(label, box, INK),
      svg("path", {
        d: "M26 126q6-6 12 0t12 0 12 0 12 0",
        fill: "none",
        stroke: strong,
        "stroke-width": 3,
        "stroke-linecap": "round",
      }),
    );
  } else if (picture === label) {
    drawn.push(emoji(picture, 50, (top + 134) / 2, 64));
  } else if (heading) {
    drawn.push(
      ...(badge
        ? [emoji(picture, 38, 60, 40), emoji(badge, 74, 67, 24)]
        : [emoji(picture, 50, 57, 34)]),
      fittedText(
        label,
        { x: 50, y: badge ? 110 : 105, width: 84, height: badge ? 44 : 54, largest: 20 },
        INK,
      ),
    );
  } else {
    drawn.push(
      svg("circle", { cx: 50, cy: 56, r: 40, fill: "#fff", opacity: 0.8 }),
      emoji(picture, 50, 56, 56),
      fittedText(label, { x: 50, y: 116, width: 84, height: 34, largest: 21 }, strong),
    );
  }
  if (number) {
    const index = { x: 22, y: 33, "font-size": 30, "font-weight": 800, "text-anchor": "middle" };
    drawn.push(
      svg("circle", { cx: 22, cy: 22, r: 19, fill: strong }),
      svg("text", { ...index, class: "card-number", fill: "#fff" }, number),
    );
  }
  return drawn;
}

/**
 * @param {string} picture
 * @param {number} x
 * @param {number} y
 * @param {number} largest the size of one emoji: several share its room
 */
function emoji(picture, x, y, largest) {
  const size = Math.min(largest, (largest * 1.6) / Math.max(widthOf(picture), 1.6));
  const props = {
    class: "emoji",
    x,
    y: y + size * 0.35,
    "font-size": size,
    "text-anchor": "middle",
  };
  return svg("text", props, picture);
}

export function backFace() {
  const waves = [24, 42, 60, 78, 96, 114].map(
    (y) => `M11 ${y}q6.5 9 13 0${"q6.5 9 13 0".repeat(5)}`,
  );
  return [
    svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 7, fill: "#14708a" }),
    svg("path", {
      d: waves.join(""),
      fill: "none",
      stroke: "#5cc4cf",
      "stroke-width": 2.5,
      "stroke-linecap": "round",
    }),
    svg("circle", { cx: 50, cy: 70, r: 28, fill: "#fff6e0" }),
    svg("g", { transform: "translate(26 52) scale(.39)" }, fish()),
  ];
}
