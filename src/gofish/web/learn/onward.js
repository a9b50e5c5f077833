/** The ways on from a tutorial. */

import { icon } from "../art/icons.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";
import { openTable } from "../setup/opening.js";

/** @import { AboutTutorial } from "../lib/wire.js" */

/**
 * @param {AboutTutorial} tutorial
 * @param {string} [look]
 */
export function realGameButton({ next_preset: preset, next_seats: seats }, look) {
  return button(t("learn-real-game"), () => openTable({ preset, seats }), { look, icon: "play" });
}

/** @param {AboutTutorial} tutorial */
export function waysFromTutorial({ name }) {
  return [
    h("a", { class: "button", href: "learn/" }, icon("hint"), t("learn-more")),
    linkTo(`./?learn=${name}`, { class: "button" }, icon("again"), t("learn-again")),
    linkTo("./", { class: "button" }, icon("home"), t("page-front")),
  ];
}
