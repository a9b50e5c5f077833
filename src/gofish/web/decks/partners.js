/** The choice to play a list's two columns as partners. */

import { selectField, toggle } from "../lib/controls.js";
import { t } from "../lib/messages.js";
import { hasPartners } from "../lib/partners.js";

/**
 * @import { Deck } from "../lib/wire.js"
 * @import { WordList } from "./list.js"
 */

const COPIES = [2, 4, 6];

/**
 * @param {WordList} list
 * @param {Deck | null} deck the latest that the list made
 */
export function partnerFields(list, deck) {
  const isOn = list.choice("partners") ?? Boolean(deck && hasPartners(deck));
  const sizes = deck?.families.map(({ cards }) => new Set(cards.map(({ label }) => label)).size);
  const hasTwoWords = sizes?.includes(2) && sizes.every((size) => size <= 2);
  if (!isOn && !hasTwoWords) return null;
  /** @param {boolean} value */
  const turn = (value) => {
    list.draft.overruled = list.draft.overruled.filter(({ choice }) => choice !== "copies");
    const label = value ? t("page-partners") : t("page-partners-off");
    list.overrule({ choice: "partners", value, label });
  };
  /** @param {number} count */
  const said = (count) => t("page-partners-copies-count", { count });
  return [
    toggle(t("page-partners"), t("page-partners-detail"), isOn, turn),
    isOn &&
      selectField(
        t("page-partners-copies"),
        COPIES.map((value) => ({ value, label: said(value) })),
        list.choice("copies") ?? (deck && hasPartners(deck) ? deck.families[0].cards.length : 2),
        (value) => list.overrule({ choice: "copies", value, label: said(value) }),
      ),
  ];
}
