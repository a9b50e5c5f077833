/** Making a class and changing one: the usual set-up form, under the class's own choices. */

import { api } from "../lib/api.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { button, selectField, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { go } from "../lib/navigate.js";
import { load, save } from "../lib/storage.js";
import { isSameDeck } from "../library/drafts.js";
import { openLibrary } from "../library/library.js";
import { withUploads } from "../library/photos.js";
import { forRecall } from "../recall/setting.js";
import { draftOf, draftOfRules } from "../setup/changing.js";
import { newDraft, presetOf, settingsOf, usualBot, withKeptDeck } from "../setup/draft.js";
import { setupForm } from "../setup/form.js";
import { classPath } from "./following.js";
import { classAddress, keepClass } from "./kept.js";
import { backTo, textField } from "./parts.js";

/**
 * @import { AboutClass, Catalogue, GoodSetup, OpenedClassroom } from "../lib/wire.js"
 * @import { Draft } from "../setup/draft.js"
 * @import { Form, Setup } from "../setup/form.js"
 *
 * @typedef {object} Choices
 * @property {string} title
 * @property {boolean} made_up_names
 * @property {boolean} automatic
 * @property {number | null} minutes
 * @property {string | null} bot null for the kind that suits the game
 */

const USUAL_PUPILS = 4;
const MOST_SEATS = 8;
const LONGEST_TITLE = 60;
const MINUTES = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
/** @type {Choices} */
const USUAL = { title: "", made_up_names: false, automatic: true, minutes: null, bot: null };

/** @param {boolean} isHandedOver whether another page has just chosen the deck, or the whole game */
export async function newClassScreen(isHandedOver) {
  const [catalogue] = await Promise.all([fetchCatalogue(), openLibrary()]);
  const blank = { ...newDraft(catalogue), seats: Array(USUAL_PUPILS).fill("human") };
  const kept = load("class-draft", { draft: blank, choices: USUAL });
  const draft = isHandedOver
    ? handedOver(catalogue, kept.draft.seats)
    : { ...kept.draft, ...withKeptDeck(kept.draft, false) };
  /** @type {(draft: Draft, choices: Choices) => void} */
  const keep = (draft, choices) => save("class-draft", { draft, choices });
  keep(draft, kept.choices);
  history.replaceState(null, "", "class/?new");
  return classForm(catalogue, draft, kept.choices, {
    title: t("class-new"),
    action: t("class-open"),
    back: "class/",
    keep,
    async send(game, choices, draft) {
      const body = { ...choices, game: await withUploads(game) };
      /** @type {OpenedClassroom} */
      const { code, teacher_token: token } = await api("api/classrooms", { body });
      keepClass("teach", code, token, choices.title);
      keep(draft, { ...choices, title: "", bot: null });
      go(classAddress("teach", code));
    },
  });
}

/**
 * @param {string} code
 * @param {string} token
 * @param {boolean} withLatestDeck the library's, in place of the class's own
 */
export async function changeClassScreen(code, token, withLatestDeck) {
  /** @type {[AboutClass, GoodSetup, Catalogue, unknown]} */
  const [about, { rules, settings, seats }, catalogue] = await Promise.all([
    api(classPath(code), { token }),
    api(`${classPath(code)}/game`, { token }),
    fetchCatalogue(),
    openLibrary(),
  ]);
  const { automatic, minutes, bot } = about.teacher ?? USUAL;
  const chosen = {
    title: about.title,
    made_up_names: about.made_up_names,
    automatic,
    minutes,
    bot,
  };
  const back = classAddress("teach", code);
  const draft = { ...draftOfRules(catalogue, rules, settings), seats };
  if (withLatestDeck) {
    // The deck may be from an earlier lesson, which had another game.
    Object.assign(draft, forRecall(catalogue, { ...draft, ...withKeptDeck(draft, true) }, true));
  }
  return classForm(catalogue, draft, chosen, {
    title: t("class-change"),
    action: t("page-save"),
    note: t("class-change-detail"),
    back,
    async send(setup, choices) {
      const game = isSameDeck(setup.rules?.deck, rules.deck) ? setup : await withUploads(setup);
      await api(classPath(code), { method: "PATCH", token, body: { ...choices, game } });
      go(back);
    },
  });
}

/**
 * A table for one person is no plan for a class, so then the class's size stays as it was.
 * @param {Catalogue} catalogue
 * @param {string[]} earlier
 * @returns {Draft}
 */
