/** What appears over the table: cards in flight, speech bubbles, a spotlight, confetti. */

import { mascot } from "../art/mascot.js";
import { h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

const MARGIN = 6;
const TAIL = 9;
const SMALLEST_FLIER = 26;
const CONFETTI = ["#ff8a3d", "#ffcf4d", "#35b6c6", "#f2699c", "#7cc96b", "#9b6bd3"];

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Effects {
  element = h("div", { class: "effects", "aria-hidden": true });
  /** @type {HTMLElement[]} */
  #bubbles = [];

  /**
   * @param {SVGElement} card
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {{ duration: number, delay?: number }} timing
   */
  async fly(card, from, to, { duration, delay = 0 }) {
    if (!duration || !motionIsWelcome()) return;
    const [start, end] = [spot(from), spot(to)];
    const width = Math.max(start.width, end.width, 64);
    /** @type {(at: { x: number, y: number, width: number }, turn: number) => Keyframe} */
    const frame = (at, turn) => ({
      transform: `translate(${at.x - width / 2}px, ${at.y - width * 0.7}px) rotate(${turn}deg) scale(${at.width / width})`,
      opacity: 1,
    });
    const peak = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 24, width };
    const flier = h("div", { class: "flier", style: { "--card-width": `${width}px` } }, card);
    this.element.append(flier);
    const frames = [frame(start, 0), frame(peak, end.x > start.x ? 12 : -12), frame(end, 0)];
    flier.animate(frames, { duration, delay, easing: "ease-in-out", fill: "forwards" });
    // A timer, since animations stop in a hidden tab and the game must not.
    await new Promise((resolve) => setTimeout(resolve, duration + delay));
    flier.remove();
  }

  /**
   * A bubble beside the speaker, on the side that faces the pond.
   * @param {Element} speaker
   * @param {Element} pond
   * @param {string} kind
   * @param {...Child} content
   */
  say(speaker, pond, kind, ...content) {
    const bubble = h("div", { class: `bubble ${kind}` }, ...content);
    this.element.append(bubble);
    const [mouth, middle] = [speaker.getBoundingClientRect(), spot(pond.getBoundingClientRect())];
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const { x, y } = spot(mouth);
    const left = Math.max(MARGIN, Math.min(x - width / 2, innerWidth - width - MARGIN));
    const chin = (speaker.querySelector(".seat-name") ?? speaker).getBoundingClientRect().bottom;
    const places = [chin + TAIL, mouth.top - TAIL - height].filter((top) => top >= 0);
    if (mouth.bottom > middle.y) places.reverse();
    /** @param {number} top */
    const clashes = (top) =>
      this.#bubbles.filter(
        (other) =>
          left < other.offsetLeft + other.offsetWidth &&
          other.offsetLeft < left + width &&
          top < other.offsetTop + other.offsetHeight &&
          other.offsetTop < top + height,
      );
    const top = places.find((each) => !clashes(each).length) ?? places[0];
    for (const other of clashes(top)) other.remove();
    bubble.classList.add(top > y ? "below" : "above");
    bubble.style.left = `${left}px`;
    bubble.style.top = `${top}px`;
    bubble.style.setProperty("--tail", `${Math.max(20, Math.min(x - left, width - 20))}px`);
    this.#bubbles.push(bubble);
  }

  clearBubbles() {
    for (const bubble of this.#bubbles.splice(0)) bubble.remove();
  }

  /**
   * Hold something up in the middle of the table. The caller removes it.
   * @param {Element} over
   * @param {string} kind
   * @param {...Child} content
   */
  spotlight(over, kind, ...content) {
    const box = over.getBoundingClientRect();
    const style = {
      left: `${box.left}px`,
      top: `${box.top}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    };
    const light = h("div", { class: `spotlight ${kind}`, style }, ...content);
    this.element.append(light);
    return light;
  }

  /**
   * @param {Element} over
   * @param {number} pieces
   */
  confetti(over, pieces) {
    if (!motionIsWelcome()) return;
    const { x, y } = spot(over.getBoundingClientRect());
    const reach = Math.min(innerWidth, innerHeight) * (0.35 + pieces / 200);
    for (let made = 0; made < pieces; made++) {
      const colour = CONFETTI[made % CONFETTI.length];
      const style = { left: `${x}px`, top: `${y}px`, color: colour };
      const isFish = made % 5 === 0;
      const piece = h(
        "span",
        { class: isFish ? "confetti fishy" : "confetti", style },
        isFish && mascot({ body: colour, fins: colour }),
      );
      const [angle, far] = [Math.random() * 2 * Math.PI, reach * (0.4 + Math.random())];
      const [across, down] = [far * Math.cos(angle), far * Math.sin(angle) - 40];
      const spin = Math.random() * 720 - 360;
      this.element.append(piece);
      piece.animate(
        [
          { transform: "scale(.3)", easing: "cubic-bezier(.1,.8,.3,1)" },
          {
            transform: `translate(${across}px, ${down}px) rotate(${spin}deg)`,
            opacity: 1,
            offset: 0.55,
            easing: "ease-in",
          },
          {
            transform: `translate(${across * 1.1}px, ${down + 110}px) rotate(${spin * 1.5}deg)`,
            opacity: 0,
          },
        ],
        { duration: 1300 + pieces * 14 + Math.random() * 500 },
      ).onfinish = () => piece.remove();
    }
  }
}

/**
 * The middle of a box, and the width of a card that would fit in it.
 * @param {DOMRect} box
 */
function spot(box) {
  const width = Math.max(SMALLEST_FLIER, Math.min(box.width, box.height / 1.4));
  return { x: box.left + box.width / 2, y: box.top + box.height / 2, width };
}
