/** Our goldfish and the game's lettering. */

import { svg } from "../lib/dom.js";

const INK = "#17324a";

/**
 * The fish, facing right in a box of 120 by 90, for use inside another drawing.
 * @param {{ body?: string, fins?: string, belly?: string }} [colours]
 */
export function fish({ body = "#ff8a3d", fins = "#ef5b3b", belly = "#ffd29a" } = {}) {
  const line = { fill: "none", "stroke-linecap": "round" };
  return svg(
    "g",
    {},
    svg("path", {
      class: "fish-tail",
      fill: fins,
      d: "M42 47C30 26 14 18 5 22c-2 10 3 19 9 25-6 6-11 15-9 25 9 4 25-4 37-25z",
    }),
    svg("path", {
      fill: fins,
      d: "M48 26C48 12 58 4 70 4c8 2 14 8 17 16zM58 72c0 9 5 14 11 15 6-2 9-6 10-12z",
    }),
    svg("path", {
      fill: body,
      d: "M30 47c8-20 26-31 46-31 24 0 40 14 40 31S100 78 76 78c-20 0-38-11-46-31z",
    }),
    svg("path", { fill: belly, d: "M41 63c20 5 50 4 73-6-5 13-19 21-38 21-14 0-26-5-35-15z" }),
    svg("path", {
      ...line,
      stroke: belly,
      "stroke-width": 2.5,
      d: "M52 32q-6 5 0 10M62 27q-6 5 0 10M48 44q-6 5 0 10",
    }),
    svg("path", { fill: fins, d: "M76 49c-6-5-15-5-20-1 0 8 5 13 11 14 5-2 8-7 9-13z" }),
    svg("circle", { cx: 93, cy: 39, r: 10, fill: "#fff" }),
    svg("circle", { cx: 95, cy: 39.5, r: 6, fill: INK }),
    svg("circle", { cx: 97, cy: 37, r: 2, fill: "#fff" }),
    svg("circle", { cx: 87, cy: 55, r: 4.5, fill: fins, opacity: 0.45 }),
    svg("path", { ...line, stroke: INK, "stroke-width": 2.6, d: "M97 56q7 5 13-2" }),
  );
}

/** @param {Parameters<typeof fish>[0]} [colours] */
export function mascot(colours) {
  return svg("svg", { class: "mascot", viewBox: "0 0 120 90", "aria-hidden": true }, fish(colours));
}

/** "Go Fish" in round strokes, so that it looks the same whatever fonts a device has. */
export function wordmark() {
  const letters = [
    "M52 18A24 26 0 1 0 57 40H39",
    "M89 32a15.5 15.5 0 1 0 .01 0",
    "M141 63V12h29M141 38h22",
    "M186 35v28",
    "M228 35c-8-6-22-3-21 5 1 9 21 6 22 15 0 9-16 11-23 4",
    "M249 9v54M249 47c2-19 27-20 27-2v18",
  ];
  return svg(
    "svg",
    { class: "wordmark", viewBox: "0 0 286 76", "aria-hidden": true },
    svg("path", { d: letters.join("") }),
    svg("circle", { cx: 187, cy: 14, r: 7 }),
  );
}
