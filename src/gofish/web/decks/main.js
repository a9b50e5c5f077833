/** The deck page: making a deck or, for one handed over, its print sheet. */

import { announcer } from "../lib/announce.js";
import { api, messageOf } from "../lib/api.js";
import { button, heading } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { startPage } from "../lib/start.js";
import { load } from "../lib/storage.js";
import { openLibrary } from "../library/library.js";
import { saveOnLeaving } from "./keeper.js";
import { makerPage } from "./maker.js";
import { printPage } from "./printing.js";

/** @import { Setup } from "../lib/wire.js" */

async function page() {
  const wanted = new URLSearchParams(location.search);
  // Classes have moved, and a bookmark may still lead here.
  if (wanted.has("class")) return void location.replace("class/");
  saveOnLeaving();
  const [catalogue] = await Promise.all([api("api/catalogue"), openLibrary()]);
  const setup = load("handover", /** @type {Setup} */ ({}));
  if (wanted.has("print")) return printPage(catalogue, setup);
  return makerPage(catalogue, await api("api/decks/choices"));
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
await startPage();
document.title = t("page-decks-title");
document.body.prepend(pageHeader());
document.body.append(announcer());
try {
  fill(main, await page());
} catch (error) {
  fill(
    main,
    heading(t("page-decks-unopened")),
    h("p", { class: "notice bad" }, messageOf(error)),
    h(
      "p",
      {},
      button(t("page-decks-try-again"), () => location.reload(), { icon: "again" }),
    ),
  );
}
