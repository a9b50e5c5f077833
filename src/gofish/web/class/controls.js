/** What a teacher can do. The next step is one large button, and what can't be undone asks first. */

import { button, guarded } from "../lib/controls.js";
import { closeDialog, confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/messages.js";
import { go } from "../lib/navigate.js";
import { classAddress } from "./kept.js";
import { movePicked } from "./live.js";
import { openMore } from "./more.js";
import { textField } from "./parts.js";

/**
 * @import { Comeback, ListedPupil } from "../lib/wire.js"
 * @import { TeacherView } from "./teacher.js"
 */

const EXTRA_MINUTES = 5;

/** @param {Comeback} comeback */
export function comebackText({ pupil: { name }, check }) {
  return t("class-comeback", { name, check });
}

/** @param {TeacherView} view */
export function needsAttention({ live, send }) {
  /** @type {(comeback: Comeback, approve: boolean) => Promise<unknown>} */
  const answer = ({ id }, approve) => send("POST", `/comebacks/${id}`, { approve });
  const requests = live.comebacks.map((each) => {
    const isDoubtful = live.pupils.some(({ id, here }) => id === each.pupil.id && here);
    return h(
      "div",
      { class: "notice row", "data-key": each.id },
      h("p", {}, comebackText(each), " ", isDoubtful && h("b", {}, t("class-comeback-doubtful"))),
      button(t("banner-allow"), () => answer(each, true), { look: "small primary" }),
      button(t("banner-refuse"), () => answer(each, false), { look: "small" }),
    );
  });
  return h(
    "div",
    { class: "stack attention" },
    live.trouble && h("p", { class: "notice bad", role: "alert" }, live.trouble),
    requests,
  );
}

/**
 * On a phone the lesson's buttons need several lines, and below the tables they would hide them.
 * @param {TeacherView} view
 * @param {HTMLElement[]} content
 */
export function withActionBar(view, content) {
  const picked = view.live.pupils.filter(({ id }) => view.state.picked.includes(id));
  const isPicking = picked.length > 0 && view.about.stage !== "ended";
  const buttons = isPicking ? forPupils(view, picked) : forLesson(view);
  const bar = h("div", { class: "action-bar" }, buttons);
  return view.state.isNarrow && !isPicking ? [bar, ...content] : [...content, bar];
}

/** @param {TeacherView} view */
function forLesson(view) {
  const { about, live, send } = view;
  const { stage } = about;
  const post = (/** @type {string} */ path) => () => send("POST", path);
  const regroup = async () => {
    const detail = stage === "waiting" ? t("class-regroup-waiting") : t("class-regroup-playing");
    const isHarmless = stage === "waiting" && (live.automatic || !live.tables.length);
    const label = t("class-regroup");
    if (isHarmless || (await confirmed(label, detail, label))) await send("POST", "/regroup");
  };
  const end = async () => {
    const label = t("class-end");
    if (await confirmed(label, t("class-end-detail"), label)) await send("POST", "/end");
  };
  const report = () => go(`${classAddress("teach", about.code)}&report`);
  const extend = () => send("PATCH", "", { minutes: (live.minutes ?? 0) + EXTRA_MINUTES });
  /** @type {(label: string, path: string, icon: "play" | "pause" | "again") => HTMLElement} */
  const main = (label, path, icon) => button(label, post(path), { look: "primary big", icon });
  const isUnderWay = stage === "playing" || stage === "paused";
  return [
    button(t("class-more"), () => openMore(view), { icon: "menu" }),
    live.lessons.length > 0 && button(t("class-report"), report, { icon: "notes" }),
    stage !== "ended" && button(t("class-regroup"), regroup, { icon: "people" }),
    isUnderWay && live.minutes && button(t("class-extend", { count: EXTRA_MINUTES }), extend),
    isUnderWay && button(t("class-end"), end, { icon: "flag" }),
    {
      waiting: main(t("class-start"), "/start", "play"),
      playing: main(t("class-pause"), "/pause", "pause"),
      paused: main(t("class-resume"), "/start", "play"),
      ended: main(t("class-next-lesson"), "/next-lesson", "again"),
    }[stage],
  ];
}

/**
 * @param {TeacherView} view
 * @param {ListedPupil[]} pupils
 */
function forPupils(view, pupils) {
  const { live, send, set } = view;
  const names = listed(pupils.map(({ name }) => name));
  let unused = 1;
  while (live.tables.some(({ number }) => number === unused)) unused++;
  const remove = async () => {
    const title = t("lobby-remove-title", { name: names });
    if (!(await confirmed(title, t("class-remove-detail"), t("lobby-remove")))) return;
    for (const { id } of pupils) await send("DELETE", `/pupils/${id}`);
  };
  return [
    h("p", {}, names),
    button(t("page-cancel"), () => set({ picked: [] })),
    button(t("lobby-remove"), remove, { icon: "close" }),
    pupils.length === 1 &&
      button(t("class-rename"), () => rename(view, pupils[0]), { icon: "pencil" }),
    unused <= live.most_tables &&
      pupils.length <= live.most_per_table &&
      button(t("class-move-to-new"), () => movePicked(view, unused), {
        look: "sunny",
        icon: "plus",
      }),
  ];
}

/**
 * @param {TeacherView} view
 * @param {ListedPupil} pupil
 */
function rename({ send, set }, { id, name }) {
  const field = textField(t("class-new-name"), { value: name, required: true, autofocus: true });
  const save = async () => {
    await send("PATCH", `/pupils/${id}`, { name: field.querySelector("input")?.value });
    closeDialog(dialog);
    set({ picked: [] });
  };
  const dialog = openDialog(
    t("class-rename"),
    h(
      "form",
      { class: "stack", onsubmit: guarded(save) },
      field,
      h("button", { class: "button primary" }, t("page-save")),
    ),
  );
  field.querySelector("input")?.select();
}
