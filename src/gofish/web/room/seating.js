/** The lobby's list of seats, which the host can rearrange. */

import { avatar, button, capitalised, counted, iconButton, select } from "../lib/controls.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isEmpty, isPerson } from "../lib/protocol.js";
import { seatChoices } from "../setup/seats.js";
import { teamChip } from "../table/teams.js";

/**
 * @import { Model, Seat } from "../lib/protocol.js"
 * @import { Room } from "./room.js"
 */

/**
 * The seats as the server takes them: a number keeps whoever sits there now.
 * @param {Seat[]} seats
 * @returns {(string | number)[]}
 */
export function seatPlan(seats) {
  return seats.map((seat, number) => (isEmpty(seat) ? "human" : number));
}

/**
 * The plan at another size. Empty seats go first, then bots; people always stay.
 * @param {Seat[]} seats
 * @param {number} size
 */
export function resizedPlan(seats, size) {
  const plan = seatPlan(seats);
  while (plan.length > size) {
    const bots = plan.map((each) => typeof each === "number" && !isPerson(seats[each]));
    const spare = plan.includes("human") ? plan.lastIndexOf("human") : bots.lastIndexOf(true);
    if (spare < 0) break;
    plan.splice(spare, 1);
  }
  return [...plan, ...Array(Math.max(0, size - plan.length)).fill("human")];
}

/**
 * @param {Room} room
 * @param {Model} model
 */
export function seating(room, { table, you, rules }) {
  const { seats } = table;
  const here = room.seated.map((link) => link.model?.you.seat);
  /** @param {(string | number)[]} plan */
  const change = (plan) => room.call("", { method: "PATCH", body: { seats: plan } });

  /** @param {number} number */
  const controls = (number) => {
    const seat = seats[number];
    const who = seat.name ?? `seat ${number + 1}`;
    const plan = seatPlan(seats);
    const above = (number + seats.length - 1) % seats.length;
    const moveUp = () => {
      [plan[above], plan[number]] = [plan[number], plan[above]];
      return change(plan);
    };
    const remove = async () => {
      if (!(await confirmed(`Remove ${who}?`, "Their seat will be free again.", "Remove"))) return;
      await room.call(`/seats/${number}`, { method: "DELETE" });
    };
    return [
      !isPerson(seat) &&
        select(`Seat ${number + 1}`, seatChoices(room.catalogue), seat.bot ?? "human", (kind) =>
          change(plan.map((each, place) => (place === number ? kind : each))),
        ),
      isPerson(seat) && !here.includes(number) && iconButton("close", `Remove ${who}`, remove),
      iconButton("up", `Move ${who} up`, moveUp),
    ];
  };

  const rows = seats.map((seat, number) => {
    const notes = [
      here.includes(number) && (here.length > 1 ? "this device" : "you"),
      seat.host && "host",
      seat.bot && !you.host && `${seat.bot} bot`,
      isPerson(seat) && !seat.online && "away",
      table.games_played > 0 && !isEmpty(seat) && counted(seat.wins, "win"),
    ].filter(Boolean);
    return h(
      "li",
      { class: ["seat-row", isEmpty(seat) && "empty"] },
      avatar(seat.picture),
      h(
        "span",
        { class: "who" },
        h("b", { dir: "auto" }, seat.name ?? "Free"),
        h(
          "span",
          { class: "muted" },
          seat.team !== null && teamChip(seat.team),
          capitalised(notes.join(" · ")),
        ),
      ),
      you.host && controls(number),
    );
  });

  const more = rules.player_counts.find((count) => count > seats.length);
  const fewer = rules.player_counts.filter((count) => count < seats.length).at(-1);
  const canShrink = fewer !== undefined && fewer >= seats.filter(isPerson).length;
  const resizing = [
    more &&
      button("More seats", () => change(resizedPlan(seats, more)), { look: "small", icon: "plus" }),
    canShrink &&
      button("Fewer seats", () => change(resizedPlan(seats, fewer)), {
        look: "small",
        icon: "minus",
      }),
  ];
  return [
    h("ol", { class: "plain seat-rows" }, rows),
    you.host && h("div", { class: "row" }, resizing),
  ];
}
