/** The sheet for a claim, in three steps: the family, who has each card, and a last look. */

import { avatar, button, tile } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tNodes } from "../lib/messages.js";
import { sentences } from "../lib/words.js";
import { matesOf } from "../state/claiming.js";
import { isSending } from "../state/commands.js";
import { familyNoun, nameOf, unitOf } from "../state/model.js";
import { isStepping } from "../state/practice.js";
import { handSize } from "../state/showing.js";
import { countdown } from "./countdown.js";
import { cardButton } from "./picker.js";
import { leaverOf, partnersHelp } from "./practice.js";
import { shortName } from "./seat.js";
import { withWorth } from "./teams.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Family } from "../lib/wire.js"
 * @import { GameView } from "../room/view.js"
 * @import { ClaimDraft } from "../state/types.js"
 * @typedef {{ title: string, content: Child[], buttons?: HTMLElement[] }} Step
 */

/**
 * @param {GameView} view
 * @param {ClaimDraft} claim
 */
export function claimSheet(view, claim) {
  const { clock, you } = view.model;
  const family = claim.step !== "family" && view.art.family(claim.family ?? "");
  const step = claim.step === "place" ? placing : confirming;
  const { title, content, buttons } = family ? step(view, claim, family) : choosing(view);
  const status =
    clock?.kind === "hold" && clock.seat === you.seat
      ? tNodes("claim-held", { clock: countdown(clock) })
      : isStepping(view.model)
        ? t("claim-held", { clock: "" })
        : t("claim-not-held");
  const problem = h("p", { class: "notice bad", role: "alert" }, claim.problem || null);
  const body = [
    h("p", { class: "notice" }, status),
    h(
      "div",
      { class: "stack", "data-key": claim.step },
      h("h3", { tabindex: -1, autofocus: true }, title),
      ...content,
      buttons && h("div", { class: "row end sticky" }, problem, buttons),
    ),
  ];
  return { title: t("claim-title"), look: "claim", body };
}

/**
 * @param {GameView} view
 * @returns {Step}
 */
function choosing(view) {
  const { art, model, act } = view;
  // The scene may still be showing the last claim.
  const { hand = [], claimable = [] } = model.state ?? {};
  const held = art.grouped(hand);
  /** @param {string} id */
  const leftBy = (id) => {
    const name = leaverOf(view, id);
    return name !== null && h("span", { class: "chip" }, t("left-claim-by", { name }));
  };
  const choices = art.deck.families
    .filter(({ id }) => claimable.includes(id))
    .sort((a, b) => Number(!leaverOf(view, a.id)) - Number(!leaverOf(view, b.id)))
    .map(({ id }) =>
      h(
        "div",
        { class: "pick", "data-key": id },
        withWorth(
          model.rules,
          id,
          cardButton(art, id, () => act({ type: "claim-family", family: id })),
        ),
        h("span", { class: "muted" }, t("claim-you-hold", { count: held.get(id)?.length ?? 0 })),
        leftBy(id),
      ),
    );
  const title = t("claim-which", { unit: unitOf(model.rules) });
  return { title, content: [h("div", { class: "picks" }, choices)] };
}

/**
 * @param {GameView} view
 * @param {ClaimDraft} claim
 * @param {Family} family
 * @returns {Step}
 */
function placing(view, { holders }, family) {
  const { model, art, show, act } = view;
  const { position } = show.scene;
  const mates = matesOf(model);
  /** @type {(card: string, seat: number) => HTMLElement} */
  const mate = (card, seat) =>
    tile(
      { group: `holder-${card}`, key: String(seat), chosen: holders[card] === seat, look: "mate" },
      () => act({ type: "claim-holder", card, seat }),
      avatar(model.table.seats[seat].picture),
      shortName(model, seat),
    );
  const rows = family.cards.map(({ id }) =>
    h(
      "fieldset",
      { class: "holder", "aria-label": art.name(id) },
      art.draw(id, { decorative: true }),
      position.hand.includes(id)
        ? h("span", { class: "yours" }, t("claim-in-hand"))
        : mates.map((seat) => mate(id, seat)),
    ),
  );
  const counts = mates.flatMap((seat) => {
    const count = handSize(model, position, seat);
    return count === null ? [] : t("claim-mate-has", { name: nameOf(model, seat), count });
  });
  return {
    title: t("claim-place", { family: familyNoun(model.rules, family.id) }),
    content: [
      counts.length > 0 && h("p", { class: "muted" }, sentences(counts)),
      partnersHelp(view, family.id),
      h("div", { class: "holders" }, rows),
    ],
    buttons: [
      button(t("page-back"), () => act({ type: "claim-step", step: "family" })),
      button(t("claim-check"), () => act({ type: "claim-step", step: "confirm" }), {
        look: "primary",
      }),
    ],
  };
}

/**
 * @param {GameView} view
 * @param {ClaimDraft} claim
 * @param {Family} family
 * @returns {Step}
 */
function confirming({ state, model, art, act }, { holders }, family) {
  const rows = [...new Set(family.cards.map(({ id }) => holders[id]))].map((seat) =>
    h(
      "li",
      { class: "holder" },
      avatar(model.table.seats[seat].picture),
      h("b", { dir: "auto" }, seat === model.you.seat ? t("nameless") : nameOf(model, seat)),
      h(
        "span",
        { class: "row tight" },
        family.cards.filter(({ id }) => holders[id] === seat).map(({ id }) => art.draw(id)),
      ),
    ),
  );
  return {
    title: t("claim-confirm", { family: familyNoun(model.rules, family.id) }),
    content: [
      h("ul", { class: "plain holders" }, rows),
      h("p", { class: "muted" }, t("claim-final")),
    ],
    buttons: [
      button(t("page-back"), () => act({ type: "claim-step", step: "place" })),
      button(t("claim-send"), () => act({ type: "send-claim" }), {
        look: "primary",
        icon: "flag",
        "aria-disabled": isSending(state, "move"),
      }),
    ],
  };
}
