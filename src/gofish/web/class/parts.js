/** Small pieces that the class's screens share. */

import { icon } from "../art/icons.js";
import { avatar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { AboutClass } from "../lib/wire.js"
 */

/**
 * A screen, and the part of it to draw in.
 * @param {string} look
 * @param {...Child} content
 */
export function classFrame(look, ...content) {
  const page = h("div", { class: ["page", look] }, ...content);
  return { page, element: h("div", {}, pageHeader(), h("main", {}, page)) };
}

/** @param {string} address */
export function backTo(address) {
  return linkTo(address, { class: "button small class-back" }, icon("back"), t("page-back"));
}

/** @param {AboutClass} about */
export function titleOf({ title, game }) {
  return title || game;
}

/** @param {{ name: string, picture: string | null }} person */
export function named({ name, picture }) {
  return [avatar(picture), h("bdi", {}, name)];
}

/** @param {string | null} trouble */
export function reconnecting(trouble) {
  const props = { class: "notice bad", role: "alert", "data-key": "trouble" };
  return trouble && h("p", props, t("banner-reconnecting", { trouble }));
}

/**
 * @param {string} label
 * @param {Record<string, unknown>} props
 */
export function textField(label, props) {
  return h(
    "label",
    { class: "field" },
    label,
    h("input", { autocomplete: "off", dir: "auto", ...props }),
  );
}
