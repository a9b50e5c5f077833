/** Looking back at what has been said. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isAsk, written } from "../state/model.js";

/** @param {import("../room/view.js").View} view */
export function historySheet({ model }) {
  /** @type {HTMLElement[]} */
  const turns = [];
  for (const event of model.events) {
    if (!turns.length || isAsk(event) || event.type === "claim") {
      turns.unshift(h("li", { "data-key": event.index }));
    }
    for (const line of event.lines ?? []) {
      turns[0].append(
        h(
          "p",
          { class: line.speaker === null ? "muted" : null },
          written(model, { ...line, text: line.cued ?? line.text }),
        ),
      );
    }
  }
  const { history } = model.table.settings;
  const note =
    history === "all"
      ? t("history-order")
      : history === "last"
        ? t("history-last")
        : t("setting-history-two-rule");
  const told = turns.filter((turn) => turn.hasChildNodes());
  return {
    title: t("history-title"),
    body: [h("p", { class: "muted" }, note), h("ol", { class: "plain history" }, told)],
  };
}
