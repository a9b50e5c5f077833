/** A table's state, put on the page: banners, one screen, and perhaps a sheet over it. */

import { pointTheWay } from "../learn/pointing.js";
import { h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { focusOn, morph } from "../lib/morph.js";
import { problem } from "../lib/problem.js";
import { changeGameScreen } from "../setup/changing.js";
import { screenOf } from "../state/step.js";
import { placeBubbles } from "../table/bubbles.js";
import { Countdowns } from "../table/countdown.js";
import { measureHand } from "../table/hand.js";
import { tableScreen } from "../table/table.js";
import { banners } from "./banners.js";
import { curtainScreen } from "./curtain.js";
import { joinScreen } from "./join.js";
import { lobbyScreen } from "./lobby.js";
import { SheetHolder } from "./sheets.js";
import { viewOf } from "./view.js";

/**
 * @import { ScreenName, State, Store } from "../state/types.js"
 * @import { View } from "./view.js"
 */

export class Display {
  decorations = h("div", { class: "effects", "aria-hidden": true });
  #header;
  #banners = h("div", { class: "banners" });
  #stage = h("div", { class: "room-stage" });
  #sheet = new SheetHolder();
  #countdowns = new Countdowns();
  #resizes = new ResizeObserver(() => this.#measure());
  /** @type {Element | null} */
  #hand = null;
  /** @type {ScreenName} */
  #screen = "finding";
  #isFirst = true;

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.#header = pageHeader(store.read().catalogue.faraway?.joining_only);
    const main = h("main", {}, this.#banners, this.#stage);
    this.element = h("div", { class: "room" }, this.#header, main, this.decorations);
  }

  /** @param {State} state */
  draw(state) {
    const [screen, before] = [screenOf(state), this.#screen];
    const view = viewOf(state, this.store.act);
    const atTable = screen === "game" || screen === "ending";
    this.#screen = screen;
    this.element.classList.toggle("at-table", atTable);
    this.#header.hidden = atTable;
    if (view)
      document.title = t("lobby-window", { game: view.model.rules.title, code: state.code });
    this.#sheet.closeUnless(state.sheet);
    morph(this.#banners, banners(state, this.store.act));
    // The set-up form keeps its own draft, and draws itself.
    if (screen !== "editing") morph(this.#stage, drawing(screen, state, view));
    else if (view && before !== screen) morph(this.#stage, changeGameScreen(view, this.store.read));
    if (screen !== before && screen !== "ending") this.#arrive(screen);
    if (view && state.sheet) this.#sheet.draw(state.sheet, view);
    this.#countdowns.tick();
    pointTheWay(state);
    placeBubbles(this.#stage);
    this.#watchHand();
  }

  close() {
    this.#countdowns.stop();
    this.#resizes.disconnect();
  }

  /** @param {ScreenName} screen */
  #arrive(screen) {
    this.decorations.replaceChildren();
    scrollTo(0, 0);
    if (!this.#isFirst) focusOn(this.#stage.querySelector("h1"));
    this.#isFirst &&= screen === "finding";
  }

  #watchHand() {
    const hand = this.#stage.querySelector(".hand");
    if (hand === this.#hand) return;
    this.#hand = hand;
    this.#resizes.disconnect();
    if (!hand) return;
    this.#resizes.observe(hand, { box: "border-box" });
    // At once, since the deal's cards are about to fly to their places.
    this.#measure();
  }

  #measure() {
    if (!this.#hand?.isConnected) return;
    this.store.act({ type: "set", changes: { handRoom: measureHand(this.#hand) } });
  }
}

/**
 * @param {ScreenName} screen
 * @param {State} state
 * @param {View | null} view
 */
function drawing(screen, { gone, show }, view) {
  if (gone) return problem(gone);
  if (view && show) return tableScreen({ ...view, show });
  if (view && screen === "curtain") return curtainScreen(view);
  if (view && screen === "join") return joinScreen(view);
  if (view && screen === "lobby") return lobbyScreen(view);
  return h("p", { class: "page centred" }, t("lobby-finding"));
}
