/** The guide's words: over the table, and again in any sheet in which a move is made. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { guideOf } from "../state/guide.js";
import { realGameButton } from "./onward.js";

/** @import { GameView, SheetDrawing, View } from "../room/view.js" */

/** @param {GameView} view */
export function guidePanel({ state, model, show, act }) {
  const [guide, { tutorial }] = [guideOf(state), model.table];
  if (!guide || !tutorial) return null;
  const { step, steps, read, waits, isBehind, isDone } = guide;
  const next = button(t("learn-next"), () => act({ type: "read-guide" }), {
    look: "primary",
    // A new button for each text, so that a double tap can't pass over one.
    "data-key": `next ${step} ${read}`,
    autofocus: true,
  });
  const onward = isDone && !show.scene.position.over && realGameButton(tutorial, "primary");
  return h(
    "section",
    {
      class: ["guide", isBehind && "behind"],
      style: { "--done": `${(100 * step) / steps}%` },
      "aria-label": t("learn-guide"),
    },
    words(guide),
    !isBehind && (waits ? next : onward),
  );
}

/**
 * @param {View} view
 * @param {SheetDrawing | null} drawn
 * @returns {SheetDrawing | null}
 */
export function withGuide({ state }, drawn) {
  const guide = guideOf(state);
  if (!drawn || !guide?.bidding || !["picker", "claim"].includes(state.sheet?.kind ?? ""))
    return drawn;
  return { ...drawn, body: [h("div", { class: "guide" }, words(guide)), ...[drawn.body].flat()] };
}

/** @param {{ text: string, correction?: string, bidding?: string, slips: number }} guide */
function words({ text, correction, bidding, slips }) {
  return h(
    "p",
    {
      class: ["guide-words", correction && "slipped"],
      // The end of a correction isn't news, so it keeps its element and scrolls nothing.
      "data-key": `${slips} ${text}`,
      "data-slips": slips,
    },
    correction ?? text,
    bidding && [" ", h("b", {}, bidding)],
  );
}
