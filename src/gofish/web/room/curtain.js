/** Between two people's turns on one device: no hand shows until the right person says so. */

import { avatar, button, heading } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { wantsVoice } from "../table/preferences.js";
import { speak } from "../table/voice.js";

/**
 * @import { Link } from "./link.js"
 * @import { Room } from "./room.js"
 */

/**
 * @param {Room} room
 * @param {Link} link
 */
export function curtainScreen(room, link) {
  const table = link.model?.table;
  const seat = table?.seats[link.model?.you.seat ?? 0];
  const text = `Pass the device to ${seat?.name}`;
  if (table && wantsVoice(table.settings) && !table.settings.silent) {
    speak({ text, speaker: null, kind: "turn" }, table.settings);
  }
  const element = h(
    "div",
    { class: "page centred curtain" },
    avatar(seat?.picture ?? null),
    heading(text),
    h("p", {}, "Everyone else: no peeking!"),
    button("Show my cards", () => room.reveal(link), {
      look: "primary big",
      icon: "eye",
    }),
  );
  return { element };
}
