/** A deck's name, languages, column to ask by, how many families to use, and its dialogue. */

import { button, selectField } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { newSeed } from "../library/drafts.js";
import { isTooLong } from "../library/reading.js";
import { dialogueFields } from "./dialogue.js";
import { languageChoices } from "./languages.js";
import { partnerFields } from "./partners.js";

/**
 * @import { Deck, OfferedData } from "../lib/wire.js"
 * @import { Props } from "../lib/dom.js"
 * @import { WordList } from "./list.js"
 */

/** @param {Deck} deck */
export function allAlike(deck) {
  return deck.families.every(({ cards }) => cards.every((card) => card.label === cards[0].label));
}

/**
 * @param {WordList} list
 * @param {OfferedData} offered
 */
export function optionsPanel(list, offered) {
  /**
   * Typed fields are made once, so that a reading never interrupts typing.
   * @param {string} choice
   * @param {Props} props
   */
  const typed = (choice, props) => {
    const input = h("input", { autocomplete: "off", ...props });
    input.addEventListener("input", () => {
      const value = input.type === "number" ? Math.round(input.valueAsNumber) : input.value;
      list.draft.choices[choice] = input.value.trim() ? value : null;
      list.readSoon();
    });
    return input;
  };
  const inputs = {
    name: typed("name", { maxlength: 120, dir: "auto" }),
    families: typed("families", { type: "number", min: 1, inputmode: "numeric" }),
  };
  const pickAgain = button(
    t("page-decks-pick-again"),
    () => {
      list.draft.seed = newSeed();
      return list.read();
    },
    { icon: "again" },
  );
  const dialogue = dialogueFields(list, offered);
  const menus = h("div", { class: "fields" });
  const pairing = h("div", { class: "stack pairing" });
  const element = h(
    "section",
    { class: "panel stack", "aria-labelledby": "options-title" },
    h("h2", { id: "options-title" }, t("page-decks-options")),
    h("label", { class: "field" }, t("page-decks-name"), inputs.name),
    pairing,
    menus,
    h(
      "div",
      { class: "fields" },
      h("label", { class: "field" }, t("page-decks-pick"), inputs.families),
      pickAgain,
    ),
    dialogue.element,
  );

  function draw() {
    const { shape: deck, reading, draft } = list;
    // After a reload, a half-typed option may be the very reason that there is no deck.
    element.hidden =
      !deck &&
      !isTooLong(reading) &&
      !(reading.problem && Object.values(draft.choices).some(Boolean));
    dialogue.draw();
    for (const [choice, input] of Object.entries(inputs)) {
      if (input !== document.activeElement) input.value = draft.choices[choice] ?? "";
    }
    pickAgain.hidden = !(draft.choices.families < reading.listed);
    if (!reading.deck) inputs.families.placeholder = "";
    inputs.name.placeholder = deck?.name ?? "";
    fill(pairing, partnerFields(list, deck));
    if (!deck) return fill(menus);
    if (reading.deck)
      inputs.families.placeholder = t("page-decks-pick-all", { count: reading.listed });
    fill(menus, askByMenu(list, deck), languageMenus(list, deck, offered.languages));
  }

  return { element, draw };
}

/**
 * @param {WordList} list
 * @param {Deck} deck
 */
function askByMenu(list, deck) {
  const ownNames = deck.families.some(({ name, cards }) => name !== cards[deck.ask_by].label);
  if (allAlike(deck) || ownNames) return null;
  const columns = deck.families[0].cards.map(({ label: word }, value) => {
    const heading = deck.columns[value];
    const label = heading
      ? t("page-decks-ask-by-heading", { word, heading })
      : t("page-decks-ask-by-column", { word, number: value + 1 });
    return { value, label };
  });
  return selectField(
    t("page-decks-ask-by"),
    columns,
    list.draft.choices.ask_by ?? deck.ask_by,
    (column) => {
      list.draft.choices.ask_by = column;
      return list.read();
    },
  );
}

/**
 * @param {string | null | undefined} heading
 * @param {number} number
 */
function voiceLabel(heading, number) {
  return heading
    ? t("page-decks-voice-for-heading", { heading })
    : t("page-decks-voice-for-column", { number });
}

/**
 * @param {WordList} list
 * @param {Deck} deck
 * @param {Record<string, string>} names
 */
function languageMenus(list, deck, names) {
  const alike = allAlike(deck);
  const tags = deck.families[0].cards
    .map((_, n) => deck.languages[n] ?? "")
    .slice(0, alike ? 1 : 6);
  const choices = languageChoices(names, tags);
  return tags.map((tag, column) =>
    selectField(
      alike ? t("page-decks-voice") : voiceLabel(deck.columns[column], column + 1),
      [{ value: "", label: t("page-decks-voice-device") }, ...choices],
      tag,
      (chosen) => {
        tags[column] = chosen;
        list.draft.choices.languages = tags.map((each) => each || null);
        return list.read();
      },
    ),
  );
}
