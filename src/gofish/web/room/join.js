/** Arriving at a table that has a seat free. */

import { avatar, button, heading } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { isEmpty } from "../lib/protocol.js";
import { profileForm, savedProfile, saveProfile } from "./profile.js";

/**
 * @import { Model } from "../lib/protocol.js"
 * @import { Room } from "./room.js"
 */

/**
 * @param {Room} room
 * @param {Model} model
 */
export function joinScreen(room, { table, you }) {
  const company = h("div", { class: "row company" });
  const form = profileForm({
    catalogue: room.catalogue,
    start: savedProfile(),
    taken: table.seats.map((seat) => seat.picture),
    action: "Sit down",
    onSubmit: async (profile) => {
      await room.sit(profile);
      saveProfile(profile);
    },
  });
  const element = h(
    "div",
    { class: "page narrow" },
    h("div", { class: "stack" }, heading("Who's fishing?"), company),
    h("div", { class: "panel" }, form),
    button(you.host ? "Host without playing" : "Just watch", () => room.setMode("watching"), {
      icon: "eye",
    }),
  );
  /** @param {Model} model */
  const update = ({ table: { seats, code }, rules }) =>
    fill(
      company,
      h("p", {}, h("b", {}, rules.title), ` at table ${code}`),
      seats
        .filter((seat) => !isEmpty(seat))
        .map((seat) => h("span", { class: "chip" }, avatar(seat.picture), h("bdi", {}, seat.name))),
    );
  return { element, update };
}
