/** The sheet that the state has open. */

import { withGuide } from "../learn/guide.js";
import { button } from "../lib/controls.js";
import { closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { morph } from "../lib/morph.js";
import { app } from "../offline/app.js";
import { needsServer } from "../offline/notices.js";
import { correctionSheet, recallSheet } from "../recall/questions.js";
import { hasExpertPartner } from "../state/practice.js";
import { hintSheet, memorySheet } from "../table/advice.js";
import { claimSheet } from "../table/claim.js";
import { grownUpsSheet } from "../table/ending.js";
import { historySheet } from "../table/history.js";
import { menuSheet } from "../table/menu.js";
import { pickerSheet } from "../table/picker.js";
import { checkSheet } from "../table/practice.js";
import { reactionsSheet } from "../table/reactions.js";
import { rulesSheet } from "../table/rules.js";
import { signalSheet } from "../table/signal.js";
import { invitation, tvSheet } from "./invitation.js";
import { playersSheet } from "./players.js";
import { profileSheet } from "./profile.js";

/**
 * @import { Sheet } from "../state/types.js"
 * @import { SheetDrawing, View } from "./view.js"
 */

export class SheetHolder {
  /** @type {{ sheet: Sheet, dialog: HTMLDialogElement } | null} */
  #open = null;

  /** @param {Sheet | null} sheet */
  closeUnless(sheet) {
    const open = this.#open;
    if (!open || open.sheet === sheet) return;
    this.#open = null;
    closeDialog(open.dialog);
  }

  /**
   * @param {Sheet} sheet
   * @param {View} view
   */
  draw(sheet, view) {
    const drawn = withGuide(view, drawing(sheet, view));
    const body = this.#open?.dialog.querySelector(".sheet-body");
    if (drawn && body) morph(body, drawn.body);
    if (!drawn || body) return;
    const onClose = () => this.#open?.sheet === sheet && view.act({ type: "close" });
    const dialog = openDialog(drawn.title, drawn.body, { className: drawn.look, onClose });
    this.#open = { sheet, dialog };
  }
}

/**
 * @param {Sheet} sheet
 * @param {View} view
 * @returns {SheetDrawing | null}
 */
function drawing(sheet, view) {
  const { show, claim } = view.state;
  const game = show && { ...view, show };
  switch (sheet.kind) {
    case "confirm":
      return confirmSheet(view, sheet);
    case "profile":
      return profileSheet(view, sheet.purpose);
    case "invite":
      return { title: t("invite-title"), body: app ? needsServer() : invitation(view) };
    case "tv":
      return app ? { title: t("lobby-tv"), body: needsServer() } : tvSheet(view);
    case "rules":
      return rulesSheet(view.model, hasExpertPartner(view.model));
    case "signal":
      return signalSheet(view.model.rules);
    case "check":
      return view.state.check ? checkSheet(view, view.state.check) : null;
    case "players":
      return playersSheet(view);
    case "reactions":
      return reactionsSheet(view);
    case "history":
      return historySheet(view);
    case "hint":
      return hintSheet(view, sheet.hint);
    case "memory":
      return memorySheet(view, sheet.memory);
    case "menu":
      return game && menuSheet(game);
    case "picker":
      return game && pickerSheet(game, sheet.choices);
    case "recall":
      return game && recallSheet(game, sheet);
    case "correction":
      return game && correctionSheet(game, sheet.verdict);
    case "claim":
      return game && claim && claimSheet(game, claim);
    case "grown-ups":
      return game && grownUpsSheet(game);
  }
}

/**
 * @param {View} view
 * @param {Sheet & { kind: "confirm" }} sheet
 */
function confirmSheet({ act }, { title, text, label }) {
  const buttons = [
    button(t("page-cancel"), () => act({ type: "close" })),
    button(label, () => act({ type: "confirm" }), { look: "primary" }),
  ];
  return { title, body: [h("p", {}, text), h("div", { class: "row end" }, buttons)] };
}
