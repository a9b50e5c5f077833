/** What a teacher does seldom: changing the class, taking it to another device, and deleting it. */

import { inFull } from "../lib/address.js";
import { button, guarded, toggle } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { go } from "../lib/navigate.js";
import { copyAddress } from "../room/invitation.js";
import { bestLink } from "./invitation.js";
import { classAddress, forgetClass } from "./kept.js";

/** @import { TeacherView } from "./teacher.js" */

/** @param {TeacherView} view */
export function openMore(view) {
  const { about, live, token, send } = view;
  const remove = async () => {
    const label = t("class-delete");
    if (!(await confirmed(label, t("class-delete-detail"), t("class-delete-confirm")))) return;
    await send("DELETE", "");
    forgetClass("teach", about.code, token);
    go("class/");
  };
  const change = () => go(`${classAddress("teach", about.code)}&change`);
  openDialog(t("class-more"), [
    h(
      "div",
      { class: "menu-items" },
      button(t("class-change"), change, { icon: "settings" }),
      button(t("class-link"), () => openLink(view), { icon: "lock" }),
      button(t("class-classes"), () => go("class/"), { icon: "people" }),
      button(t("class-delete"), remove, { icon: "close" }),
    ),
    toggle(t("class-door"), t("class-door-detail"), about.open, (open) =>
      guarded(() => send("PATCH", "", { open }))(),
    ),
    h("p", { class: "muted" }, t("class-kept", { days: live.kept_days })),
  ]);
}

/**
 * It can be copied unseen, since the screen may be on the wall.
 * @param {TeacherView} view
 */
function openLink({ about, live, token }) {
  const path = `${classAddress("teach", about.code)}#key=${token}`;
  const reachable = bestLink(live)?.url;
  const { href } = reachable ? new URL(`../${path}`, reachable) : inFull(path);
  const address = h("p", { class: "address visually-hidden", dir: "ltr" }, href);
  openDialog(t("class-link"), [
    h("p", {}, t("class-link-detail")),
    address,
    h(
      "div",
      { class: "row end" },
      button(t("class-show"), () => address.classList.remove("visually-hidden"), { icon: "eye" }),
      button(t("invite-copy"), () => copyAddress(href), { look: "primary", icon: "copy" }),
    ),
  ]);
}
