/** The pond and what grows in it. Colours come from classes, so that night can fall. */

import { svg } from "../lib/dom.js";

/**
 * @param {string} className
 * @param {string} viewBox
 * @param {SVGElement[]} parts
 * @param {boolean} [stretches]
 */
function drawing(className, viewBox, parts, stretches = false) {
  const preserveAspectRatio = stretches ? "none" : null;
  return svg("svg", { class: className, viewBox, preserveAspectRatio, "aria-hidden": true }, parts);
}

/** @type {(className: string, d: string) => SVGElement} */
const shape = (className, d) => svg("path", { class: className, d });

/** The pond from above, stretching to fill its box. */
export function water() {
  const outline =
    "M-96-8C-99-52-70-84-26-86 2-87 14-97 44-93 80-88 99-52 97-6 96 22 101 44 84 68 64 96 26 88-4 92-44 98-76 88-89 54-96 34-95 14-96-8z";
  const layers = /** @type {const} */ ([
    ["shore", "scale(1)"],
    ["shallows", "scale(.94 .92)"],
    ["open-water", "scale(-.8 .76)"],
    ["deeps", "scale(.56 -.52)"],
  ]);
  const parts = layers.map(([name, transform]) =>
    svg("path", { class: name, d: outline, transform }),
  );
  return drawing("water", "-100 -100 200 200", parts, true);
}

/**
 * @param {string} place a class that says where it floats
 * @param {boolean} [flowering]
 */
export function lilyPad(place, flowering = false) {
  /** @type {(angle: number, className: string, size: number) => SVGElement} */
  const petal = (angle, className, size) =>
    svg("path", {
      class: className,
      d: "M0 0C-11-10-8-24 0-32 8-24 11-10 0 0z",
      transform: `translate(-6 4) rotate(${angle}) scale(${size})`,
    });
  const turns = [0, 60, 120, 180, 240, 300];
  const flower = [
    ...turns.map((angle) => petal(angle, "petal", 1)),
    ...turns.map((angle) => petal(angle + 30, "inner-petal", 0.72)),
    svg("circle", { cx: -6, cy: 4, r: 7, fill: "#ffcf4d" }),
  ];
  return drawing(`lily ${place}`, "-50 -50 100 100", [
    shape("pad", "M4-2L44-16A47 47 0 1 1 29-37z"),
    shape("vein", "M0 0L-34-14M0 0L-24 28M0 0L10 36M0 0L35 12M0 0L-6-36"),
    ...(flowering ? flower : []),
  ]);
}

/** @param {string} place */
export function reeds(place) {
  return drawing(`reeds ${place}`, "0 0 80 120", [
    shape(
      "leaf",
      "M36 120C30 90 18 70 2 58 22 64 36 84 42 120zM42 120C48 92 60 74 78 66 64 80 54 98 50 120zM38 120C36 80 40 56 46 36 46 66 46 90 46 120z",
    ),
    shape("stalk", "M38 120C36 80 30 50 24 8M46 120C48 90 54 60 60 24"),
    shape("cattail", "M26 20L30 46M58 36L54.5 58"),
  ]);
}

/** @param {string} place */
export function weed(place) {
  return drawing(`weed ${place}`, "0 0 90 160", [
    shape("frond", "M22 164C4 130 36 118 18 88 8 70 22 58 20 50"),
    shape("frond pale", "M46 164C66 126 30 104 50 68 62 46 42 30 50 10"),
    shape("frond", "M68 164C58 140 84 128 72 104"),
  ]);
}

/** @param {string} place */
export function waves(place) {
  return drawing(
    `waves ${place}`,
    "0 0 2400 40",
    [shape("", `M0 20q50-30 100 0${"t100 0".repeat(23)}V60H0z`)],
    true,
  );
}
