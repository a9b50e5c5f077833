/** How an expert partner signals. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { unitOf } from "../state/model.js";

/** @param {import("../lib/wire.js").Rules} rules */
export function signalSheet(rules) {
  const rule = t("signal-rule", { unit: unitOf(rules) });
  const lines = [rule, t("signal-example"), t("signal-yours"), t("signal-claims")];
  return { title: t("signal-title"), body: lines.map((line) => h("p", {}, line)) };
}
