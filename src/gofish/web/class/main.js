/** The class page's entry: a teacher's classes, one of them, or a pupil's place in one. */

import { pathInApp } from "../lib/address.js";
import { heading } from "../lib/controls.js";
import { t } from "../lib/messages.js";
import { showScreens } from "../lib/screens.js";
import { app } from "../offline/app.js";
import { needsServer } from "../offline/notices.js";
import { changeClassScreen, newClassScreen } from "./form.js";
import { keptToken } from "./kept.js";
import { listScreen } from "./list.js";
import { classFrame } from "./parts.js";
import { pupilScreen } from "./pupil.js";
import { reportScreen } from "./report.js";
import { teacherScreen } from "./teacher.js";

/** @returns {Promise<import("../lib/screens.js").Screen>} */
async function screenForAddress() {
  if (!pathInApp().startsWith("class")) {
    // A screen that is shared with the front page has linked to it, as if it were this page.
    location.reload();
    return new Promise(() => undefined);
  }
  if (app) return classFrame("narrow", heading(t("class-classes")), needsServer());
  const query = new URLSearchParams(location.search);
  const [joined, taught] = [query.get("join")?.toUpperCase(), query.get("teach")?.toUpperCase()];
  if (joined) return pupilScreen(joined);
  if (query.has("new")) return newClassScreen(query.get("new") === "handed");
  if (!taught) return listScreen();
  const token = takeKeyFromLink() ?? keptToken("teach", taught);
  if (!token) throw new Error(t("class-no-key"));
  if (query.has("change")) return changeClassScreen(taught, token, query.get("change") === "deck");
  return query.has("report") ? reportScreen(taught, token) : teacherScreen(taught, token);
}

/** A teacher's link has the key in its fragment, which is never sent, and mustn't be projected. */
function takeKeyFromLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

await showScreens(screenForAddress);
