/** Things that need a player's attention whatever the screen: a lost connection, a seat on the move. */

import { announce } from "../lib/announce.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { isPerson } from "../lib/protocol.js";

/**
 * @import { Model } from "../lib/protocol.js"
 * @import { Link } from "./link.js"
 * @import { Room } from "./room.js"
 * @typedef {{ text: string, actions?: HTMLElement[] }} Banner
 */

export class Banners {
  element = h("div", { class: "banners" });
  #told = "";
  /** @type {string[]} */
  #showing = [];

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /**
   * Show a message until it is dismissed.
   * @param {string} message
   */
  tell(message) {
    this.#told = message;
    this.draw();
  }

  draw() {
    const banners = this.#wanted();
    const texts = banners.map((banner) => banner.text);
    if (texts.join() === this.#showing.join()) return;
    for (const text of texts) if (!this.#showing.includes(text)) announce(text);
    this.#showing = texts;
    fill(
      this.element,
      banners.map(({ text, actions }) => h("div", { class: "banner" }, h("p", {}, text), actions)),
    );
  }

  /** @returns {Banner[]} */
  #wanted() {
    const { links, active } = this.room;
    const trouble = links.find((link) => link.trouble)?.trouble;
    if (trouble) return [{ text: `${trouble} Reconnecting…` }];
    const dismiss = iconButton("close", "Dismiss", () => this.tell(""));
    return [
      ...(this.#told ? [{ text: this.#told, actions: [dismiss] }] : []),
      ...(active?.model ? [...this.#transfers(active.model), ...this.#absentee(active.model)] : []),
      ...links.flatMap((link) => this.#standIn(link)),
    ];
  }

  /**
   * @param {Model} model
   * @returns {Banner[]}
   */
  #transfers({ table }) {
    const { links } = this.room;
    return table.transfers.flatMap(({ id, seat, check }) => {
      const name = table.seats[seat].name;
      if (links.some((link) => link.model?.you.waiting === id)) {
        return {
          text: `Ask another player to let you into ${name}'s seat. Your number is ${check}.`,
        };
      }
      const link = links.find((each) => each.model?.you.may_approve.includes(id));
      if (!link) return [];
      /** @param {boolean} approve */
      const answer = (approve) => this.room.call(`/transfers/${id}`, { body: { approve }, link });
      return {
        text: `A new device wants ${name}'s seat and cards. Allow it only if ${name} shows you the number ${check}.`,
        actions: [
          button("Allow", () => answer(true), { look: "small primary" }),
          button("Refuse", () => answer(false), { look: "small" }),
        ],
      };
    });
  }

  /**
   * The host needn't go looking for the way to get on without someone.
   * @param {Model} model
   * @returns {Banner[]}
   */
  #absentee({ table, state, you }) {
    if (!you.host || !state || state.over) return [];
    const seat = table.seats[state.turn];
    const isHere = this.room.links.some(
      (link) => !link.model || link.model.you.seat === state.turn,
    );
    if (!isPerson(seat) || seat.online || seat.stand_in || isHere) return [];
    const standIn = () => this.room.call(`/seats/${state.turn}/stand-in`, { method: "PUT" });
    const actions = [button("Let a bot play", standIn, { look: "small" })];
    return [{ text: `The game is waiting for ${seat.name}, who is away.`, actions }];
  }

  /**
   * @param {Link} link
   * @returns {Banner[]}
   */
  #standIn(link) {
    const number = link.model?.you.seat;
    const seat = number == null ? null : link.model?.table.seats[number];
    if (!seat?.stand_in) return [];
    const back = () => this.room.call(`/seats/${number}/stand-in`, { method: "DELETE", link });
    const whom = this.room.links.length > 1 ? seat.name : "you";
    const actions = [button("Take my seat back", back, { look: "small primary" })];
    return [{ text: `A bot is playing for ${whom}.`, actions }];
  }
}
