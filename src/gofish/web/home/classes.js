/** The way back to a class that this device teaches, or has a pupil's place in. */

import { icon } from "../art/icons.js";
import { classAddress, keptClasses } from "../class/kept.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

const SHOWN = { teach: 3, join: 1 };

export function recentClasses() {
  const links = /** @type {const} */ (["teach", "join"]).flatMap((role) =>
    keptClasses(role)
      .filter(({ title }) => title)
      .slice(0, SHOWN[role])
      .map(({ code, title }) =>
        h(
          "a",
          { class: "button small", href: classAddress(role, code) },
          icon("people"),
          t(`home-class-${role}`, { title, code }),
        ),
      ),
  );
  return (
    links.length > 0 && h("nav", { class: "row recent", "aria-label": t("home-classes") }, links)
  );
}
