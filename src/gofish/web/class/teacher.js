/** The teacher's screen. All of it may be projected: it has no hand, no mistake and no key. */

import { announce } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { heading } from "../lib/controls.js";
import { closeDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notes, t } from "../lib/messages.js";
import { morph } from "../lib/morph.js";
import { problem } from "../lib/problem.js";
import { comebackText, needsAttention, withActionBar } from "./controls.js";
import { classPath, followClass } from "./following.js";
import { wayIn } from "./invitation.js";
import { forgetClass, keepClass } from "./kept.js";
import { results, tables, withoutTable } from "./live.js";
import { classFrame, reconnecting, titleOf } from "./parts.js";

/**
 * @import { AboutClass, AboutServer, LiveView } from "../lib/wire.js"
 *
 * @typedef {object} TeacherState
 * @property {AboutClass | null} about
 * @property {number} heardAt when `about` came, which its clock counts from
 * @property {AboutServer | null} server
 * @property {string | null} trouble
 * @property {string} gone
 * @property {number[]} picked the pupils who are about to be moved, renamed or removed
 * @property {boolean} codeIsLarge in mid-lesson, for a latecomer
 * @property {boolean} isNarrow
 *
 * @typedef {object} TeacherView
 * @property {TeacherState} state
 * @property {AboutClass} about
 * @property {LiveView} live
 * @property {string} token
 * @property {(changes: Partial<TeacherState>) => void} set
 * @property {(method: string, path: string, body?: object) => Promise<unknown>} send
 */

const TICK_MS = 500;

/**
 * @param {string} code
 * @param {string} token
 */
export async function teacherScreen(code, token) {
  const narrow = matchMedia("(max-width: 37.5em)"); // as in class.css
  /** @type {TeacherState} */
  let state = {
    ...{ about: null, heardAt: 0, trouble: null, gone: "", picked: [], codeIsLarge: false },
    server: await api("api/server").catch(() => null),
    isNarrow: narrow.matches,
  };
  const { element, page } = classFrame("teacher");

  /** @type {TeacherView["send"]} */
  const send = (method, path, body) => api(classPath(code) + path, { method, token, body });

  /** @type {TeacherView["set"]} */
  function set(changes) {
    state = { ...state, ...changes };
    const { about, gone, trouble } = state;
    if (gone) return morph(page, problem(gone));
    const live = about?.teacher;
    const view = about && live && { state, about, live, token, set, send };
    morph(page, reconnecting(trouble), view ? drawing(view) : h("p", {}, t("class-finding")));
  }

  const link = followClass(code, token, {
    about(about) {
      const [before, live] = [state.about, about.teacher];
      if (!live) return set({ gone: t("class-no-key") });
      if (!before || titleOf(before) !== titleOf(about))
        keepClass("teach", code, token, titleOf(about));
      document.title = t("page-window", { title: titleOf(about) });
      if (before && before.stage !== about.stage) announce(t(`class-stage-${about.stage}`));
      const known = before?.teacher?.comebacks.map(({ id }) => id) ?? [];
      for (const each of live.comebacks) if (!known.includes(each.id)) announce(comebackText(each));
      const picked = state.picked.filter((id) => live.pupils.some((pupil) => pupil.id === id));
      set({ about, heardAt: performance.now(), trouble: null, picked });
    },
    trouble: (trouble) => set({ trouble }),
    refused({ code: why, message }) {
      forgetClass("teach", code, token);
      set({ gone: why === "no-class" ? message : t("class-no-key") });
    },
  });
  const ticking = setInterval(() => {
    const shown = page.querySelector(".lesson-clock");
    if (shown && shown.textContent !== timeLeft(state)) set({});
  }, TICK_MS);
  narrow.onchange = () => set({ isNarrow: narrow.matches });
  set({});
  const close = () => {
    narrow.onchange = null;
    link.close();
    clearInterval(ticking);
    closeDialogs();
  };
  return { element, close };
}

/** @param {TeacherState} state */
function timeLeft({ about, heardAt }) {
  const passed = about?.stage === "playing" ? (performance.now() - heardAt) / 1000 : 0;
  const seconds = Math.ceil(Math.max(0, (about?.seconds_left ?? 0) - passed));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {TeacherView} view */
function drawing(view) {
  const { state, about, live } = view;
  const hasEnded = about.stage === "ended";
  const isCodeLarge = about.stage === "waiting" || (state.codeIsLarge && !hasEnded);
  const here = live.pupils.filter((pupil) => pupil.here).length;
  const facts = [
    t(`class-stage-${about.stage}`),
    about.title && about.game,
    t("class-here", { here, count: live.pupils.length }),
  ];
  const top = h(
    "div",
    { class: "lesson-top" },
    h(
      "div",
      { class: "lesson-title" },
      heading(h("bdi", {}, titleOf(about))),
      h("p", {}, notes(facts)),
    ),
    !isCodeLarge && !hasEnded && wayIn(view, false),
    about.seconds_left !== null &&
      !hasEnded &&
      h(
        "p",
        { class: "lesson-clock", role: "timer", "aria-label": t("class-time-left") },
        timeLeft(state),
      ),
  );
  const groups = h(
    "div",
    { class: "stack", "data-key": "groups" },
    hasEnded ? results(view) : [withoutTable(view), tables(view)],
  );
  const lesson = h(
    "div",
    { class: ["lesson", isCodeLarge && "with-code"] },
    isCodeLarge && wayIn(view, true),
    groups,
  );
  return [top, ...withActionBar(view, [needsAttention(view), lesson])];
}
