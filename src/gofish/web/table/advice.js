/** Help at the table: a suggested move with its reasons, and what public play has revealed. */

import { avatar, button } from "../lib/controls.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @import { Move } from "../lib/protocol.js"
 * @import { TableScreen } from "./table.js"
 *
 * @typedef {{ move: Move, suggestion: string, because: string[], text: string }} Hint
 * @typedef {{ family: string, cards: string[], text: string }} Fact
 * @typedef {{ seats: { seat: number, holds: Fact[], lacks: Fact[] }[] }} Memory
 */

/** @param {TableScreen} table */
export async function openHint(table) {
  const { model, art, asking, show } = table;
  if (show.busy || (asking.instruction === null && !table.shown.claimable.length)) {
    return toast("Ask for a hint when it's your turn.");
  }
  /** @type {{ version: number, hint: Hint | null }} */
  const { version, hint } = await table.room.call("/hint", { method: "GET" });
  if (!hint || version !== table.model.version)
    return toast("There is nothing to suggest just now.");
  const { move } = hint;
  const play = () => {
    dialog.close();
    if (version !== table.model.version) throw new Error("Play has moved on since that hint.");
    return asking.send(move);
  };
  const pictured = h(
    "div",
    { class: "suggestion" },
    move.type !== "claim" && avatar(model.table.seats[move.target].picture),
    move.type !== "pass" &&
      art.draw(move.type === "ask" ? move.what : move.family, { decorative: true }),
    h("b", {}, hint.suggestion),
  );
  const dialog = openDialog("Hint", [
    pictured,
    h(
      "ul",
      { class: "reasons" },
      hint.because.map((reason) => h("li", {}, reason)),
    ),
    h(
      "div",
      { class: "row end" },
      button("I'll choose", () => dialog.close()),
      button("Play it", play, { look: "primary" }),
    ),
  ]);
  table.coax(hint.suggestion);
}

/** @param {TableScreen} table */
export async function openMemoryAid(table) {
  /** @type {{ memory: Memory }} */
  const { memory } = await table.room.call("/memory", { method: "GET" });
  const { art, model } = table;
  /** @type {(label: string, facts: Fact[], look: string) => HTMLElement | false} */
  const list = (label, facts, look) =>
    facts.length > 0 &&
    h(
      "div",
      { class: "row tight" },
      h("b", {}, label),
      facts.map((fact) =>
        h(
          "span",
          { class: `fact ${look}` },
          art.draw(fact.family, { decorative: true }),
          fact.text,
        ),
      ),
    );
  const rows = memory.seats.map(({ seat, holds, lacks }) => {
    const name = seat === model.you.seat ? "What the others know of you" : table.nameOf(seat);
    return h(
      "li",
      { class: "stack player" },
      h("h3", { class: "row tight" }, avatar(model.table.seats[seat].picture), h("bdi", {}, name)),
      list("Has", holds, "has"),
      list("Lacks", lacks, "lacks"),
      !holds.length && !lacks.length && h("p", { class: "muted" }, "Nothing is known."),
    );
  });
  openDialog("Memory aid", [
    h("p", { class: "muted" }, "Only what anyone listening could have worked out."),
    h("ul", { class: "plain stack" }, rows),
  ]);
}
