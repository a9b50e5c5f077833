/** The form that sets a game up. */

import { icon } from "../art/icons.js";
import { api, messageOf } from "../lib/api.js";
import { explainProblem, undoLabel } from "../lib/conflicts.js";
import { button, heading } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, setText } from "../lib/dom.js";
import { listed, t } from "../lib/messages.js";
import { morph } from "../lib/morph.js";
import { hasPartners, playedWith } from "../lib/partners.js";
import { guardTaps } from "../lib/taps.js";
import { sentences } from "../lib/words.js";
import { recallFields } from "../recall/setting.js";
import { rulesSheet, settingNames } from "../table/rules.js";
import { deckOf, partnersOf, presetOf, settingsOf, toSetup } from "./draft.js";
import { chosenGame, deckChoices, gameChoices } from "./games.js";
import { ruleFields, settingFields } from "./options.js";
import { seatFields } from "./seats.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { BadSetup, Catalogue, Checked } from "../lib/wire.js"
 * @import { Draft } from "./draft.js"
 * @typedef {ReturnType<typeof toSetup>} Setup
 * @typedef {(action: (setup: Setup) => unknown) => () => Promise<void>} WhenPlayable
 * @typedef {{ catalogue: Catalogue, draft: Draft, change: (changes: Partial<Draft>) => void }} Form
 */

const CHECK_AFTER_MS = 200;

/**
 * A section that folds away to its title and what is chosen in it.
 * @param {string} title
 * @param {boolean} [open]
 */
function folding(title, open = false) {
  const chosen = h("span", { class: "muted", dir: "auto" });
  const body = h("div", { class: "stack" });
  const summary = h("summary", {}, h("h2", {}, title), chosen, icon("down"));
  return { chosen, body, element: h("details", { class: "panel folding", open }, summary, body) };
}

/**
 * @param {object} page
 * @param {Catalogue} page.catalogue
 * @param {Draft} page.draft
 * @param {string} page.title
 * @param {boolean} [page.withSeats]
 * @param {"game" | "deck" | "recall" | "players"} [page.focus] what starts in view on a phone
 * @param {(draft: Draft) => void} [page.onChange]
 * @param {Child} [page.above]
 * @param {(whenPlayable: WhenPlayable) => Child} [page.extras]
 * @param {(whenPlayable: WhenPlayable, draft: Draft) => Child} page.actions
 */
