/** Stepping through the bots' moves, the checks meanwhile, and what a bot partner leaves or signals. */

import { avatar, button, iconButton, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isActing } from "../state/choices.js";
import { nameOf } from "../state/model.js";
import { awaitsStep, claimsLeftToMe, isStepping } from "../state/practice.js";

/**
 * @import { GameView, View } from "../room/view.js"
 * @import { CheckOnShow } from "../state/types.js"
 */

/**
 * In a team game the waits are long, so stepping is offered there without the menu.
 * @param {GameView} view
 */
export function stepButtons({ model, show, act, send }) {
  const { position } = show.scene;
  if (model.question) return [];
  if (!awaitsStep(model, position)) {
    const isOffered = model.you.may_step && model.rules.options.teams;
    const begin = () => send({ type: "stepping", body: { on: true } });
    const waits = position.turn !== model.you.seat;
    return [isOffered && waits && iconButton("pause", t("setting-stepping"), begin)];
  }
  const busy = { "aria-disabled": isActing(show) };
  return [
    model.you.checks &&
      button(t("check-offer"), () => act({ type: "ask-check" }), { look: "small", ...busy }),
    button(t("step-next"), () => act({ type: "step" }), {
      look: "small primary",
      autofocus: true,
      ...busy,
    }),
  ];
}

/** @param {View} view */
export function stepToggle({ model, send }) {
  return (
    model.you.may_step &&
    !model.table.settings.small_children &&
    toggle(t("setting-stepping"), t("setting-stepping-detail"), isStepping(model), (on) =>
      send({ type: "stepping", body: { on } }),
    )
  );
}

/**
 * @param {View} view
 * @param {CheckOnShow} check
 */
export function checkSheet({ model, art, act }, check) {
  const { card, chosen, holder } = check;
  const choices = check.choices.map((seat) =>
    h(
      "button",
      { type: "button", class: "button", onclick: () => act({ type: "answer-check", seat }) },
      avatar(model.table.seats[seat].picture),
      h("bdi", {}, nameOf(model, seat)),
    ),
  );
  const asking = h("div", { class: "menu-items holders-to-choose" }, choices);
  const verdict = chosen === holder ? t("check-right") : t("check-wrong");
  const answered = h(
    "div",
    { class: "stack" },
    h("h3", { tabindex: -1, autofocus: true }, verdict, " ", check.answer),
    h(
      "ul",
      { class: "reasons" },
      check.because.map((reason) => h("li", {}, reason)),
    ),
    h(
      "div",
      { class: "row end" },
      button(t("check-another"), () => act({ type: "ask-check" })),
      button(t("check-done"), () => act({ type: "close" }), { look: "primary" }),
    ),
  );
  const question = h(
    "div",
    { class: "suggestion", "data-key": check.number },
    art.draw(card, { decorative: true }),
    h("b", { tabindex: -1, autofocus: true }, check.question),
  );
  return { title: t("check-offer"), body: [question, chosen === null ? asking : answered] };
}

/**
 * Who left this family to be claimed, if a partner did.
 * @param {View} view
 * @param {string} family
 */
export function leaverOf({ model }, family) {
  const left = claimsLeftToMe(model).find((each) => each.family === family);
  return left ? nameOf(model, left.seat) : null;
}

/**
 * The way out for someone who can't place the cards of a claim that was left to them.
 * @param {View} view
 * @param {string} family
 */
export function partnersHelp(view, family) {
  const name = leaverOf(view, family);
  const call = () => view.send({ type: "left-claim", body: { family } });
  return (
    name !== null &&
    h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, t("left-claim-stuck", { name })),
      button(t("left-claim-call"), call, { look: "small" }),
    )
  );
}
