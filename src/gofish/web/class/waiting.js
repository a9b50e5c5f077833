/** A pupil who isn't at a table is told what they are waiting for. */

import { button, heading } from "../lib/controls.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { named, titleOf } from "./parts.js";

/**
 * @param {import("./pupil.js").PupilView} view
 * @param {import("../lib/wire.js").OwnPlace} pupil
 */
export function waitingRoom({ about, leave }, pupil) {
  const { name, number, mates, waiting_for: awaited, games, wins, points } = pupil;
  const hasEnded = awaited === "next-lesson";
  const notMe = async () => {
    const label = t("class-not-me", { name });
    const isSure = await confirmed(label, t("class-not-me-detail"), t("class-not-me-confirm"));
    if (isSure) await leave("pupils/mine");
  };
  const company = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("table-in-class", { number })),
    h(
      "div",
      { class: "row company" },
      [pupil, ...mates].map((each) => h("span", { class: "chip" }, named(each))),
    ),
  );
  return [
    h("p", { class: "chip", dir: "auto" }, titleOf(about)),
    h("p", { class: "own-name" }, named(pupil)),
    heading(hasEnded ? t("class-ended") : t(`class-wait-${awaited ?? "start"}`)),
    hasEnded &&
      games > 0 &&
      h("p", { class: "notice good" }, t("class-own-score", { games, wins, points })),
    hasEnded ? h("p", {}, t("class-wait-next-lesson")) : number !== null && company,
    button(t("class-not-me", { name }), notMe, { look: "small" }),
  ];
}
