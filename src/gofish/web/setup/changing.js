/** The set-up screen for another game at the same table. */

import { button } from "../lib/controls.js";
import { t } from "../lib/messages.js";
import { isSameDeck } from "../library/drafts.js";
import { withUploads } from "../library/photos.js";
import { isPerson } from "../state/model.js";
import { resizedPlan } from "../state/plans.js";
import { newDraft, playableDecks, presetOf, settingsOf } from "./draft.js";
import { setupForm } from "./form.js";

/**
 * @import { Catalogue, Rules, Settings } from "../lib/wire.js"
 * @import { View } from "../room/view.js"
 * @import { State } from "../state/types.js"
 * @import { Draft } from "./draft.js"
 * @import { Setup } from "./form.js"
 */

/**
 * @param {View} view
 * @param {() => State} read the state as it is by then, since people come and go meanwhile
 */
export function changeGameScreen(
  { state: { catalogue }, model: { rules, table }, act, send },
  read,
) {
  const draft = {
    ...draftOfRules(catalogue, rules, table.settings),
    seats: table.seats.map((seat) => (isPerson(seat) ? "human" : (seat.bot ?? "human"))),
  };
  /** @param {Setup} chosen */
  const apply = async (chosen) => {
    const setup = isSameDeck(chosen.rules?.deck, rules.deck) ? chosen : await withUploads(chosen);
    const seats = resizedPlan((read().model?.table ?? table).seats, setup.seats.length);
    send({ type: "change", body: { ...setup, seats } });
  };
  return setupForm({
    catalogue,
    draft,
    title: t("lobby-change"),
    actions: (whenPlayable) => [
      button(t("page-cancel"), () => act({ type: "set", changes: { mode: "" } })),
      button(t("page-save"), whenPlayable(apply), { look: "primary big", icon: "check" }),
    ],
  }).element;
}

/**
 * @param {Catalogue} catalogue
 * @param {Rules} rules
 * @param {Settings} settings
 */
export function draftOfRules(catalogue, { preset, options, builtin_deck, deck }, settings) {
  return draftOf(catalogue, preset, options, builtin_deck ?? deck, settings);
}

/**
 * The draft that gives a game which has been chosen already.
 * @param {Catalogue} catalogue
 * @param {string | null | undefined} preset
 * @param {Record<string, any>} options
 * @param {Draft["deck"]} deck
 * @param {Record<string, any>} settings
 * @returns {Draft}
 */
export function draftOf(catalogue, preset, options, deck, settings) {
  const blank = { ...newDraft(catalogue), preset: preset ?? catalogue.presets[0].name };
  const own = deck && typeof deck === "object" ? deck : null;
  /** @type {(chosen: Record<string, any>, usual: Record<string, any>) => any} */
  const unusual = (chosen, usual) =>
    Object.fromEntries(Object.entries(chosen).filter(([name, value]) => usual[name] !== value));
  return {
    ...blank,
    rules: unusual(options, presetOf(catalogue, blank).options),
    deck,
    own: playableDecks().find((each) => own && isSameDeck(each.deck, own))?.id,
    askBy: own?.ask_by ?? 0,
    settings: unusual(settings, settingsOf(catalogue, blank)),
  };
}
