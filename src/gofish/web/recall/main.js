/** The report page: one table's, or else a list of those that this device has played at. */

import { tableAddress } from "../lib/address.js";
import { api, messageOf, request } from "../lib/api.js";
import { heading } from "../lib/controls.js";
import { dateAndTime } from "../lib/dates.js";
import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { startPage } from "../lib/start.js";
import { knownTables, tableKeys } from "../lib/table-keys.js";
import { fetchTablePhotos } from "../library/photos.js";
import { reportView } from "./report.js";

/** @import { Report } from "../lib/wire.js" */

/**
 * @param {string} code
 * @param {string | null} person which of those at this device, or null for the teacher
 */
async function reportPage(code, person) {
  const { host, seats } = tableKeys(code);
  const token = person === null ? host : seats[Number(person)];
  if (!token) throw new Error(t("report-elsewhere"));
  const path = `api/tables/${encodeURIComponent(code)}/report`;
  /** @type {Report} */
  const report = await api(path, { token });
  const { title, pupils } = report;
  return [
    h(
      "div",
      { class: "stack printed" },
      heading(t("report-title", { title })),
      person !== null && pupils[0] && h("p", { class: "muted" }, h("bdi", {}, pupils[0].name)),
    ),
    reportView(report, {
      isOwn: person !== null,
      fetchFile: (format) => request(`${path}?format=${format}`, { token }),
      fetchPhotos: (deck) => fetchTablePhotos(code, deck),
    }),
    h("p", {}, h("a", { href: tableAddress(code) }, t("report-back"))),
  ];
}

function listPage() {
  const items = knownTables().flatMap(({ code, seats, report, seen = 0 }) =>
    (report ? seats : []).map((_, person) => {
      const whose = seats.length > 1 && t("player-numbered", { number: person + 1 });
      return h(
        "li",
        { class: "panel row spread" },
        h(
          "a",
          { href: `recall/?table=${code}&person=${person}` },
          h("bdi", {}, report),
          " ",
          whose,
        ),
        h("span", { class: "muted" }, dateAndTime(seen)),
      );
    }),
  );
  return [
    heading(t("page-recall-reports")),
    items.length ? h("ul", { class: "plain stack" }, items) : h("p", {}, t("report-empty")),
  ];
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
await startPage();
document.title = t("page-window", { title: t("page-recall-report") });
document.body.prepend(pageHeader());
const query = new URLSearchParams(location.search);
const code = query.get("table");
try {
  fill(main, code ? await reportPage(code, query.get("person")) : listPage());
} catch (error) {
  const why = h("p", { class: "notice bad", role: "alert" }, messageOf(error));
  fill(main, heading(t("page-recall-report")), why);
}
