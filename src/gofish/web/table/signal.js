/** How an expert partner signals. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

export function signalSheet() {
  const lines = [t("signal-rule"), t("signal-example"), t("signal-yours"), t("signal-claims")];
  return { title: t("signal-title"), body: lines.map((line) => h("p", {}, line)) };
}
