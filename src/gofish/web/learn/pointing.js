/** The hand that points at a tutorial's next tap. It marks what the table has drawn. */

import { t } from "../lib/messages.js";
import { guideOf, misplaced } from "../state/guide.js";
import { familyOf } from "../state/model.js";

/** @import { State } from "../state/types.js" */

/** @type {WeakSet<Element>} */
const broughtIntoView = new WeakSet();

/** @param {State} state */
export function pointTheWay(state) {
  if (!guideOf(state)) return;
  // With large text, or in a long sheet, new words may be out of sight.
  for (const words of document.querySelectorAll(".guide-words")) {
    if (!broughtIntoView.has(words)) words.scrollIntoView({ block: "nearest" });
    broughtIntoView.add(words);
  }
  const selector = nextTap(state);
  const found = selector && document.querySelector(selector);
  if (found) (found.closest("button, label") ?? found).classList.add("pointed");
}

/**
 * Nothing points at the answer to a question, until the learner has slipped.
 * @param {State} state
 */
function nextTap(state) {
  const { show, sheet, choice, claim, answered } = state;
  const guide = guideOf(state);
  if (!show || !guide?.bidding || guide.isBehind || answered === show.model.version) return null;
  const { move, gives } = guide;
  if (move?.type === "ask" && gives) {
    if (sheet?.kind === "picker") return `.card-button [data-card="${move.what}"]`;
    if (choice.what !== null) return `.seat[data-seat="${move.target}"]`;
    return `.group[data-family="${familyOf(show.model.rules, move.what)}"]`;
  }
  if (move?.type !== "claim") return null;
  if (sheet?.kind !== "claim") return `.actions [data-key="${CSS.escape(t("table-claim"))}"]`;
  if (claim?.step === "family") return `.pick[data-key="${move.family}"] button`;
  const [card] = misplaced(state, move);
  if (!card) return ".claim .primary";
  return gives ? `[data-key="holder-${card}:${move.holders[card]}"]` : null;
}
