/** The words under the pond: the latest ask with its answer, and the latest thing to follow it. */

import { fill, h } from "../lib/dom.js";
import { isAsk } from "../lib/protocol.js";

/**
 * @import { GameEvent, Line } from "../lib/protocol.js"
 * @import { TableScreen } from "./table.js"
 */

export class Caption {
  #timedOut = false;
  #exchange = h("p", { class: "exchange" });
  #sequel = h("p", { class: "sequel" });
  element = h("div", { class: "caption" }, this.#exchange, this.#sequel);

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Line} line */
  add(line) {
    const said = [
      line.speaker !== null && h("b", {}, h("bdi", {}, this.table.nameOf(line.speaker)), ": "),
      line.text,
    ];
    if (line.kind === "ask") {
      fill(
        this.#exchange,
        this.#timedOut && [h("span", { class: "answer" }, "Out of time"), " "],
        said,
      );
      fill(this.#sequel);
    } else if (line.kind === "hit" || line.kind === "miss") {
      this.#exchange.append(" ", h("span", { class: `answer ${line.kind}` }, line.text));
    } else if (line.kind !== "reveal") {
      fill(this.#sequel, said);
    }
    this.#timedOut = line.kind === "timeout";
  }

  /**
   * Pick up a game that is under way.
   * @param {GameEvent[]} events
   */
  recall(events) {
    const recent = events.slice(Math.max(0, events.map(isAsk).lastIndexOf(true)));
    for (const line of recent.flatMap((event) => event.lines)) this.add(line);
  }
}
