/** Ten-frames: two rows of five boxes, with a counter in as many as a card's number. */

/** @import { Deck } from "../lib/wire.js" */

const MOST = 20;
const [BOX, RADIUS, BETWEEN] = [16, 6, 4];

/**
 * Whether it is a deck of partners that are all small numbers, with no pictures.
 * @param {Pick<Deck, "families">} deck
 */
export function hasTenFrames({ families }) {
  return families.every(
    ({ name, partner, picture, photo, cards }) =>
      partner &&
      /^\d+$/.test(name) &&
      +name <= MOST &&
      !(picture ?? photo) &&
      !cards.some((card) => card.photo),
  );
}

/**
 * SVG paths of the boxes and the counters, 80 across. Past ten there are two frames.
 * gofish.decks.printing.ten_frame draws the same for print, and a test holds the two alike.
 * @param {number} number
 */
export function tenFramePaths(number) {
  const corners = Array.from({ length: number <= 10 ? 10 : MOST }, (_, n) => [
    BOX * (n % 5),
    BOX * Math.floor(n / 5) + BETWEEN * Math.floor(n / 10),
  ]);
  const arc = `a${RADIUS} ${RADIUS} 0 1 0 `;
  const circle = `${arc}${2 * RADIUS} 0${arc}-${2 * RADIUS} 0`;
  const boxes = corners.map(([x, y]) => `M${x} ${y}h${BOX}v${BOX}h-${BOX}z`);
  const counters = corners.map(([x, y]) => `M${x + BOX / 2 - RADIUS} ${y + BOX / 2}${circle}`);
  return [boxes.join(""), counters.slice(0, number).join("")];
}