export function setupForm({
  catalogue,
  draft,
  title,
  withSeats,
  focus = "game",
  onChange,
  above,
  extras,
  actions,
}) {
  const isWide = matchMedia("(min-width: 900px)").matches;
  const game = folding(t("setup-game"), isWide || focus === "game");
  const deck = folding(t("setup-deck"), focus === "deck");
  const recall = folding(t("page-recall-name"), focus === "recall");
  const rules = folding(t("setup-house-rules"));
  const settings = folding(t("setup-settings"));
  const seats = h("section", { class: "panel stack", hidden: !withSeats });
  const verdict = h("div", { class: "notice", role: "status" });
  const buttons = h("div", { class: "row" });
  let checking = 0;

  /** The setup, if it can be played. The form says why not, if it can't. */
  const checked = async () => {
    const asked = form.draft;
    const setup = toSetup(catalogue, asked);
    /** @type {Checked} */
    const answer = await api("api/setups/check", { body: setup });
    if (asked !== form.draft) return null;
    verdict.classList.toggle("bad", !answer.ok);
    morph(
      verdict,
      answer.ok ? sentences(answer.rules.oddities) || null : conflict(form, answer, setup),
    );
    return answer.ok ? { setup, ...answer } : null;
  };
  /** @type {WhenPlayable} */
  const whenPlayable = (action) => async () => {
    const good = await checked();
    if (good) await action(good.setup);
    else buttons.closest(".action-bar")?.querySelector("button")?.focus();
  };
  const showVerdict = () => checked().catch((error) => morph(verdict, messageOf(error)));
  const readRules = async () => {
    const good = await checked();
    if (!good) return;
    const withSignal = partnersOf(catalogue, form.draft).includes("expert");
    const { title, body } = rulesSheet(
      { ...good, table: { ...good, known_deal: false } },
      withSignal,
    );
    openDialog(title, body);
  };
  /** @type {unknown} the deck of partners that the games were last listed for */
  let namedFor;
  const draw = () => {
    const changed = Object.keys(form.draft.rules).length;
    const cards = deckOf(catalogue, form.draft);
    setText(game.chosen, playedWith(presetOf(catalogue, form.draft), cards).title);
    setText(deck.chosen, cards.name);
    setText(
      rules.chosen,
      changed ? t("setup-rules-changed", { count: changed }) : t("setup-as-usual"),
    );
    setText(
      settings.chosen,
      listed(settingNames({ ...settingsOf(catalogue, form.draft), recall: null })) ||
        t("setup-as-usual"),
    );
    // A deck may have brought its own game, or its own name for one.
    const naming = hasPartners(cards) ? cards : null;
    if (naming !== namedFor) fill(game.body, gameChoices(form));
    namedFor = naming;
    const radio = game.body.querySelector(`[data-key="game:${CSS.escape(chosenGame(form))}"]`);
    if (radio instanceof HTMLInputElement) radio.checked = true;
    fill(deck.body, deckChoices(form));
    const by = settingsOf(catalogue, form.draft).recall?.by;
    setText(recall.chosen, by ? t(`page-recall-${by}`) : t("setup-as-usual"));
    fill(recall.body, recallFields(form));
    recall.element.hidden = !recall.body.hasChildNodes();
    fill(rules.body, ruleFields(form));
    fill(settings.body, settingFields(form));
    if (withSeats) fill(seats, seatFields(form));
    fill(
      buttons,
      button(t("lobby-rules"), readRules, { icon: "rules" }),
      actions(whenPlayable, form.draft),
    );
    clearTimeout(checking);
    checking = setTimeout(showVerdict, CHECK_AFTER_MS);
  };
  /** @type {Form} */
  const form = {
    catalogue,
    draft,
    change: (changes) => {
      form.draft = { ...form.draft, ...changes };
      onChange?.(form.draft);
      draw();
    },
  };
  // On a phone the list hides all that follows it, so a tap on a game folds it away. Arrow keys
  // click radio buttons too, with no detail, and must be free to go on down the list.
  game.body.addEventListener("click", (event) => {
    if (isWide || !event.detail || !(event.target instanceof HTMLInputElement)) return;
    game.element.open = false;
    scrollTo(0, 0);
    guardTaps(element);
  });
  draw();
  const side = [seats, deck.element, recall.element, rules.element, settings.element];
  const element = h(
    "div",
    { class: "page setup", "data-key": "setup" },
    heading(title),
    above,
    game.element,
    h("div", { class: "stack" }, side, h("div", { class: "row" }, extras?.(whenPlayable))),
    h("div", { class: "action-bar" }, verdict, buttons),
  );
  return { element, form, close: () => clearTimeout(checking) };
}

/**
 * Why these choices can't be played, with a button to undo each that is at fault.
 * @param {Form} form
 * @param {BadSetup} answer
 * @param {Setup} setup
 */
function conflict({ catalogue, draft, change }, { problem }, setup) {
  const { text, undoable } = explainProblem(problem, catalogue, setup);
  /** @param {string} name */
  const undo = (name) => {
    const { [name]: _, ...rules } = draft.rules;
    change(name === "deck" ? { deck: null } : { rules });
  };
  const buttons = undoable.map((name) =>
    button(undoLabel(name, catalogue, setup), () => undo(name), { look: "small" }),
  );
  return [h("p", {}, text), h("div", { class: "undos" }, buttons)];
}
