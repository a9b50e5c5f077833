/**
 * How events are acted out, as a list of beats. The engine has already moved: these only walk the
 * scene towards the position that came with the events.
 */

import { t } from "../lib/messages.js";
import { familyOf, isAsk, nameOf, sinceLastAsk, wanted } from "./model.js";
import { awaitsStep } from "./practice.js";
import { isHeardOnce } from "./showing.js";

/**
 * @import { AskEvent, BookEvent, ClaimEvent, DrawEvent, FoulEvent } from "../lib/wire.js"
 * @import { GameEvent, Line, Position } from "../lib/wire.js"
 * @import { Beat, Caption, Errand, Flight, Light, Model, Scene } from "./types.js"
 */

/** Milliseconds, at the normal pace. */
export const TIME = {
  ask: 1300,
  answer: 950,
  note: 1000,
  flight: 620,
  stagger: 110,
  deal: 900,
  book: 1500,
  reveal: 2600,
  result: 4000,
};
const AT_REST = { flying: [], bubbles: [], light: null };

/**
 * The scene on sitting down at a game: before its deal, if that is all that has happened.
 * @param {Model} model
 * @param {Position} position
 * @param {boolean} mayDeal
 * @returns {{ scene: Scene, events: GameEvent[] }} and the events that are still to be acted out
 */
export function opening({ events, table }, position, mayDeal) {
  const blank = { ...AT_REST, position, fresh: [], caption: {} };
  const moved = events.some((event) => isAsk(event) || event.type === "claim");
  if (moved || events[0]?.index !== 0 || !mayDeal) {
    // Whoever is passed a shared device has yet to hear the latest ask.
    const latest = isHeardOnce(table.settings) && mayDeal ? [] : sinceLastAsk(events);
    const lines = latest.flatMap((event) => event.lines ?? []);
    return { scene: { ...blank, caption: lines.reduce(captioned, {}) }, events: [] };
  }
  const drawn = events.reduce((sum, event) => sum + (event.type === "draw" ? event.count : 0), 0);
  const zeros = position.hand_sizes.map(() => 0);
  const undealt = { hand: [], hand_sizes: zeros, scores: zeros, books: zeros.map(() => []) };
  const rest = { over: false, pond_size: position.pond_size + drawn, hands: null };
  return { scene: { ...blank, position: { ...position, ...undealt, ...rest } }, events };
}

/**
 * @param {Scene} scene
 * @param {GameEvent[]} events
 * @param {Model} model as it is after them
 * @param {Position} position
 * @returns {Beat[]}
 */
export function script(scene, events, model, position) {
  const writer = new Writer(scene, model);
  const dealt = events
    .filter((event) => event.type === "draw")
    .filter(({ reason }) => reason === "deal");
  if (dealt.length) writer.deal(dealt);
  for (const event of events.slice(dealt.length)) writer.act(event);
  writer.set({ ...AT_REST, position });
  if (isHeardOnce(model.table.settings) && !awaitsStep(model, position))
    writer.set({ caption: {} });
  const callsTurn = dealt.length || position.turn !== scene.position.turn ? "new" : "same";
  writer.add({ ms: 0, reaches: model.version, callsTurn });
  if (position.over) writer.add({ ms: TIME.result, isResult: true, sound: "win", confetti: 80 });
  return writer.beats;
}

/**
 * The latest ask with its answer, and the latest thing to follow it.
 * @param {Caption} caption
 * @param {Line} line
 * @returns {Caption}
 */
function captioned(caption, line) {
  if (line.kind === "ask") return { ask: line, late: caption.sequel?.kind === "timeout" };
  if (line.kind === "hit" || line.kind === "miss") return { ...caption, answer: line };
  return line.kind === "reveal" ? caption : { ...caption, sequel: line };
}

class Writer {
  /** @type {Beat[]} */
  beats = [];

  /**
   * @param {Scene} scene
   * @param {Model} model
   */
  constructor(scene, model) {
    this.scene = scene;
    this.model = model;
    this.me = model.you.seat;
  }

  /** @param {Partial<Scene>} changes */
  set(changes) {
    this.scene = { ...this.scene, ...changes };
  }

  /** @param {Omit<Beat, "scene">} beat */
  add(beat) {
    this.set({ caption: (beat.lines ?? []).reduce(captioned, this.scene.caption) });
    this.beats.push({ ...beat, scene: this.scene });
  }