function handedOver(catalogue, earlier) {
  const setup = load("handover", /** @type {Partial<Setup>} */ ({}));
  const { deck = null, ...rules } = setup.rules ?? {};
  const draft = draftOf(
    catalogue,
    setup.preset,
    rules,
    /** @type {Draft["deck"]} */ (deck),
    setup.settings ?? {},
  );
  if (setup.seats && pupilsIn(setup.seats) > 1) return { ...draft, seats: setup.seats };
  const counts = presetOf(catalogue, draft).player_counts;
  const size = counts.find((count) => count >= earlier.length) ?? counts[counts.length - 1];
  return { ...draft, seats: Array.from({ length: size }, (_, seat) => earlier[seat] ?? "human") };
}

/** @param {string[]} seats */
function pupilsIn(seats) {
  return seats.filter((seat) => seat === "human").length;
}

/**
 * @param {Catalogue} catalogue
 * @param {Draft} draft
 * @param {Choices} chosen
 * @param {object} purpose
 * @param {string} purpose.title
 * @param {string} purpose.action
 * @param {string} purpose.back
 * @param {string} [purpose.note]
 * @param {(draft: Draft, choices: Choices) => void} [purpose.keep]
 * @param {(game: Setup, choices: Choices, draft: Draft) => Promise<void>} purpose.send
 */
function classForm(catalogue, draft, chosen, { title, action, back, note, keep, send }) {
  document.title = t("page-window", { title });
  const choices = { ...chosen };
  const fields = h("div", { class: "stack" });
  const botNow = () => choices.bot ?? usualBot(settingsOf(catalogue, form.draft).small_children);
  const draw = () => {
    keep?.(form.draft, choices);
    fill(fields, classFields(form, { ...choices, bot: botNow() }, choose));
  };
  /** @param {Partial<Choices>} changes */
  const choose = (changes) => {
    Object.assign(choices, changes);
    draw();
  };
  const name = textField(t("class-name"), {
    value: choices.title,
    maxlength: LONGEST_TITLE,
    /** @param {{ target: HTMLInputElement }} event */
    oninput: ({ target }) => choose({ title: target.value }),
  });
  /** @param {Setup} setup */
  const submit = (setup) => {
    const seats = setup.seats.map((seat) => (seat === "human" ? seat : botNow()));
    return send({ ...setup, seats }, { ...choices, bot: botNow() }, form.draft);
  };
  const { element, form, close } = setupForm({
    catalogue,
    draft,
    title,
    focus: "recall",
    onChange: draw,
    above: [
      note && h("p", { class: "notice" }, note),
      h("section", { class: "panel stack class-choices" }, name, fields),
    ],
    actions: (whenPlayable) =>
      button(action, whenPlayable(submit), { look: "primary big", icon: "check" }),
  });
  element.prepend(backTo(back));
  draw();
  return { element: h("div", {}, pageHeader(), h("main", {}, element)), close };
}

/**
 * @param {Form} form
 * @param {Choices & { bot: string }} choices
 * @param {(changes: Partial<Choices>) => void} choose
 */
function classFields({ catalogue, draft, change }, choices, choose) {
  const pupils = pupilsIn(draft.seats);
  const bots = draft.seats.length - pupils;
  /** @type {(pupils: number, bots: number) => void} */
  const resize = (people, others) =>
    change({ seats: [...Array(people).fill("human"), ...Array(others).fill(choices.bot)] });
  /** @param {number} least */
  const numbers = (least) =>
    Array.from({ length: MOST_SEATS }, (_, n) => ({ value: least + n, label: `${least + n}` }));
  const lengths = [...new Set([...MINUTES, choices.minutes ?? MINUTES[0]])].sort((a, b) => a - b);
  const limits = [
    { value: null, label: t("class-no-limit") },
    ...lengths.map((value) => ({ value, label: t("class-minutes", { count: value }) })),
  ];
  const kinds = catalogue.bots.map(({ name, label }) => ({ value: name, label }));
  return [
    h(
      "div",
      { class: "fields" },
      selectField(t("class-per-table"), numbers(1), pupils, (count) => resize(count, bots)),
      selectField(t("class-bots"), numbers(0), bots, (count) => resize(pupils, count)),
      selectField(t("class-bot-kind"), kinds, choices.bot, (bot) => choose({ bot })),
      selectField(t("class-limit"), limits, choices.minutes, (minutes) => choose({ minutes })),
    ),
    h(
      "div",
      { class: "fields" },
      toggle(t("class-automatic"), t("class-automatic-detail"), choices.automatic, (automatic) =>
        choose({ automatic }),
      ),
      toggle(t("class-made-up"), t("class-made-up-detail"), choices.made_up_names, (on) =>
        choose({ made_up_names: on }),
      ),
    ),
  ];
}
