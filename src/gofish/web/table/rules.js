/** The rules of this very table, and the labels that everyone at it should see. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/words.js";
import { signalSheet } from "./signal.js";

/**
 * @import { Rules, Settings } from "../lib/wire.js"
 * @typedef {{ rules: Rules, table: { settings: Settings, known_deal: boolean } }} Described
 */

/**
 * Each setting that isn't the usual: its name, and what it means.
 * @param {Settings} settings
 * @param {boolean} [knownDeal]
 */
function unusual(settings, knownDeal = false) {
  const seconds = settings.turn_seconds;
  /** @type {[unknown, string, string][]} */
  const all = [
    [knownDeal, t("setting-known-deal"), t("setting-known-deal-rule")],
    [settings.recall, t("page-recall-name"), t("page-recall-rule")],
    [settings.open_hands, t("setting-open"), t("setting-open-detail")],
    [settings.small_children, t("setting-children"), t("setting-children-rule")],
    [settings.silent, t("setting-silent"), t("setting-silent-detail")],
    [seconds, t("setting-timer-label", { seconds }), t("setting-timer-rule", { seconds })],
    [settings.history === "last", t("setting-history-label"), t("setting-history-rule")],
    [settings.history === "last-two", t("setting-history-two"), t("setting-history-two-rule")],
    [settings.history === "none", t("setting-history-none"), t("setting-history-none-rule")],
    [settings.hidden_counts, t("setting-counts"), t("setting-counts-detail")],
    [settings.leave_claims, t("setting-claims"), t("setting-claims-detail")],
    [settings.stepping, t("setting-stepping"), t("setting-stepping-detail")],
    [
      !settings.hints && settings.history === "all",
      t("setting-no-hints"),
      t("setting-no-hints-rule"),
    ],
  ];
  return all.filter(([applies]) => applies).map(([, name, meaning]) => ({ name, meaning }));
}

/** @param {Settings} settings */
export function settingNames(settings) {
  const pace = { slow: [t("setting-slow")], normal: [], fast: [t("setting-fast")] }[settings.pace];
  return [...unusual(settings).map(({ name }) => name), ...pace];
}

/** @param {Described} described */
export function tableLabels({ table }) {
  return unusual(table.settings, table.known_deal).map(({ name }) =>
    h("span", { class: "chip" }, name),
  );
}

/**
 * @param {Described} described
 * @param {boolean} withSignal whether the reader has an expert partner
 */
export function rulesSheet({ rules, table }, withSignal) {
  const settings = unusual(table.settings, table.known_deal).map(({ meaning }) => meaning);
  const body = [...rules.sections, { heading: t("setting-heading"), sentences: settings }]
    .filter((each) => each.sentences.length)
    .map((each) =>
      h(
        "section",
        { class: "rule" },
        h("h3", {}, each.heading),
        h("p", {}, sentences(each.sentences)),
      ),
    );
  const signal = signalSheet(rules);
  if (withSignal)
    body.push(h("section", { class: "rule" }, h("h3", {}, signal.title), signal.body));
  return { title: t("table-rules-title", { game: rules.title }), body };
}
