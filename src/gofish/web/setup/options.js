/** House rules, and the table's settings. */

import { selectField, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { optionsOf, presetOf, settingsOf, suitedSettings } from "./draft.js";

/**
 * @import { Option, OptionValue, Settings } from "../lib/wire.js"
 * @import { Form } from "./form.js"
 */

const LARGEST_HAND = 30;
const TIMERS = [5, 10, 15, 20, 30, 45, 60, 120];

/** @param {Form} form */
export function ruleFields({ catalogue, draft, change }) {
  const own = presetOf(catalogue, draft).options;
  const options = optionsOf(catalogue, draft);
  const suits = own.teams ? "in_team_games" : "in_other_games";
  const offered = catalogue.options
    .filter((option) => option[suits])
    .map((option) => ({ ...option, values: option.values.filter((value) => value[suits]) }));
  /** @type {(name: string, value: OptionValue) => void} */
  const set = (name, value) => {
    const rules = { ...draft.rules, [name]: value };
    if (value === own[name]) delete rules[name];
    change({ rules });
  };
  const fields = offered.flatMap((option) => [
    selectField(option.label, valuesOf(option), options[option.name], (value) =>
      set(option.name, value),
    ),
    // More than a choice has room to say.
    option.name === "after_claim" &&
      options.after_claim === "team" &&
      h("p", { class: "muted" }, t("setup-after-claim-team")),
  ]);
  return h("div", { class: "fields" }, fields);
}

/** @param {Option} option */
function valuesOf({ name, values }) {
  if (name !== "hand_size") return values;
  const sizes = Array.from({ length: LARGEST_HAND }, (_, less) => less + 1);
  return [values[0], ...sizes.map((value) => ({ value, label: String(value) }))];
}

/** @param {Form} form */
export function settingFields({ catalogue, draft, change }) {
  const settings = settingsOf(catalogue, draft);
  /** @type {(name: keyof Settings) => (value: unknown) => void} */
  const set = (name) => (value) => change({ settings: { ...draft.settings, [name]: value } });
  const seconds = [...new Set([...TIMERS, settings.turn_seconds ?? TIMERS[0]])].sort(
    (a, b) => a - b,
  );
  const timers = [
    { value: null, label: t("setting-timer-off") },
    ...seconds.map((value) => ({ value, label: t("setting-seconds", { seconds: value }) })),
  ];
  const paces = [
    { value: "slow", label: t("setting-slow") },
    { value: "normal", label: t("setting-normal") },
    { value: "fast", label: t("setting-fast") },
  ];
  const suited = suitedSettings(catalogue, draft);
  const histories = [
    { value: "all", label: t("setting-history-all") },
    { value: "last-two", label: t("setting-history-two") },
    { value: "last", label: t("setting-history-last") },
    { value: "none", label: t("setting-history-none") },
  ].filter(({ value }) => suited.teams || value === "all" || value === "last");
  /** @type {(name: keyof Settings & keyof typeof suited, label: string, detail: string) => HTMLElement | false} */
  const forTeams = (name, label, detail) =>
    suited[name] && toggle(label, detail, settings[name], set(name));
  return [
    forTeams("leave_claims", t("setting-claims"), t("setting-claims-detail")),
    forTeams("stepping", t("setting-stepping"), t("setting-stepping-detail")),
    forTeams("hidden_counts", t("setting-counts"), t("setting-counts-detail")),
    toggle(
      t("setting-children"),
      t("setting-children-detail"),
      settings.small_children,
      set("small_children"),
    ),
    toggle(t("setting-open"), t("setting-open-detail"), settings.open_hands, set("open_hands")),
    toggle(t("setting-silent"), t("setting-silent-detail"), settings.silent, set("silent")),
    settings.history === "all" &&
      toggle(t("setting-hints"), t("setting-hints-detail"), settings.hints, set("hints")),
    h(
      "div",
      { class: "fields" },
      selectField(t("setting-pace"), paces, settings.pace, set("pace")),
      selectField(t("setting-timer"), timers, settings.turn_seconds, set("turn_seconds")),
      selectField(t("setting-history"), histories, settings.history, set("history")),
    ),
    settings.history !== "all" && h("p", { class: "muted" }, t("setting-history-hints-need-all")),
  ];
}
