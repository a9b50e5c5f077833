/** One player's place: picture, name, cards in hand and books. Tapping it asks that player. */

import { icon } from "../art/icons.js";
import { cardBack } from "../lib/cards.js";
import { avatar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/messages.js";
import { splitName } from "../lib/words.js";
import { offerTo } from "../state/choices.js";
import { isPerson, labelOf } from "../state/model.js";
import { handSize } from "../state/showing.js";
import { teamName, teamSign } from "./teams.js";

/**
 * @import { Model } from "../state/types.js"
 * @import { GameView } from "../room/view.js"
 */

const MOST_BACKS = 7;
const BACKS_UNCOUNTED = 3;

/**
 * @param {GameView} view
 * @param {number} number
 */
export function seat(view, number) {
  const { state, model, show, art, act } = view;
  const { position } = show.scene;
  const player = model.table.seats[number];
  const { team } = player;
  const isMine = number === model.you.seat;
  const [size, score] = [handSize(model, position, number), position.scores[number]];
  const onTurn = position.turn === number;
  const isPlayedFor = player.stand_in || player.inherited;
  const note = isPlayedFor
    ? t("table-bot-plays")
    : isPerson(player) && !player.online
      ? t("table-away")
      : isPerson(player) && player.kind === "bot"
        ? t("note-guest-bot")
        : "";
  const offer = offerTo(state, show, number);
  const facts = [
    offer ?? labelOf(model, number),
    team !== null && teamName(team),
    size !== null && t("page-cards", { count: size }),
    t("note-score", { score }),
    onTurn && t("table-on-turn"),
    note,
  ];
  const books = team === null ? position.books[number] : [];
  return h(
    "button",
    {
      type: "button",
      class: [
        "seat",
        isMine && "mine",
        onTurn && "on-turn",
        offer && "target",
        size === 0 && "out",
        position.hands && "open",
      ],
      "data-seat": number,
      "aria-label": listed(facts),
      "aria-pressed": state.choice.target === number ? true : null,
      onclick: () => act({ type: "tap-seat", seat: number }),
    },
    h(
      "span",
      { class: "seat-figure" },
      h("span", { class: "seat-cards" }, !isMine && heldCards(view, number, size)),
      avatar(player.picture),
      size !== null && h("span", { class: "seat-count" }, size),
      team === null && h("span", { class: "seat-score" }, icon("rules"), score),
      h("span", { class: "seat-note" }, note),
    ),
    h("span", { class: "seat-name" }, team !== null && teamSign(team), shortName(model, number)),
    h(
      "span",
      { class: "seat-books" },
      books.map((id) => h("span", {}, art.book(id, { decorative: true }))),
    ),
  );
}

/**
 * A name that, where it must be cut, keeps the part that tells it from the others.
 * @param {Model} model
 * @param {number} number
 */
export function shortName(model, number) {
  const others = model.table.seats.map(({ name }) => name);
  const [start, end] = splitName(labelOf(model, number), others);
  return h("bdi", { class: "short-name" }, h("span", {}, start), end && h("span", {}, end));
}

/**
 * @param {GameView} view
 * @param {number} number
 * @param {number | null} size
 */
function heldCards({ show, art }, number, size) {
  const { hands } = show.scene.position;
  const cards = hands
    ? art.sorted(hands[number]).map((id) => art.draw(id, { decorative: true }))
    : Array.from({ length: Math.min(size ?? BACKS_UNCOUNTED, MOST_BACKS) }, cardBack);
  const middle = (cards.length - 1) / 2;
  return cards.map((card, place) => h("span", { style: { "--place": place - middle } }, card));
}
