/** Each player's part: how their asks went, and their findings by kind. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { nameplate } from "./hands.js";
import { inReadingOrder, tint } from "./model.js";

/**
 * @import { Finding, Review } from "../lib/wire.js"
 * @import { Eyes } from "./model.js"
 */

/** @type {Finding["kind"][]} */
const KINDS = ["sure-hit-passed", "could-not-hit", "deducible-claim"];

/**
 * @param {Review} review
 * @param {string[]} teams
 * @param {Eyes} eyes
 * @param {number} ownSeat whose report comes first
 * @param {(number: number) => void} open
 */
export function playerReports(review, teams, eyes, ownSeat, open) {
  const kinds = KINDS.filter((kind) => review.rules.teams || kind !== "deducible-claim");
  return inReadingOrder(review, eyes, ownSeat).map((player) => {
    const own = review.findings.filter((finding) => finding.seat === player.seat);
    const groups = kinds.map((kind) => {
      const findings = own.filter((finding) => finding.kind === kind);
      return group(t(`page-review-kind-${kind}`), findings, open);
    });
    return h(
      "article",
      { class: ["panel stack report", tint(player)] },
      h(
        "div",
        { class: "who" },
        nameplate(player, teams, ownSeat),
        player.winner && h("span", { class: "chip to-play" }, t("page-review-winner")),
      ),
      h("p", {}, player.summary),
      h("div", {}, groups),
    );
  });
}

/**
 * @param {string} label
 * @param {Finding[]} findings
 * @param {(number: number) => void} open
 */
function group(label, findings, open) {
  const costly = findings.filter((finding) => finding.mistake).length;
  const tally = [
    h(
      "span",
      { class: "kind-label" },
      label,
      costly > 0 &&
        h("span", { class: "chip blame" }, t("page-review-points-lost", { count: costly })),
    ),
    h("b", {}, findings.length),
  ];
  if (!findings.length) return h("p", { class: "kind" }, tally);
  const entries = findings.map((finding) =>
    h(
      "li",
      { class: ["finding entry", finding.mistake && "mistake"] },
      h(
        "button",
        { type: "button", class: "button small", onclick: () => open(finding.step) },
        t("page-review-move", { move: finding.step }),
      ),
      h("p", {}, finding.mistake && h("b", {}, t("page-review-mistake"), " "), finding.text),
    ),
  );
  return h(
    "details",
    {},
    h("summary", { class: "kind" }, tally),
    h("ul", { class: "plain stack" }, entries),
  );
}
