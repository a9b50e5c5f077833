/** Choosing something that isn't in your hand: a named card, or any family. */

import { capitalised } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { TableScreen } from "./table.js"
 */

/**
 * @param {DeckArt} art
 * @param {string} id a card or a family
 * @param {() => void} onclick
 */
export function cardButton(art, id, onclick) {
  const props = { type: "button", class: "card-button", "aria-label": art.name(id), onclick };
  return h("button", props, art.draw(id, { decorative: true }));
}

/**
 * @param {TableScreen} table
 * @param {string[]} choices
 * @param {(what: string) => void} onPick
 */
export function openPicker({ art, shown }, choices, onPick) {
  /** @param {string} id */
  const offer = (id) => {
    if (shown.hand.includes(id))
      return h("span", { class: "held" }, art.draw(id), h("span", { class: "chip" }, "Yours"));
    const pick = () => {
      dialog.close();
      onPick(id);
    };
    return choices.includes(id) && cardButton(art, id, pick);
  };
  const families = art.deck.families.filter(({ id }) =>
    choices.some((what) => art.family(what)?.id === id),
  );
  const byFamily = art.families.has(choices[0]);
  const content = byFamily
    ? h(
        "div",
        { class: "picks" },
        families.map(({ id }) => offer(id)),
      )
    : families.map((family) =>
        h(
          "section",
          { class: "stack" },
          h("h3", { dir: "auto" }, capitalised(family.name)),
          h(
            "div",
            { class: "picks" },
            family.cards.map(({ id }) => offer(id)),
          ),
        ),
      );
  const dialog = openDialog(byFamily ? "Ask for what?" : "Ask for which card?", content);
  /** @type {HTMLElement | null} */ (dialog.querySelector(".card-button"))?.focus();
  return dialog;
}
