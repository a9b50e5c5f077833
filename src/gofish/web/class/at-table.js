/** The ordinary table's screen, opened and closed as the class says. */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { servedTable } from "../link/served.js";
import { openRoom } from "../room/room.js";

/**
 * @import { TableService } from "../link/types.js"
 * @typedef {{ code: string, token: string }} Seat
 */

// The class knows where the pupil has gone, so the table's own words for these aren't shown.
const UNSEATED = ["bad-token", "removed", "seat-moved", "no-table", "no-class"];

export class ClassTable {
  /** @type {Seat | null} */
  #seat = null;
  /** @type {import("../lib/screens.js").Screen | null} */
  #room = null;

  /** @param {{ show: (room: HTMLElement | null) => void, lost: () => void }} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {Seat | null} seat */
  async follow(seat) {
    if (seat?.code === this.#seat?.code && seat?.token === this.#seat?.token) return;
    this.#room?.close?.();
    [this.#seat, this.#room] = [seat, null];
    this.page.show(null);
    if (!seat) return;
    const room = await openRoom(seat.code, false, this.#service(seat.code), seat.token);
    if (this.#seat !== seat) return room.close();
    this.#room = room;
    this.page.show(room.element);
  }

  takesBack() {
    return this.#room?.takesBack?.() ?? false;
  }

  /**
   * @param {string} code
   * @returns {TableService}
   */
  #service(code) {
    const { follow, send } = servedTable(code);
    return {
      send,
      follow: (token, listener) =>
        follow(token, {
          ...listener,
          message: (message) => {
            const isUnseated = message.type === "error" && UNSEATED.includes(message.code);
            if (!isUnseated) return listener.message(message);
            this.follow(null);
            this.page.lost();
          },
        }),
    };
  }
}

/** It hides the cards, so that eyes go to the teacher, and only the teacher can close it. */
export class PauseNotice {
  #isOn = false;
  #dialog = h(
    "dialog",
    { class: "paused", "aria-labelledby": "paused-title", onclose: () => this.show(this.#isOn) },
    icon("pause"),
    h("h2", { id: "paused-title" }, t("class-paused")),
    h("p", {}, t("class-paused-detail")),
  );

  /** @param {boolean} on */
  show(on) {
    this.#isOn = on;
    if (on === this.#dialog.open) return;
    if (on) document.body.appendChild(this.#dialog).showModal();
    else {
      this.#dialog.close();
      this.#dialog.remove();
    }
  }
}
