/** Opening a new table with a reviewed game's deal. The server labels it as a known deal. */

import { tableAddress } from "../lib/address.js";
import { api, messageOf } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h, setText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { rememberTable } from "../lib/table-keys.js";
import { withUploads } from "../library/photos.js";
import { addressed } from "./model.js";

/** @import { Catalogue, Review } from "../lib/wire.js" */

const PERSON = "human";
const USUAL_BOT = "regular";

/**
 * @param {Review} review
 * @param {Catalogue} catalogue
 * @param {Blob} record
 * @param {number} ownSeat
 */
export function offerDealAgain(review, catalogue, record, ownSeat) {
  const bots = catalogue.bots.map((bot) => bot.name);
  const choices = seating(review, bots, ownSeat).map((kind) =>
    h(
      "select",
      { value: kind },
      h("option", { value: PERSON }, t("page-review-again-person")),
      catalogue.bots.map(({ name, label }) => h("option", { value: name }, label)),
    ),
  );
  const problem = h("p", { class: "notice bad", role: "alert" });
  const submit = h(
    "button",
    { type: "submit", class: "button primary" },
    t("page-review-again-open"),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      const deal = { ...JSON.parse(await record.text()), moves: [], meta: {} };
      const seats = choices.map((choice) => choice.value);
      const table = await api("api/tables", { body: await withUploads({ record: deal, seats }) });
      rememberTable(table.code, { host: table.host_token });
      location.assign(tableAddress(table.code));
    } catch (error) {
      // The server reviews UTF-16 too, which is what Windows PowerShell writes.
      setText(problem, error instanceof SyntaxError ? t("page-review-not-utf8") : messageOf(error));
    }
    submit.disabled = false;
  }

  const fields = review.players.map((player) =>
    h(
      "label",
      { class: "field" },
      t("page-review-again-hand", addressed(player)),
      choices[player.seat],
    ),
  );
  openDialog(
    t("page-review-again"),
    h(
      "form",
      { class: "stack", onsubmit },
      h("p", {}, t("page-review-again-about")),
      h("div", { class: "seating" }, fields),
      problem,
      h("div", { class: "row end" }, submit),
    ),
  );
}

/**
 * As the game was seated, with at least one person.
 * @param {Review} review
 * @param {string[]} bots
 * @param {number} ownSeat
 */
function seating({ players }, bots, ownSeat) {
  const kinds = players.map(({ seat, bot }) => {
    if (bot === null || seat === ownSeat) return PERSON;
    return bots.includes(bot) ? bot : USUAL_BOT;
  });
  return kinds.includes(PERSON) ? kinds : [PERSON, ...kinds.slice(1)];
}
