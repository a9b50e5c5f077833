/** How others get in: the code, the link and its QR code, once they can reach this server. */

import { inFull, tvLink } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tNodes } from "../lib/messages.js";
import { toast } from "../lib/toast.js";
import { troubleWith } from "../state/faraway.js";
import { sharingControls } from "./sharing.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Invitation } from "../lib/wire.js"
 * @import { View } from "./view.js"
 */

/** @param {View} view */
export function invitation(view) {
  const { code, faraway } = view.model.table;
  const controls = sharingControls(view);
  /** @type {(look: string, ...parts: Child[]) => HTMLElement} */
  const section = (look, ...parts) =>
    h("div", { class: ["invitation", look], "data-key": look }, ...parts);
  if (!faraway) {
    const offer = controls.length > 0 && section("faraway", controls);
    return h("div", { class: "invitations" }, section("at-home", atHome(view)), offer);
  }
  // It comes first, or the host would copy a link that works only at home.
  const afar = section("faraway", fromAnywhere(faraway), controls);
  const near = view.state.catalogue.faraway
    ? section("at-home", codeTiles(code))
    : section("at-home", h("h3", {}, t("faraway-at-home")), atHome(view));
  return h("div", { class: "invitations" }, afar, near);
}

/** @param {View} view */
function atHome(view) {
  const { code, invitation: link, faraway } = view.model.table;
  const { server } = view.state;
  const shutOut = () =>
    view.confirm(t("invite-shut-title"), t("invite-shut-detail"), t("invite-shut-confirm"), {
      type: "send",
      command: { type: "lan", body: { on: false } },
    });
  if (!link || link.url === faraway?.invitation?.url) return [codeTiles(code), ...closed(view)];
  const mayShut = server?.lan && server.may_switch_lan;
  return [...open(code, link), mayShut && button(t("invite-shut"), shutOut, { look: "small" })];
}

/** @param {import("../lib/wire.js").Faraway} faraway */
function fromAnywhere(faraway) {
  const { invitation: link, problem } = faraway;
  const news = link ? t("faraway-send") : problem ? troubleWith(faraway) : t("faraway-opening");
  return [
    h("h3", {}, t("faraway-heading")),
    h("p", { class: problem ? "notice bad" : null, role: "status", "data-key": "news" }, news),
    link && addressRow(link.url),
    link && qrCode(link),
  ];
}

/** @param {View} view */
export function tvSheet(view) {
  const { code, invitation: nearby, faraway } = view.model.table;
  const link = view.state.catalogue.faraway ? faraway?.invitation : nearby;
  const address = link && tvLink(link.url).replace(/^http:\/\//, "");
  const body = h(
    "div",
    { class: "invitation" },
    address
      ? [h("p", {}, t("invite-tv-type")), h("p", { class: "address large" }, address)]
      : closed(view),
    h("p", { class: "muted" }, t("invite-tv-detail")),
    h("a", { class: "button", href: `tv/${code}`, target: "_blank" }, t("invite-tv-here")),
  );
  return { title: t("lobby-tv"), body };
}

/** @param {string} code */
export function codeTiles(code, label = t("invite-code", { letters: [...code].join(" ") })) {
  const letters = [...code].map((letter) => h("span", {}, letter));
  return h("p", { class: "code", role: "img", "aria-label": label, translate: "no" }, letters);
}

/**
 * @param {string} code
 * @param {Invitation} invitation
 */
function open(code, invitation) {
  const { url, other_urls: others } = invitation;
  return [
    qrCode(invitation),
    h("p", {}, tNodes("invite-scan", { host: h("b", { dir: "ltr" }, new URL(url).host) })),
    codeTiles(code),
    addressRow(url),
    others.length > 0 && h("p", { class: "muted" }, t("invite-others", { addresses: others })),
  ];
}

/** @param {Invitation} invitation */
export function qrCode({ url, qr }) {
  const picture = inFull(qr.replace(/^\//, ""));
  picture.searchParams.set("for", url); // so that a new link gets a new picture
  return h("img", { class: "qr", src: picture.href, alt: t("invite-qr") });
}

/** @param {string} url */
export function addressRow(url) {
  return h(
    "div",
    { class: "row" },
    h("p", { class: "address", dir: "ltr" }, url),
    button(t("invite-copy"), () => copyAddress(url), { look: "small", icon: "copy" }),
  );
}

/** @param {View} view */
function closed({ state: { server }, model, send }) {
  const letIn = () => send({ type: "lan", body: { on: true } });
  const advice = server?.may_switch_lan ? t("invite-open-detail") : t("invite-ask-host");
  return [
    !model.table.invitation && h("p", {}, t("invite-closed")),
    server?.may_switch_lan && button(t("invite-open"), letIn, { look: "sunny big", icon: "phone" }),
    server && h("p", { class: "muted" }, advice),
  ];
}

/**
 * Plain http has no clipboard API, so there the text is selected and copied the old way.
 * @param {string} url
 */
export async function copyAddress(url) {
  const address = [...document.querySelectorAll(".address")].findLast(
    (each) => each.textContent === url,
  );
  if (!address) return;
  getSelection()?.selectAllChildren(address);
  const written = navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  const copied = (await written) || document.execCommand("copy");
  toast(copied ? t("invite-copied") : t("invite-selected"));
}
