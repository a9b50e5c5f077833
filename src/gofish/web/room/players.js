/** Who is at the table with what, and the ways into a seat or out of one. */

import { newToken } from "../lib/api.js";
import { avatar, button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { notes, t } from "../lib/messages.js";
import { peopleHere } from "../state/device.js";
import { isEmpty, isPerson, voidFamilies } from "../state/model.js";
import { handSize } from "../state/showing.js";
import { teamChip } from "../table/teams.js";

/**
 * @import { Seat } from "../lib/wire.js"
 * @import { View } from "./view.js"
 */

/**
 * The seats that this device could ask to have moved to it. Someone who already plays here is
 * offered only those of people who are away, such as the other person from a shared device.
 * @param {View} view
 */
export function seatsToRecover({ state, model: { table } }) {
  const here = peopleHere(state).map(({ seat }) => seat);
  const asked = Object.values(state.links).map(({ model }) => model?.you.waiting);
  const taken = [
    ...here,
    ...table.transfers.filter(({ id }) => asked.includes(id)).map(({ seat }) => seat),
  ];
  return table.seats.flatMap((seat, number) => {
    const isOffered = isPerson(seat) && !taken.includes(number) && !(here.length && seat.online);
    return isOffered && !state.isTv && !table.class_table ? number : [];
  });
}

/** @param {View} view */
export function mayAskForSeat({ state, model: { table, you } }) {
  const isOnlooker = you.seat === null && you.queued === null && you.waiting === null;
  return isOnlooker && !state.isTv && !table.class_table && !table.seats.some(isEmpty);
}

/**
 * @param {View} view
 * @param {Seat} seat
 */
export function botLabel({ state }, seat) {
  if (isPerson(seat) && seat.kind === "bot") return t("note-guest-bot");
  return state.catalogue.bots.find(({ name }) => name === seat.bot)?.label;
}

/** @param {View} view */
export function playersSheet(view) {
  const { model, state } = view;
  const position = state.show?.scene.position;
  const rows = model.table.seats.map((seat, number) => !isEmpty(seat) && player(view, number));
  const unscored = position && cards(view, t("players-void"), voidFamilies(model.rules, position));
  return {
    title: position ? t("players-title") : t("lobby-players"),
    body: [
      h("ul", { class: "plain stack" }, rows),
      unscored && h("div", { class: "player" }, unscored),
    ],
  };
}

/**
 * @param {View} view
 * @param {number} number
 */
function player(view, number) {
  const seat = view.model.table.seats[number];
  const position = view.state.show?.scene.position;
  const count = position ? handSize(view.model, position, number) : null;
  const facts = [
    botLabel(view, seat),
    seat.host && t("note-host"),
    isPerson(seat) && !seat.online && t("table-away"),
    seat.stand_in && t("note-stand-in"),
    count !== null && t("page-cards", { count }),
    position && t("note-score", { score: position.scores[number] }),
    seat.games > 0 && t("note-wins", { count: seat.wins }),
  ];
  return h(
    "li",
    { class: "stack player", "data-key": seat.id },
    h(
      "h3",
      { class: "row tight" },
      avatar(seat.picture),
      h("bdi", {}, seat.name),
      seat.team !== null && teamChip(seat.team),
    ),
    h("p", { class: "muted" }, notes(facts)),
    cards(view, t("players-books"), position?.books[number], "book"),
    cards(view, t("players-hand"), position?.hands?.[number]),
    isPerson(seat) &&
      !view.state.isTv &&
      !view.model.table.class_table &&
      h("div", { class: "row", "data-key": "actions" }, actions(view, number)),
  );
}

/**
 * @param {View} view
 * @param {string} label
 * @param {string[]} [ids]
 * @param {"draw" | "book"} [how]
 */
function cards({ art }, label, ids = [], how = "draw") {
  const drawn = ids.map((id) => art[how](id));
  return ids.length > 0 && h("div", { class: "row tight" }, h("b", {}, label), drawn);
}

/**
 * @param {View} view
 * @param {number} number
 */
function actions(view, number) {
  const { state, model, send, confirm } = view;
  const { table, you } = model;
  const { name, id, online, stand_in: standIn } = table.seats[number];
  const own = peopleHere(state).find(({ seat }) => seat === number)?.token;
  const small = { look: "small" };
  const inGame = table.status === "playing";
  const remove = () =>
    confirm(t("lobby-remove-title", { name }), t("lobby-remove-in-game"), t("lobby-remove"), {
      type: "remove",
      player: id ?? -1,
    });
  const recover = () => send({ type: "transfer", seat: number, body: { token: newToken() } });
  return [
    inGame &&
      !standIn &&
      (own || (you.host && !online)) &&
      button(
        number === you.seat ? t("players-bot-for-me") : t("players-bot-for", { name }),
        () => send({ type: "stand-in", seat: number }, own),
        small,
      ),
    inGame && you.host && !own && button(t("lobby-remove-name", { name }), remove, small),
    seatsToRecover(view).includes(number) && button(t("players-recover", { name }), recover, small),
  ];
}
