/** The words under the pond: the latest ask with its answer, and the latest thing to follow it. */

import { h } from "../lib/dom.js";
import { t, tNodes } from "../lib/messages.js";
import { questionOnShow } from "../state/choices.js";
import { shortName } from "./seat.js";

/** @param {import("../room/view.js").GameView} view */
export function caption({ model, show }) {
  const question = questionOnShow(show);
  const { late, ask, answer, sequel } = question ? { ask: question.line } : show.scene.caption;
  /** @param {import("../lib/wire.js").Line} line */
  const said = ({ speaker, text: plain, cued: text = plain }) =>
    speaker === null
      ? text
      : tNodes("table-said", { name: h("b", {}, shortName(model, speaker)), text });
  return h(
    "div",
    { class: "caption" },
    h(
      "p",
      { class: "exchange" },
      late && [h("span", { class: "answer" }, t("table-late")), " "],
      ask && h("span", { class: "asked" }, said(ask)),
      answer && [" ", h("span", { class: `answer ${answer.kind}` }, answer.text)],
    ),
    h("p", { class: "sequel" }, sequel && said(sequel)),
  );
}
