/** Cards held up in the middle of the table: a book, a lucky draw, or the truth about a claim. */

import { icon } from "../art/icons.js";
import { avatar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { fan } from "../setup/samples.js";
import { shortName } from "./seat.js";

/**
 * @import { ClaimEvent } from "../lib/wire.js"
 * @import { GameView } from "../room/view.js"
 */

/** @param {GameView} view */
export function spotlight(view) {
  const { light } = view.show.scene;
  if (!light) return null;
  const { cards, cheer, claim, waiting } = light;
  const hasRibbon = cheer && (claim || !view.model.table.settings.silent);
  return h(
    "div",
    {
      class: [
        "spotlight",
        claim ? "verdict" : cheer && "rays",
        view.art.inPartners && "partners",
        waiting && "waiting",
      ],
      "aria-hidden": true,
    },
    claim ? revealed(view, claim) : fan(view.art, cards),
    hasRibbon && h("b", { class: "ribbon" }, cheer),
  );
}

/**
 * @param {GameView} view
 * @param {ClaimEvent} claim
 */
function revealed({ model, art }, { actual, holders }) {
  const cards = art.sorted(Object.keys(actual)).map((id) => {
    const asNamed = actual[id] === holders[id];
    return h(
      "span",
      { class: "revealed" },
      art.draw(id),
      h(
        "span",
        { class: asNamed ? "mark right" : "mark wrong" },
        icon(asNamed ? "check" : "close"),
      ),
      h(
        "span",
        { class: "whose" },
        avatar(model.table.seats[actual[id]].picture),
        shortName(model, actual[id]),
      ),
    );
  });
  return h("div", { class: "reveal" }, cards);
}
