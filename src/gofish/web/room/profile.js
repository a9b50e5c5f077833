/** The name and picture that a player is known by. */

import { avatar, guarded, tile } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";

/**
 * @import { Catalogue } from "../lib/protocol.js"
 * @typedef {{ name: string, picture: string | null }} Profile
 */

/** Stands in for a lone player who gave no name. The bots don't address anyone by it. */
export const NAMELESS = "You";

/** @returns {Profile} */
export function savedProfile() {
  return load("profile", { name: "", picture: null });
}

/** @param {Profile} profile */
export function saveProfile(profile) {
  save("profile", profile);
}

/**
 * @param {object} form
 * @param {Catalogue} form.catalogue
 * @param {Profile} form.start
 * @param {(string | null)[]} form.taken pictures that others at the table have
 * @param {string} form.action
 * @param {(profile: Profile) => Promise<unknown>} form.onSubmit
 */
export function profileForm({ catalogue, start, taken, action, onSubmit }) {
  const free = catalogue.pictures.filter(({ picture }) => !taken.includes(picture));
  const anyFree = free[Math.floor(Math.random() * free.length)];
  let chosen = (free.find(({ picture }) => picture === start.picture) ?? anyFree)?.picture ?? null;
  const name = h("input", {
    value: start.name,
    required: true,
    maxlength: catalogue.limits.name_length,
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  });
  const pictures = free.map(({ picture, name: label }) =>
    tile(
      { group: "picture", key: picture, chosen: picture === chosen, label, look: "round" },
      () => {
        chosen = picture;
      },
      avatar(picture),
    ),
  );
  const onsubmit = guarded(() => onSubmit({ name: name.value.trim(), picture: chosen }));
  return h(
    "form",
    { class: "stack profile", onsubmit },
    h("label", { class: "field" }, "Your name", name),
    h("fieldset", {}, h("legend", {}, "Your picture"), h("div", { class: "pictures" }, pictures)),
    h("button", { class: "button primary big" }, action),
  );
}
