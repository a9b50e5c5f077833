/** What needs attention whatever the screen. Whoever waits is told for what, and who can help. */

import { t } from "../lib/messages.js";
import { isHeldUp } from "./choices.js";
import { peopleHere } from "./device.js";
import { farawayBanners } from "./faraway.js";
import { isPerson, nameOf } from "./model.js";
import { signalBanners } from "./practice.js";

/**
 * @import { Command } from "../link/types.js"
 * @import { Action, Model, State, Timed } from "./types.js"
 *
 * @typedef {{ label: string, action: Action, isMain?: boolean }} Offer
 * @typedef {{ text: string, clock?: Timed, offers?: Offer[], dismissal?: Action }} Banner
 */

/**
 * @param {State} state
 * @returns {Banner[]}
 */
export function bannersOf(state) {
  const { links, model, told } = state;
  const trouble = Object.values(links).find((link) => link.trouble)?.trouble;
  if (trouble && state.catalogue.faraway) return [{ text: t("faraway-cut-off", { trouble }) }];
  if (trouble) return [{ text: t("banner-reconnecting", { trouble }) }];
  /** @type {Banner[]} */
  const banners = Object.entries(state.lost).map(([token, text]) => ({
    text,
    offers: [offer(t("banner-take-back"), { type: "take-back" }, token, true)],
    dismissal: { type: "let-go", token },
  }));
  if (told) banners.push({ text: told, dismissal: { type: "set", changes: { told: "" } } });
  if (!model) return banners;
  const about = [farawayBanners, transfers, queue, absences, standIns, signalBanners];
  return [...banners, ...about.flatMap((each) => each(state, model))];
}

/**
 * @param {string} label
 * @param {Command} command
 * @param {string} [token]
 * @returns {Offer}
 */
function offer(label, command, token, isMain = false) {
  return { label, action: { type: "send", command, token }, isMain };
}

/**
 * @param {State} state
 * @param {(you: Model["you"]) => boolean} fits
 */
function tokenWhere({ links }, fits) {
  return Object.keys(links).find((token) => {
    const { model } = links[token];
    return model && fits(model.you);
  });
}

/** @type {(state: State, model: Model) => Banner[]} */
function transfers(state, model) {
  return model.table.transfers.flatMap(({ id, seat, check }) => {
    const name = nameOf(model, seat);
    const clock = model.waits.find((wait) => wait.kind === "transfer" && wait.seat === seat);
    const asker = tokenWhere(state, (you) => you.waiting === id);
    const judge = tokenWhere(state, (you) => you.may_approve.includes(id));
    if (asker !== undefined) {
      const text = model.table.seats[seat].online
        ? t("banner-allow-there", { name, number: check })
        : clock
          ? t("banner-seat-soon", { name, number: check })
          : t("banner-ask-another", { name, number: check });
      return { text, clock, offers: [offer(t("page-cancel"), { type: "leave" }, asker)] };
    }
    if (judge === undefined) {
      const text = t("banner-seat-wanted", { name });
      return clock && model.you.host ? { text, clock } : [];
    }
    /** @type {(approve: boolean) => Command} */
    const answer = (approve) => ({ type: "answer-transfer", id, body: { approve } });
    return {
      text: t("banner-approve", { name, number: check }),
      offers: [
        offer(t("banner-allow"), answer(true), judge, true),
        offer(t("banner-refuse"), answer(false), judge),
      ],
    };
  });
}

/** @type {(state: State, model: Model) => Banner[]} */
function queue(state, { table, you }) {
  const unanswered = table.queue.find(({ accepted }) => !accepted);
  const bot = table.seats.findLastIndex((seat) => seat.bot && !seat.inherited);
  return table.queue.flatMap((person) => {
    const { id, name, accepted } = person;
    const asker = tokenWhere(state, (each) => each.queued === id);
    if (asker !== undefined && !(you.host && !accepted)) {
      const text = accepted ? t("banner-promised", { name }) : t("banner-asked", { name });
      return { text, offers: [offer(t("page-cancel"), { type: "leave" }, asker)] };
    }
    // One at a time, or a crowd would push the table off the host's screen.
    if (!you.host || person !== unanswered) return [];
    /** @type {(approve: boolean, seat?: number) => Command} */
    const answer = (approve, seat) => ({ type: "answer-queue", id, body: { approve, seat } });
    const inLobby = table.status === "lobby";
    const mayTakeOver = bot >= 0 && (inLobby || (table.status === "playing" && !asker));
    const offers = [
      offer(inLobby ? t("banner-make-room") : t("banner-next-game"), answer(true), undefined, true),
      ...(mayTakeOver
        ? [offer(t("banner-in-place-of", { name: table.seats[bot].name }), answer(true, bot))]
        : []),
      offer(t("banner-no"), answer(false)),
    ];
    return { text: t("banner-asking", { name }), offers };
  });
}

/** @type {(state: State, model: Model) => Banner[]} */
function absences(state, model) {
  const { table, state: position, you, waits } = model;
  const turn = position && !position.over ? position.turn : null;
  const mover = turn === null ? null : table.seats[turn];
  const isHere = peopleHere(state).some(({ seat }) => seat === turn);
  const isAway = mover && isPerson(mover) && !mover.online && !mover.stand_in && !isHere;
  const waiting = isAway && !isHeldUp(model) && t("banner-waiting", { name: mover.name });
  if (you.host) {
    if (!waiting || turn === null) return [];
    return [
      { text: waiting, offers: [offer(t("banner-stand-in"), { type: "stand-in", seat: turn })] },
    ];
  }
  const clock = waits.find(({ kind }) => kind === "host");
  const needsHost = waiting || turn === null || table.queue.some(({ accepted }) => !accepted);
  if (!clock || !needsHost || you.seat === null) return waiting ? [{ text: waiting }] : [];
  if (clock.seat === null) return [{ text: t("banner-host-away"), clock }];
  return [{ text: t("banner-name-away", { name: nameOf(model, clock.seat) }), clock }];
}

/** @type {(state: State, model: Model) => Banner[]} */
function standIns(state, { table }) {
  const people = table.status === "playing" && !table.class_table ? peopleHere(state) : [];
  return people.flatMap(({ token, seat }) => {
    if (!table.seats[seat]?.stand_in) return [];
    return {
      text:
        people.length > 1
          ? t("banner-bot-for", { name: table.seats[seat].name })
          : t("banner-bot-for-you"),
      offers: [offer(t("banner-take-back"), { type: "end-stand-in" }, token, true)],
    };
  });
}
