/** A deck's cards as they will look, each family with a way to its photos. */

import { icon } from "../art/icons.js";
import { mascot } from "../art/mascot.js";
import { DeckArt } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isTooLong } from "../library/reading.js";
import { allAlike } from "./options.js";
import { choosePhotos, spareTray } from "./photos.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Deck } from "../lib/wire.js"
 * @import { WordList } from "./list.js"
 */

const FAMILIES_AT_FIRST = 12;

/**
 * @param {Deck} deck
 * @param {number} [listed]
 */
export function sizeOf({ families }, listed = 0) {
  const counts = { families: families.length, cards: families.length * families[0].cards.length };
  return listed > families.length
    ? t("page-decks-size-picked", { ...counts, listed })
    : t("page-decks-size", counts);
}

/**
 * @param {WordList} list
 * @param {Child} downloads
 */
export function previewPanel(list, downloads) {
  const element = h("section", {
    class: "panel stack preview",
    "aria-label": t("page-decks-preview"),
  });
  let showingAll = false;

  function draw() {
    const { deck, listed, problem } = list.reading;
    if (!deck) {
      const mend = isTooLong(list.reading) ? "page-decks-choose-some" : "page-decks-preview-mend";
      const text = t(problem ? mend : "page-decks-preview-empty");
      const waiting = h("div", { class: "waiting" }, mascot(), h("p", { class: "muted" }, text));
      return fill(element, waiting, spareTray(list));
    }
    const count = deck.families.length;
    const foldable = count > FAMILIES_AT_FIRST * 1.5;
    const unfold = () => {
      showingAll = !showingAll;
      draw();
    };
    const more = showingAll ? t("page-decks-show-fewer") : t("page-decks-show-all", { count });
    fill(
      element,
      h(
        "div",
        {},
        h("h2", {}, h("bdi", {}, deck.name)),
        h("p", { class: "muted" }, sizeOf(deck, listed)),
      ),
      families(list, deck, foldable && !showingAll ? FAMILIES_AT_FIRST : count),
      foldable && button(more, unfold, { "data-key": "unfold" }),
      spareTray(list),
      downloads,
    );
  }

  return { element, draw };
}

/**
 * @param {WordList} list
 * @param {Deck} deck
 * @param {number} most
 */
function families(list, deck, most) {
  const art = new DeckArt(deck);
  const alike =
    allAlike(deck) && deck.families.every(({ cards }) => !cards.some(({ photo }) => photo));
  const items = deck.families.slice(0, most).map(({ id, name, cards, partner }, index) => {
    const label = t("page-photos-for", { name });
    const props = { type: "button", "aria-label": label, title: label, "data-key": id };
    return h(
      "li",
      { class: [alike && "pile"] },
      (alike ? cards.slice(0, 1) : cards).map((card) => art.draw(card.id)),
      alike && h("span", { class: "chip" }, `×${cards.length}`),
      partner &&
        h("small", { dir: "auto" }, t("page-partners-with", { word: art.family(partner)?.name })),
      h("button", { ...props, onclick: () => choosePhotos(list, index) }, icon("camera")),
    );
  });
  const across = alike ? 1 : deck.families[0].cards.length;
  const props = {
    class: "plain families",
    "aria-label": t("page-decks-families"),
    style: { "--across": across },
  };
  return h("ol", props, items);
}
