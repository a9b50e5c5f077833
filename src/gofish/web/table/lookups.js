/** Things to look up in mid-game: what has been said, and who is at the table with what. */

import { avatar, button, counted } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isAsk, isPerson } from "../lib/protocol.js";
import { teamChip } from "./teams.js";

/** @import { TableScreen } from "./table.js" */

/** @param {TableScreen} table */
export function openHistory(table) {
  const { events, table: about } = table.model;
  const lastOnly = about.settings.history === "last";
  /** @type {HTMLElement[]} */
  const turns = [];
  for (const event of events) {
    if (!turns.length || isAsk(event) || event.type === "claim") turns.unshift(h("li"));
    turns[0].append(
      ...event.lines.map((line) =>
        h("p", { class: line.speaker === null ? "muted" : null }, table.written(line)),
      ),
    );
  }
  const list = h(
    "ol",
    { class: "plain history" },
    turns.filter((turn) => turn.hasChildNodes()),
  );
  const note = lastOnly
    ? "At this table you can look back only as far as the last ask."
    : "The latest comes first.";
  openDialog("Look back", [h("p", { class: "muted" }, note), list]);
}

/** @param {TableScreen} table */
export function openPlayers(table) {
  const { model, shown, art, room } = table;
  const { seats, games_played: played, status } = model.table;
  const here = room.seated.map((link) => link.model?.you.seat);
  /** @type {(label: string, action: () => Promise<unknown>) => HTMLElement} */
  const act = (label, action) =>
    button(label, () => action().then(() => dialog.close()), { look: "small" });

  /** @param {number} number */
  const actions = (number) => {
    const seat = seats[number];
    if (!isPerson(seat) || room.isSharedScreen) return [];
    const isHere = here.includes(number);
    const remove = async () => {
      const sure = await confirmed(
        `Remove ${seat.name}?`,
        "A bot will take their seat for good.",
        "Remove",
      );
      if (sure) await room.call(`/seats/${number}`, { method: "DELETE" });
    };
    const mayStandIn = number === model.you.seat || (model.you.host && !seat.online);
    return [
      mayStandIn &&
        !seat.stand_in &&
        status === "playing" &&
        act(`Let a bot play for ${isHere ? "me" : seat.name}`, () =>
          room.call(`/seats/${number}/stand-in`, { method: "PUT" }),
        ),
      model.you.host && !isHere && act(`Remove ${seat.name}`, remove),
      !here.length &&
        !model.you.waiting &&
        act(`I'm ${seat.name}: move my seat here`, () => room.askForSeat(number)),
    ];
  };

  const rows = seats.map((seat, number) => {
    const facts = [
      seat.bot && `${seat.bot} bot`,
      seat.host && "host",
      isPerson(seat) && !seat.online && "away",
      seat.stand_in && "a bot is playing",
      counted(shown.hand_sizes[number], "card"),
      `score ${shown.scores[number]}`,
      played > 0 && counted(seat.wins, "win"),
    ];
    /** @type {(label: string, ids?: string[]) => HTMLElement | false} */
    const cards = (label, ids = []) =>
      ids.length > 0 &&
      h(
        "div",
        { class: "row tight" },
        h("b", {}, label),
        ids.map((id) => art.draw(id)),
      );
    return h(
      "li",
      { class: "stack player" },
      h(
        "h3",
        { class: "row tight" },
        avatar(seat.picture),
        h("bdi", {}, seat.name),
        seat.team !== null && teamChip(seat.team),
      ),
      h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
      cards("Books", shown.books[number]),
      cards("Hand", shown.hands?.[number]),
      h("div", { class: "row" }, actions(number)),
    );
  });
  const dialog = openDialog("Players and books", h("ul", { class: "plain stack" }, rows));
}
