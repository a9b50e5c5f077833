/** Coming into a class: as someone new, or as a pupil whose device was swapped. */

import { button, guarded, heading } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { named, textField, titleOf } from "./parts.js";

/**
 * @import { Classmate, Comeback } from "../lib/wire.js"
 * @import { PupilView } from "./pupil.js"
 */

/** @param {PupilView} view */
export function door(view) {
  const { state, about, set } = view;
  const roll = about.roll ?? [];
  const top = [
    state.told && h("p", { class: "notice", role: "alert", "data-key": "told" }, state.told),
    h("p", { class: "chip", dir: "auto" }, titleOf(about)),
  ];
  if (about.stage === "ended") {
    return [...top, heading(t("class-ended")), h("p", {}, t("class-wait-next-lesson"))];
  }
  if (state.mayBe) return [...top, ...whoAreYou(view, state.mayBe)];
  return [
    ...top,
    heading(t("class-join-title")),
    about.open ? nameForm(view) : h("p", {}, t("class-closed")),
    roll.length > 0 &&
      button(t("class-was-here"), () => set({ name: "", mayBe: roll }), { icon: "phone" }),
  ];
}

/** @param {PupilView} view */
function nameForm({ state, about, catalogue, set, enter }) {
  const typed = state.name.trim();
  const namesakes = (about.roll ?? []).filter(({ name }) => {
    const unnumbered = name.replace(/ \d+$/, "");
    return unnumbered.localeCompare(typed, undefined, { sensitivity: "base" }) === 0;
  });
  const submit = () =>
    namesakes.length ? set({ mayBe: namesakes }) : enter("pupils", { name: typed });
  return h(
    "form",
    { class: "panel stack profile", onsubmit: guarded(submit) },
    about.made_up_names
      ? h("p", {}, t("class-name-given"))
      : textField(t("class-first-name"), {
          value: state.name,
          required: true,
          autofocus: true,
          maxlength: catalogue.limits.name_length,
          autocapitalize: "words",
          enterkeyhint: "go",
          /** @param {{ target: HTMLInputElement }} event */
          oninput: ({ target }) => set({ name: target.value }),
        }),
    h("button", { class: "button primary big" }, t("class-join")),
  );
}

/**
 * @param {PupilView} view
 * @param {Classmate[]} pupils
 */
function whoAreYou({ state: { name }, set, enter }, pupils) {
  const choices = [...pupils]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((pupil) => {
      const onclick = guarded(() => enter(`pupils/${pupil.id}/comebacks`));
      return h("button", { type: "button", class: "button", onclick }, named(pupil));
    });
  return [
    heading(name ? t("class-name-taken") : t("class-who")),
    name &&
      button(t("class-someone-else"), () => enter("pupils", { name }), { look: "primary big" }),
    h("p", {}, t("class-who-detail")),
    h("div", { class: "row" }, choices),
    button(t("page-back"), () => set({ mayBe: null })),
  ];
}

/**
 * @param {PupilView} view
 * @param {Comeback} comeback
 */
export function comingBack({ leave }, { pupil, check }) {
  return [
    h("p", { class: "own-name" }, named(pupil)),
    heading(t("class-show-number")),
    h("p", { class: "check" }, check),
    h("p", {}, t("class-show-number-detail")),
    button(t("page-cancel"), () => leave("comebacks/mine")),
  ];
}
