/** The ways from a table to its report. */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { peopleHere } from "../state/device.js";
import { nameOf, playsPartners } from "../state/model.js";

/**
 * One for each person at this device, or one for a teacher.
 * @param {import("../room/view.js").View} view
 */
export function reportLinks({ state, model }) {
  const { table, rules, you } = model;
  if (!table.games_played || !(table.settings.recall || playsPartners(rules))) return [];
  /** @type {(label: string, query?: string) => HTMLElement} */
  const link = (label, query = "") =>
    h(
      "a",
      { class: "button", href: `recall/?table=${table.code}${query}`, "data-key": label },
      icon("notes"),
      label,
    );
  const here = peopleHere(state);
  if (!here.length) return you.host && state.keys.host ? [link(t("page-recall-report"))] : [];
  return here.map(({ token, seat }) =>
    link(
      here.length > 1
        ? t("page-recall-report-of", { name: nameOf(model, seat) })
        : t("page-recall-your-report"),
      `&person=${state.keys.seats.indexOf(token)}`,
    ),
  );
}
