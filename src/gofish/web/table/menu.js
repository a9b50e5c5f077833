/** The table's menu: this device's preferences, and the ways out. */

import { realGameButton, waysFromTutorial } from "../learn/onward.js";
import { button, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { languageChooser } from "../lib/language.js";
import { t } from "../lib/messages.js";
import { go } from "../lib/navigate.js";
import { isDark, setDark } from "../lib/theme.js";
import { app } from "../offline/app.js";
import { mayAskForSeat } from "../room/players.js";
import { peopleHere } from "../state/device.js";
import { nameOf } from "../state/model.js";
import { isHeardOnce } from "../state/showing.js";
import { stepToggle } from "./practice.js";

/**
 * @import { IconName } from "../art/icons.js"
 * @import { GameView } from "../room/view.js"
 * @import { Preferences } from "../state/types.js"
 */

/** @param {GameView} view */
export function menuSheet(view) {
  const { voice, sounds, atOnce } = view.state.preferences;
  const { settings } = view.model.table;
  /** @type {(name: keyof Preferences) => (on: boolean) => void} */
  const prefer = (name) => (on) => view.act({ type: "prefer", changes: { [name]: on } });
  const body = [
    stepToggle(view),
    h("div", { class: "menu-items" }, items(view)),
    h("h3", {}, t("setup-this-device")),
    languageChooser(),
    toggle(
      t("menu-voice"),
      t("menu-voice-detail"),
      voice ?? settings.small_children,
      prefer("voice"),
    ),
    toggle(t("menu-sounds"), t("menu-sounds-detail"), sounds, prefer("sounds")),
    !isHeardOnce(settings) &&
      toggle(t("menu-at-once"), t("menu-at-once-detail"), atOnce, prefer("atOnce")),
    toggle(t("menu-night"), t("menu-night-detail"), isDark(), setDark),
    h("p", { class: "muted keys" }, t("menu-keys")),
  ];
  return { title: t("table-menu"), body };
}

/** @param {GameView} view */
function items(view) {
  const { state, model, act, open, confirm } = view;
  const { table, you } = model;
  if (table.tutorial) return [realGameButton(table.tutorial), waysFromTutorial(table.tutorial)];
  const here = peopleHere(state);
  const inPlay = table.status === "playing";
  /** @type {(label: string, icon: IconName, action: () => unknown) => HTMLElement} */
  const item = (label, icon, action) => button(label, action, { icon });
  const abandon = () =>
    confirm(t("menu-stop-title"), t("menu-stop-detail"), t("menu-stop-confirm"), {
      type: "send",
      command: { type: "lobby" },
    });
  const passes = here
    .filter(({ token }) => token !== state.active && inPlay)
    .map(({ token, seat }) =>
      item(t("curtain-pass", { name: nameOf(model, seat) }), "phone", () =>
        act({ type: "pass-device", token }),
      ),
    );
  const leavings = here.map(({ token, seat }) => {
    const name = nameOf(model, seat);
    const text = t("menu-give-up-detail");
    const [label, title] =
      here.length > 1
        ? [t("menu-give-up-name", { name }), t("menu-give-up-name-title", { name })]
        : [t("menu-give-up"), t("menu-give-up-title")];
    return item(label, "close", () =>
      confirm(title, text, t("menu-give-up-confirm"), { type: "leave", tokens: [token] }),
    );
  });
  const inviting = app ? t("invite-title") : t("menu-invite", { code: table.code });
  const players = here.length || state.isTv ? t("players-title") : t("players-or-recover");
  const looking = [
    item(players, "people", () => open({ kind: "players" })),
    table.settings.small_children &&
      !isHeardOnce(table.settings) &&
      item(t("history-title"), "history", () => open({ kind: "history" })),
    table.settings.small_children && item(t("lobby-rules"), "rules", () => open({ kind: "rules" })),
  ];
  // In a class, who comes and goes is the teacher's to say.
  if (table.class_table) return looking;
  return [
    ...looking,
    ...passes,
    mayAskForSeat(view) &&
      item(t("join-queue"), "plus", () => open({ kind: "profile", purpose: "queue" })),
    item(inviting, "plus", () => open({ kind: "invite" })),
    !state.isTv && item(t("lobby-tv"), "screen", () => open({ kind: "tv" })),
    item(t("page-front"), "home", () => go("./")),
    you.host && inPlay && item(t("menu-stop"), "pause", abandon),
    ...leavings,
  ];
}
