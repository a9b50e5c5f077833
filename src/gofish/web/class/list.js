/** The classes that this device teaches. */

import { icon } from "../art/icons.js";
import { ApiError, api } from "../lib/api.js";
import { heading } from "../lib/controls.js";
import { dateText } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { notes, t } from "../lib/messages.js";
import { linkTo } from "../lib/navigate.js";
import { load } from "../lib/storage.js";
import { rememberTable } from "../lib/table-keys.js";
import { classPath } from "./following.js";
import { classAddress, forgetClass, keptClasses } from "./kept.js";
import { classFrame, titleOf } from "./parts.js";

/**
 * @import { AboutClass, ClassTable } from "../lib/wire.js"
 * @import { Kept } from "./kept.js"
 */

export async function listScreen() {
  document.title = t("page-window", { title: t("class-classes") });
  const [rows, earlier] = await Promise.all([
    Promise.all(keptClasses("teach").map(classRow)),
    earlierTables(),
  ]);
  return classFrame(
    "narrow",
    heading(t("class-classes")),
    h("p", {}, t("class-intro")),
    linkTo("class/?new", { class: "button primary big" }, icon("plus"), t("class-new")),
    rows.some(Boolean) && h("ul", { class: "plain stack" }, rows),
    earlier,
  );
}

/**
 * It is asked without the key, or a look at this list would put off every class's expiry.
 * @param {Kept} kept
 */
async function classRow({ code, token, title, seen }) {
  /** @type {AboutClass | null} */
  let about = null;
  try {
    about = await api(classPath(code));
  } catch (error) {
    if (error instanceof ApiError && error.code === "no-class") {
      forgetClass("teach", code, token);
      return null;
    }
  }
  const count = about?.roll?.length ?? 0;
  const facts = [
    code,
    about && t(`class-stage-${about.stage}`),
    count > 0 && t("class-pupils", { count }),
    dateText(seen),
  ];
  return h(
    "li",
    {},
    linkTo(
      classAddress("teach", code),
      { class: "panel class-row" },
      h("b", { dir: "auto" }, about ? titleOf(about) : title),
      h("span", { class: "muted" }, notes(facts)),
    ),
  );
}

/** The first release opened a class as separate tables, and kept their codes and keys here. */
async function earlierTables() {
  const { tables } = load("class", { tables: /** @type {ClassTable[]} */ ([]) });
  const rows = await Promise.all(tables.map((table, place) => earlierTable(table, place + 1)));
  return (
    rows.some(Boolean) &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("class-earlier-tables")),
      h("ol", { class: "plain stack" }, rows),
    )
  );
}

/**
 * @param {ClassTable} table
 * @param {number} number
 */
async function earlierTable({ code, host_token: host }, number) {
  const isGone = await api(`api/tables/${code}`).then(
    () => false,
    (error) => error.code === "no-table",
  );
  const manage = { href: `t/${code}`, onclick: () => rememberTable(code, { host }) };
  return (
    !isGone &&
    h(
      "li",
      { class: "row spread" },
      h("b", {}, notes([t("table-in-class", { number }), code])),
      h("a", { href: `tv/${code}` }, t("class-earlier-watch", { number })),
      h("a", manage, t("class-earlier-manage", { number })),
    )
  );
}
