/** The class's one code, and its QR code. */

import { api } from "../lib/api.js";
import { button, guarded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tNodes } from "../lib/messages.js";
import { addressRow, codeTiles, qrCode } from "../room/invitation.js";
import { troubleWith } from "../state/faraway.js";

/** @import { TeacherView } from "./teacher.js" */

/**
 * The link that works from anywhere, if there is one.
 * @param {import("../lib/wire.js").LiveView} live
 */
export function bestLink({ faraway, invitation }) {
  return faraway?.invitation ?? invitation;
}

/**
 * @param {TeacherView} view
 * @param {boolean} isLarge
 */
export function wayIn(view, isLarge) {
  const { about, live, set } = view;
  const link = bestLink(live);
  const code = codeTiles(about.code, t("class-code", { letters: [...about.code].join(" ") }));
  const host = link && h("b", { dir: "ltr" }, new URL(link.url).host);
  if (!isLarge) {
    const onclick = guarded(() => set({ codeIsLarge: true }));
    const props = { type: "button", class: "small-code", title: t("class-code-larger"), onclick };
    return h("button", props, host, code);
  }
  const others = [live.invitation?.url, ...(live.invitation?.other_urls ?? [])].flatMap((url) =>
    url && url !== link?.url ? new URL(url).host : [],
  );
  return h(
    "section",
    { class: "panel invitation", "aria-label": t("class-join-title") },
    link ? [qrCode(link), h("p", {}, tNodes("invite-scan", { host }))] : unreachable(view),
    code,
    link && addressRow(link.url),
    others.length > 0 && h("p", { class: "muted" }, t("invite-others", { addresses: others })),
    live.faraway?.problem && h("p", { class: "notice bad" }, troubleWith(live.faraway)),
    !about.open && h("p", { class: "notice" }, t("class-closed")),
    about.stage !== "waiting" &&
      button(t("class-code-smaller"), () => set({ codeIsLarge: false }), { look: "small" }),
  );
}

/** @param {TeacherView} view */
function unreachable({ state: { server } }) {
  const letIn = () => api("api/server/lan", { body: { on: true } });
  return [
    h("p", {}, t("class-unreachable")),
    server?.may_switch_lan
      ? button(t("invite-open"), letIn, { look: "sunny big", icon: "phone" })
      : h("p", { class: "muted" }, t("invite-ask-host")),
  ];
}
