/** Your cards, a button for each family, as large as the room allows. */

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/messages.js";
import { isAsked, offered } from "../state/choices.js";
import { familyOf } from "../state/model.js";
import { fitHand } from "./fitting.js";

/**
 * @import { DeckArt } from "../lib/cards.js"
 * @import { GameView } from "../room/view.js"
 */

const PADDING = { across: 16, down: 22 };
const USUAL_TEXT_PX = 16;
const CROWD = 17;

/** @param {Element} element */
export function measureHand({ clientWidth, clientHeight }) {
  const text = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return {
    width: clientWidth - PADDING.across,
    height: clientHeight - PADDING.down,
    textScale: text / USUAL_TEXT_PX,
  };
}

/**
 * Where every card has a name to read and nothing is afloat, the hand has the pond's room.
 * @param {GameView} view
 */
export function wantsTallHand({ art, model: { rules }, show }) {
  return toldBy(art) === "name" && !rules.options.teams && !show.scene.position.pond_size;
}

/** @param {GameView} view */
export function hand(view) {
  const { state, model, show, art } = view;
  const cards = show.scene.position.hand;
  const groups = [...art.grouped(cards)];
  const told = toldBy(art);
  const toRead = cards.filter((id) => {
    const isDrawn = [art.card(id), art.family(id)].some((each) => each?.picture ?? each?.photo);
    return !art.card(id).rank && (told === "name" || !isDrawn);
  });
  const { cardWidth, showing, slips, inset } = fitHand(
    {
      sizes: groups.map(([, ids]) => ids.length),
      toldBy: told,
      print: Math.min(...toRead.map((id) => art.labelSize(id))),
      forChildren: model.table.settings.small_children,
    },
    state.handRoom,
  );
  const { families } = offered(state, show);
  return h(
    "div",
    {
      class: ["hand", cards.length >= CROWD && "crowded", slips && "slips"],
      style: { "--card-width": `${cardWidth}px`, "--showing": showing, "--inset": `${inset}px` },
      role: "group",
      "aria-label": t("table-hand"),
      tabindex: -1,
    },
    groups.map(([family, ids]) =>
      group(
        view,
        family,
        ids,
        families.has(family) || (family !== "" && isAsked(state, show)),
        slips,
      ),
    ),
  );
}

/** @param {DeckArt} art */
function toldBy({ deck: { families }, byName }) {
  if (families[0].cards[0].rank) return "index";
  const differ = families.some(({ cards }) => cards.some(({ label }) => label !== cards[0].label));
  if (byName) return differ ? "name" : "index";
  return differ ? "word" : "nothing";
}

/**
 * @param {GameView} view
 * @param {string} family
 * @param {string[]} ids
 * @param {boolean} mayAsk
 * @param {boolean} isSlip
 */
function group({ state, model, show, art, act }, family, ids, mayAsk, isSlip) {
  const { scene, beat } = show;
  const { what } = state.choice;
  const toGive = beat?.errand?.kind === "give" && beat.errand.family === family;
  const word = art.family(family)?.name ?? t("table-wild-jokers");
  const names = [...new Set(ids.map((id) => art.name(id)))];
  const held =
    names.length === 1 && names[0] === word
      ? t("page-cards", { count: ids.length })
      : listed(names);
  const name = family ? art.name(family) : t("table-wild-jokers");
  /** @type {(element: Element, ids: string[]) => Element} */
  const marked = (element, some) => {
    element.classList.toggle(
      "fresh",
      some.some((id) => scene.fresh.includes(id)),
    );
    element.classList.toggle(
      "arriving",
      some.every((id) => scene.flying.includes(id)),
    );
    return element;
  };
  const named = (/** @type {string} */ id) =>
    h("bdi", { class: "slip", "data-card": id }, art.name(id));
  const content = !isSlip
    ? ids.map((id) => marked(art.draw(id, { decorative: true }), [id]))
    : art.byName
      ? [slipHeading(art, family), ...ids.map((id) => marked(named(id), [id]))]
      : marked(h("bdi", { class: "slip" }, word), ids);
  return h(
    "button",
    {
      type: "button",
      class: ["group", toGive && "wanted", isSlip && art.byName && "listed"],
      "data-key": `family ${family}`,
      "data-family": family,
      "data-count": ids.length > 1 && !art.card(ids[0]).rank && !art.byName ? ids.length : null,
      "aria-label": t(toGive ? "table-group-give" : "table-group", { family: name, cards: held }),
      "aria-disabled": !toGive && !mayAsk,
      "aria-pressed": what !== null && familyOf(model.rules, what) === family,
      /** The second tap of two would put the card back, or ask again. @param {MouseEvent} event */
      onclick: ({ detail }) => (detail < 2 || toGive) && act({ type: "tap-family", family }),
    },
    content,
  );
}

/**
 * @param {DeckArt} art
 * @param {string} id
 */
function slipHeading(art, id) {
  const family = art.family(id);
  const picture = family?.picture && h("span", { class: "emoji" }, family.picture);
  return h("b", { class: "slip-heading" }, picture, " ", h("bdi", {}, family?.name));
}
