/** Speech bubbles, each beside its speaker. */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { questionOnShow } from "../state/choices.js";

const MARGIN = 6;
const TAIL = 9;

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** @param {import("../room/view.js").GameView} view */
export function bubbles({ show, art }) {
  const question = questionOnShow(show);
  /** @type {typeof show.scene.bubbles} */
  const said = question ? [{ line: question.line }] : show.scene.bubbles;
  const drawn = said.map(({ line, about }) =>
    h(
      "div",
      { class: ["bubble", line.kind], "data-speaker": line.speaker, "data-key": line.text },
      about ? art.draw(about) : line.kind === "hit" && icon("check"),
      h("span", {}, unbroken(line.text)),
    ),
  );
  return h("div", { class: "effects", "aria-hidden": true }, drawn);
}

/**
 * Words that run the other way are hard to follow once they wrap among the rest.
 * @param {string} text
 */
function unbroken(text) {
  return text.split(/[\u2068\u2069]/).map((part, place) => (place % 2 ? h("bdi", {}, part) : part));
}

/**
 * Where they go depends on their sizes, so it is settled once they are on the page.
 * @param {Element} root
 */
export function placeBubbles(root) {
  /** @type {Box[]} */
  const taken = [];
  for (const bubble of root.querySelectorAll("[data-speaker]")) {
    const speaker = root.querySelector(`[data-seat="${bubble.getAttribute("data-speaker")}"]`);
    const pond = root.querySelector(".pond")?.getBoundingClientRect();
    if (!(bubble instanceof HTMLElement && speaker && pond)) continue;
    // With large text the players are a list, which may have scrolled.
    if (!bubble.nextElementSibling) speaker.scrollIntoView({ block: "nearest" });
    const mouth = speaker.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const x = mouth.left + mouth.width / 2;
    const left = Math.max(MARGIN, Math.min(x - width / 2, innerWidth - width - MARGIN));
    const chin = (speaker.querySelector(".seat-name") ?? speaker).getBoundingClientRect().bottom;
    const sides = [chin + TAIL, mouth.top - TAIL - height];
    if (mouth.bottom > pond.top + pond.height / 2) sides.reverse();
    const top = freeTop({ left, width, height }, sides, taken, innerHeight);
    taken.push({ left, top, width, height });
    bubble.classList.add(top > mouth.top ? "below" : "above");
    bubble.style.left = `${left}px`;
    bubble.style.top = `${top}px`;
    bubble.style.setProperty("--tail", `${Math.max(20, Math.min(x - left, width - 20))}px`);
  }
}

/**
 * The first of the `wanted` heights that covers no other bubble, or else the nearest that doesn't.
 * @param {Omit<Box, "top">} bubble
 * @param {number[]} wanted
 * @param {Box[]} taken
 * @param {number} screenHeight
 */
export function freeTop({ left, width, height }, wanted, taken, screenHeight) {
  const inLine = taken.filter((box) => left < box.left + box.width && box.left < left + width);
  const beside = inLine
    .flatMap((box) => [box.top + box.height + TAIL, box.top - TAIL - height])
    .sort((a, b) => Math.abs(a - wanted[0]) - Math.abs(b - wanted[0]));
  /** @param {number} top */
  const isFree = (top) =>
    inLine.every((box) => top >= box.top + box.height || box.top >= top + height);
  const places = [...wanted, ...beside].filter(isFree);
  return places.find((top) => top >= 0 && top + height <= screenHeight) ?? places[0];
}