  /** @param {GameEvent} event */
  act(event) {
    const lines = event.lines ?? [];
    if (!lines.length) this.#describe(event);
    if (event.type === "ask" || event.type === "foul") this.#ask(event, lines);
    else if (event.type === "draw") this.#draw(event, lines);
    else if (event.type === "book" || event.type === "spare") this.#lay(event, lines);
    else if (event.type === "claim") this.#claim(event, lines);
    else for (const line of lines) this.add({ ms: TIME.note, lines: [line] });
  }

  /** @param {DrawEvent[]} events */
  deal(events) {
    const flights = events.flatMap(({ seat, count, cards }, order) =>
      Array.from({ length: count }, (_, place) => {
        const delay = (TIME.deal / count) * (place + order / events.length);
        return { card: cards.at(place) ?? null, from: "pond", to: `seat-${seat}`, delay };
      }),
    );
    this.#carry(flights, { lines: events.flatMap(({ lines }) => lines ?? []), sound: "card" });
    this.set({ fresh: [] });
  }

  /**
   * @param {AskEvent | FoulEvent} event
   * @param {Line[]} lines
   */
  #ask(event, lines) {
    const cards = event.type === "ask" ? event.cards : [];
    const isMine = event.seat === this.me;
    if (isMine) this.set({ fresh: [] });
    for (const line of lines) {
      const { kind } = line;
      // Under recall, the card has been tapped already.
      if (kind === "hit" && event.target === this.me && !this.model.cued) {
        this.#errand({ kind: "give", family: familyOf(this.model.rules, event.what), cards });
      }
      this.#bubble(line, kind === "ask" ? event.what : undefined);
      const sound = kind === "hit" ? "hit" : kind === "miss" ? "card" : "wrong";
      // Your own question needs no time to read.
      if (kind === "ask") this.add({ ms: isMine ? TIME.answer : TIME.ask, lines: [line] });
      else this.add({ ms: TIME.answer, lines: [line], sound });
    }
    if (cards.length) this.#carry(flights(cards, `seat-${event.target}`, `seat-${event.seat}`));
  }

  /**
   * @param {DrawEvent} event
   * @param {Line[]} lines
   */
  #draw({ seat, reason, count, shown, cards }, lines) {
    const faces = Array.from({ length: count }, (_, place) => cards.at(place) ?? null);
    if (seat === this.me && reason === "fish") this.#errand({ kind: "fish" });
    this.set({ bubbles: [] });
    if (!shown) {
      const least = seat === this.me ? TIME.note : 0;
      return this.#carry(flights(faces, "pond", `seat-${seat}`), { lines, sound: "splash" }, least);
    }
    const { position } = this.scene;
    this.set({ position: { ...position, pond_size: position.pond_size - count } });
    this.#holdUp({ cards, cheer: t("table-lucky") }, { ms: TIME.book, lines, sound: "splash" });
    this.#putDown(`seat-${seat}`);
  }

  /**
   * @param {BookEvent} event
   * @param {Line[]} lines
   */
  #lay({ type, seat, family, cards }, lines) {
    const cheer = type === "spare" ? "" : this.#cheerFor(cards);
    this.set({ bubbles: [], light: { cards, cheer, waiting: true } });
    this.#carry(flights(cards, `seat-${seat}`, "light", 0));
    const party = cheer ? celebration(seat === this.me) : {};
    this.#holdUp({ cards, cheer }, { ms: TIME.book, lines, ...party });
    this.#putDown(`pile-${seat}`);
    if (cheer) this.#score(seat, family);
  }

  /** @param {string[]} cards */
  #cheerFor(cards) {
    const { rules } = this.model;
    const total = rules.partners_make;
    if (total === null) return cards.length === 2 ? t("table-pair") : t("table-book");
    const [first, second] = cards.map((id) => rules.families[familyOf(rules, id)].name);
    return t("page-recall-sum", { first, second, total });
  }

  /**
   * @param {ClaimEvent} event
   * @param {Line[]} lines
   */
  #claim(event, lines) {
    const { seats } = this.model.table;
    const start = lines.findIndex(({ kind }) => kind === "claim");
    const [said, ...verdict] = lines.slice(start);
    for (const line of lines.slice(0, start)) this.add({ ms: TIME.note, lines: [line] });
    this.#bubble(said, event.family);
    this.add({ ms: TIME.ask, lines: [said] });
    const cards = Object.keys(event.actual);
    const light = { cards, cheer: verdict.at(-1)?.text ?? "", claim: event };
    this.set({ bubbles: [], light: { ...light, waiting: true } });
    this.#carry(cards.flatMap((card) => flights([card], `seat-${event.actual[card]}`, "light")));
    const right = event.team === seats[event.seat].team;
    const mood = right ? celebration(true) : { sound: /** @type {const} */ ("wrong") };
    this.#holdUp(light, { ms: TIME.reveal * (right ? 1 : 1.6), lines: verdict, ...mood });
    this.#putDown(event.team === null ? "pond" : `team-${event.team}`);
  }

  /**
   * A silent table words only the asks, but a screen reader must still give what others can see.
   * @param {GameEvent} event
   */
  #describe(event) {
    const { model } = this;
    if (event.type === "draw") {
      const seen = event.cards.map((id) => wanted(model.rules, id));
      const what = seen.length ? seen : t("page-cards", { count: event.count });
      this.add({
        ms: 0,
        described: t("table-drawn", { name: nameOf(model, event.seat), cards: what }),
      });
    } else if (event.type === "book" || event.type === "spare") {
      const what = wanted(model.rules, event.family);
      this.add({
        ms: 0,
        described: t("table-laid", { name: nameOf(model, event.seat), family: what }),
      });
    }
  }

  /** @param {Errand} errand */
  #errand(errand) {
    const { settings, seats } = this.model.table;
    if (settings.small_children && !seats[this.me ?? 0].stand_in) this.add({ ms: 0, errand });
  }

  /**
   * @param {Line} line
   * @param {string} [about] the card or family to picture, for those who can't read
   */
  #bubble(line, about) {
    if (line.speaker !== null) this.set({ bubbles: [...this.scene.bubbles, { line, about }] });
  }

  /**
   * @param {Omit<Light, "waiting">} light
   * @param {Omit<Beat, "scene">} beat
   */
  #holdUp(light, beat) {
    this.set({ light: { ...light, waiting: false } });
    this.add(beat);
  }

  /** @param {string} to */
  #putDown(to) {
    const { light } = this.scene;
    if (!light) return;
    this.set({ light: { ...light, waiting: true } });
    this.#carry(flights(light.cards, "light", to, 0));
    this.set({ light: null });
  }

  /**
   * @param {number} scorer
   * @param {string} family
   */
  #score(scorer, family) {
    const { position } = this.scene;
    const { points } = this.model.rules.families[family];
    const books = position.books.map((own, seat) => (seat === scorer ? [...own, family] : own));
    const scores = position.scores.map((own, seat) => own + (seat === scorer ? points : 0));
    this.set({ position: { ...position, books, scores } });
  }

  /**
   * While cards fly, your hand keeps an empty place for each that leaves it or is coming to it.
   * @param {Flight[]} flown
   * @param {Partial<Beat>} [beat]
   * @param {number} [least]
   */
  #carry(flown, beat = {}, least = 0) {
    const before = this.scene.position;
    /** @type {(end: "from" | "to", place: string) => Flight[]} */
    const at = (end, place) => flown.filter((flight) => flight[end] === place);
    /** @type {(end: "from" | "to", seat: number | null) => string[]} */
    const faces = (end, seat) => at(end, `seat-${seat}`).flatMap(({ card }) => card ?? []);
    /** @type {(hand: string[], seat: number | null) => string[]} */
    const after = (hand, seat) =>
      [...hand, ...faces("to", seat)].filter((card) => !faces("from", seat).includes(card));
    const coming = faces("to", this.me);
    const pond = before.pond_size - at("from", "pond").length;
    this.set({
      position: { ...before, hand: [...before.hand, ...coming], pond_size: pond },
      flying: [...coming, ...faces("from", this.me)],
      fresh: [...this.scene.fresh, ...coming],
    });
    const ms = TIME.flight + Math.max(0, ...flown.map(({ delay }) => delay));
    this.add({ ...beat, ms: Math.max(ms, least), flights: flown });
    const sizes = before.hand_sizes.map(
      (size, seat) => size + at("to", `seat-${seat}`).length - at("from", `seat-${seat}`).length,
    );
    const hands = { hand: after(before.hand, this.me), hands: before.hands?.map(after) ?? null };
    this.set({ position: { ...before, ...hands, hand_sizes: sizes, pond_size: pond }, flying: [] });
  }
}

/**
 * @param {(string | null)[]} cards
 * @param {string} from
 * @param {string} to
 * @returns {Flight[]}
 */
function flights(cards, from, to, stagger = TIME.stagger) {
  return cards.map((card, place) => ({ card, from, to, delay: place * stagger }));
}

/**
 * @param {boolean} grand
 * @returns {Partial<Beat>}
 */
function celebration(grand) {
  return { sound: "book", confetti: grand ? 36 : 14 };
}
