/** The class's report, for the teacher alone. */

import { api, request } from "../lib/api.js";
import { button, heading, selectField } from "../lib/controls.js";
import { dateAndTime } from "../lib/dates.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { focusOn } from "../lib/morph.js";
import { fetchTablePhotos } from "../library/photos.js";
import { reportView } from "../recall/report.js";
import { classPath } from "./following.js";
import { classAddress } from "./kept.js";
import { backTo, classFrame } from "./parts.js";

/** @import { AboutClass, Report } from "../lib/wire.js" */

/**
 * @param {string} code
 * @param {string} token
 */
export async function reportScreen(code, token) {
  /** @type {AboutClass} */
  const { teacher, stage } = await api(classPath(code), { token });
  const { lessons = [], photos_at: photosAt } = teacher ?? {};
  const closing = new AbortController();
  const { element, page } = classFrame("class-report");
  const spans = [
    { value: 0, label: t("class-all-lessons") },
    ...lessons.map((began, place) => ({ value: place + 1, label: dateAndTime(began * 1000) })),
  ];

  /** @param {number} lesson 0 for all */
  async function show(lesson) {
    const path = `${classPath(code)}/report?${lesson ? `lesson=${lesson}` : ""}`;
    /** @type {Report} */
    const report = await api(path, { token });
    document.title = t("page-window", { title: report.title });
    fill(
      page,
      h(
        "div",
        { class: "row spread" },
        backTo(classAddress("teach", code)),
        lessons.length > 1 && selectField(t("class-lesson"), spans, lesson, show),
      ),
      h(
        "div",
        { class: "printed" },
        heading(h("bdi", {}, report.title)),
        h("p", { class: "muted" }, spans[lesson].label),
      ),
      (stage === "playing" || stage === "paused") &&
        h("p", { class: "notice" }, t("class-report-in-play")),
      reportView(report, {
        playAt: `${classAddress("teach", code)}&change=deck`,
        fetchFile: (format) => request(`${path}&format=${format}`, { token }),
        fetchPhotos: async (deck) => photosAt && fetchTablePhotos(photosAt, deck, closing.signal),
      }),
      !report.tries && h("p", {}, t("class-report-needs-recall")),
    );
  }

  /** Every way in comes here first, since the screen may be on the wall by now. */
  function warn() {
    const reveal = async () => {
      await show(lessons.length);
      focusOn(page.querySelector("h1"));
    };
    document.title = t("page-window", { title: t("class-report") });
    fill(
      page,
      h("div", { class: "row" }, backTo(classAddress("teach", code))),
      heading(t("class-report")),
      h("p", { class: "notice" }, t("class-report-detail")),
      h("div", { class: "row" }, button(t("class-show"), reveal, { look: "primary" })),
    );
  }

  warn();
  // A browser's Back can bring a page back just as it was left.
  addEventListener("pagehide", warn, { signal: closing.signal });
  return { element, close: () => closing.abort() };
}
