/** Choosing something that isn't in your hand: a named card, or any family. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { GameView } from "../room/view.js"
 */

/**
 * @param {DeckArt} art
 * @param {string} id a card or a family
 * @param {() => void} onclick
 */
export function cardButton(art, id, onclick, autofocus = false, label = art.name(id)) {
  const props = { type: "button", class: "card-button", "aria-label": label, onclick };
  return h("button", { ...props, autofocus }, art.draw(id, { decorative: true }));
}

/**
 * @param {GameView} view
 * @param {string[]} choices
 */
export function pickerSheet({ art, show, act }, choices) {
  const { hand } = show.scene.position;
  const families = art.deck.families.filter(({ id }) =>
    choices.some((what) => art.family(what)?.id === id),
  );
  const byFamily = art.families.has(choices[0]);
  const inOrder = byFamily ? families : families.flatMap(({ cards }) => cards);
  const first = inOrder.find(({ id }) => choices.includes(id) && !hand.includes(id))?.id;
  /** @param {{ id: string }} card */
  const offer = ({ id }) => {
    const pick = () => act({ type: "pick", what: id });
    if (!hand.includes(id)) return choices.includes(id) && cardButton(art, id, pick, id === first);
    return choices.includes(id) ? bluffButton(art, id, pick) : heldCard(art, id);
  };
  if (byFamily) {
    return { title: t("picker-family"), body: h("div", { class: "picks" }, families.map(offer)) };
  }
  const body = families.map((family) =>
    h(
      "section",
      { class: "stack" },
      h("h3", { dir: "auto" }, t("capitalised", { text: family.name })),
      h("div", { class: "picks" }, family.cards.map(offer)),
    ),
  );
  return { title: t("picker-card"), body };
}

/**
 * @param {DeckArt} art
 * @param {string} id
 */
function heldCard(art, id) {
  return h(
    "span",
    { class: "held" },
    art.draw(id),
    h("span", { class: "chip" }, t("picker-yours")),
  );
}

/**
 * @param {DeckArt} art
 * @param {string} id a card in your hand, which the rules let you ask for
 * @param {() => void} onclick
 */
function bluffButton(art, id, onclick) {
  const label = t("picker-bluff-label", { card: art.name(id) });
  return h(
    "button",
    { type: "button", class: "card-button held", "aria-label": label, onclick },
    art.draw(id, { decorative: true }),
    h("span", { class: "chip" }, t("picker-bluff")),
  );
}
