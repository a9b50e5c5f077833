/** The screen that a game is played on. */

import { guidePanel } from "../learn/guide.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { answerButtons } from "../recall/questions.js";
import { mayAskForSeat, seatsToRecover } from "../room/players.js";
import {
  instruction,
  isActing,
  isAsked,
  isHeldUp,
  offered,
  questionOnShow,
} from "../state/choices.js";
import { familyOf, nameOf } from "../state/model.js";
import { summons } from "../state/recall.js";
import { bubbles } from "./bubbles.js";
import { caption } from "./caption.js";
import { countdown } from "./countdown.js";
import { ending } from "./ending.js";
import { hand, wantsTallHand } from "./hand.js";
import { tableBar, tableStage } from "./layout.js";
import { stepButtons } from "./practice.js";
import { seat } from "./seat.js";

/** @import { GameView } from "../room/view.js" */

/** @param {GameView} view */
export function tableScreen(view) {
  const { state, model, show } = view;
  const { table, you } = model;
  const isChoosing = offered(state, show).choices.length > 0 && state.choice.what === null;
  const looks = [
    table.settings.small_children && "for-children",
    you.seat === null && "watching",
    wantsTallHand(view) && "tall-hand",
    instruction(state, show) !== null && "my-move",
    isChoosing && "choosing",
  ];
  const key = `table ${table.game} ${you.seat}`;
  return h(
    "div",
    { class: ["table", ...looks], "data-players": table.seats.length, "data-key": key },
    tableBar(view),
    guidePanel(view),
    show.scene.position.over
      ? ending(view)
      : h("div", { class: "field-of-play" }, tableStage(view), caption(view), jetty(view)),
    bubbles(view),
  );
}

/** @param {GameView} view */
function jetty(view) {
  const { you, clock } = view.model;
  return h(
    "div",
    { class: "jetty" },
    clock && countdown(clock, clock.seat === you.seat),
    h(
      "div",
      { class: "jetty-top" },
      you.seat !== null && seat(view, you.seat),
      prompt(view),
      h(
        "div",
        { class: "actions" },
        you.seat === null ? waysIn(view) : [actions(view), stepButtons(view)],
      ),
    ),
    you.seat !== null && hand(view),
  );
}

/** @param {GameView} view */
function prompt({ state, model, show }) {
  const { position } = show.scene;
  const isBusy = (isActing(show) || state.choice.what !== null) && position.turn === model.you.seat;
  const held =
    isHeldUp(model) && t("table-claiming", { name: nameOf(model, model.clock?.seat ?? 0) });
  const target = questionOnShow(show)?.target;
  const waiting =
    target !== undefined && t("page-recall-answering", { name: nameOf(model, target) });
  const isMine = show.beat?.errand || target === model.you.seat;
  const turn = isMine ? "" : held || waiting || (isBusy ? "" : position.prompt?.text);
  const wanted = summons(state);
  if (wanted) return h("p", { class: "prompt" }, h("b", {}, wanted));
  return h(
    "p",
    { class: "prompt" },
    h("b", {}, turn),
    " ",
    h("span", {}, instruction(state, show)),
  );
}

/** @param {GameView} view */
function actions(view) {
  const { state, model, show, act, open, send } = view;
  if (model.question && isAsked(state, show)) return answerButtons(view, model.question);
  const { choices, families } = offered(state, show);
  const held = show.scene.position.hand.map((id) => familyOf(model.rules, id));
  const hasOthers = choices.some((what) => {
    const family = familyOf(model.rules, what);
    return !held.includes(family) || !families.has(family);
  });
  return [
    hasOthers &&
      button(t("table-other"), () => open({ kind: "picker", choices }), {
        look: "small",
        "aria-label": t("table-other-label"),
      }),
    Boolean(model.state?.claimable.length) &&
      button(t("table-claim"), () => act({ type: "begin-claim" }), {
        look: "small sunny",
        icon: "flag",
        "aria-disabled": isHeldUp(model),
      }),
    model.you.hints && iconButton("hint", t("table-hint"), () => act({ type: "ask-hint" })),
    model.you.hints && iconButton("notes", t("table-memory"), () => send({ type: "memory" })),
  ];
}

/** @param {GameView} view */
function waysIn(view) {
  const { model, open } = view;
  const small = { look: "small" };
  return [
    seatsToRecover(view).some((number) => !model.table.seats[number].online) &&
      button(t("table-recover"), () => open({ kind: "players" }), small),
    mayAskForSeat(view) &&
      button(t("join-queue"), () => open({ kind: "profile", purpose: "queue" }), small),
  ];
}
