/** What one link has been told, and small questions about it. */

import { t } from "../lib/messages.js";
import { asksKept } from "./showing.js";

/**
 * @import { Clock, GameEvent, Line, Position, Rules, Seat, Update } from "../lib/wire.js"
 * @import { Model } from "./types.js"
 */

/**
 * @param {Model | null} before
 * @param {Update} update
 * @param {number} now in milliseconds
 */
export function withUpdate(before, { reaction: _shownOnce, ...update }, now) {
  const { type: _, snapshot, notices = [], events = [], clock, waits, ...parts } = update;
  // A snapshot leaves these out when there are none, as after an answer given while the link was down.
  const lapsed = snapshot ? { question: null, cued: null } : {};
  const model = /** @type {Model} */ ({ lastNotice: -1, ...before, ...lapsed, ...parts });
  model.plain = parts.rules ?? model.plain;
  model.rules = (model.state && model.cued) || model.plain;
  /** @param {Clock} each */
  const timed = (each) => ({ ...each, endsAt: now + each.left * 1000 });
  if (clock !== undefined) model.clock = clock && timed(clock);
  if (waits || snapshot) model.waits = (waits ?? []).map(timed);
  // One who has just been given a seat is sent the game again, as that seat saw it.
  const goesOn = before?.table.game === model.table.game && before.you.seat === model.you.seat;
  const kept = goesOn && model.state ? before.events : [];
  const fresh = events.filter((event) => event.index > (kept.at(-1)?.index ?? -1));
  const all = fresh.length ? [...kept, ...fresh] : kept;
  // The page forgets what the server would no longer send.
  const asks = asksKept(model.table.settings);
  model.events = asks === null ? all : sinceLastAsk(all, asks);
  const unheard = before ? notices.filter((notice) => notice.id > before.lastNotice) : [];
  model.lastNotice = Math.max(model.lastNotice, ...notices.map((notice) => notice.id));
  return { model, events: fresh, notices: unheard };
}

/**
 * A question comes between two versions.
 * @param {Model} model
 */
export function momentOf({ version, question }) {
  return question ? version + 0.5 : version;
}

/** @param {GameEvent} event */
export function isAsk(event) {
  return event.type === "ask" || event.type === "foul";
}

/**
 * @param {GameEvent[]} events
 * @param {number} [asks] how many to go back
 */
export function sinceLastAsk(events, asks = 1) {
  const first = events.filter(isAsk).at(-asks);
  return events.slice(first ? events.indexOf(first) : 0);
}

/** @param {Seat} seat */
export function isEmpty(seat) {
  return seat.kind === "human" && seat.name === null;
}

/**
 * A guest's own bot counts, since it comes and goes as a person does.
 * @param {Seat} seat
 */
export function isPerson(seat) {
  return seat.bot === null && seat.name !== null;
}

/**
 * @param {Model} model
 * @param {number} seat
 */
export function nameOf({ table }, seat) {
  return table.seats[seat].name ?? "";
}

/**
 * Someone who gave no name is called after their picture, but only by the others.
 * @param {Model} model
 * @param {number} seat
 */
export function labelOf(model, seat) {
  return model.table.seats[seat].nameless && seat === model.you.seat
    ? t("nameless")
    : nameOf(model, seat);
}

/**
 * @param {Model} model
 * @param {Line} line
 */
export function written(model, { speaker, text }) {
  if (speaker === null) return text;
  return t("table-said", {
    name: speaker === model.you.seat ? t("nameless") : nameOf(model, speaker),
    text,
  });
}

/** @type {WeakMap<Rules, Map<string, string>>} */
const familiesById = new WeakMap();

/**
 * The family of a card, or the family of that id. Wild jokers have "".
 * @param {Rules} rules
 * @param {string} id
 */
export function familyOf(rules, id) {
  const found =
    familiesById.get(rules) ??
    new Map(
      rules.deck.families.flatMap((family) =>
        [family, ...family.cards].map((each) => [each.id, family.id]),
      ),
    );
  familiesById.set(rules, found);
  return found.get(id) ?? "";
}

/** @param {Rules} rules */
export function playsPartners({ options }) {
  return options.pair_with === "partner";
}

/**
 * What players call this deck's families, for a message to select on.
 * @param {Rules} rules
 */
export function unitOf({ deck }) {
  const [first, second] = deck.families[0].cards;
  return first.rank && first.rank !== second.rank ? "half-suit" : "family";
}

/**
 * The family's partner in a game of those. Anything else is given back as it is.
 * @param {Rules} rules
 * @param {string} what
 */
export function pairsWith(rules, what) {
  return (
    (playsPartners(rules) && rules.deck.families.find(({ id }) => id === what)?.partner) || what
  );
}

/**
 * @param {Rules} rules
 * @param {string} family
 */
export function cardsOf(rules, family) {
  return rules.deck.families.find(({ id }) => id === family)?.cards.map(({ id }) => id) ?? [];
}

/**
 * A card or a family, as it is said in an ask.
 * @param {Rules} rules
 * @param {string} what
 */
export function wanted(rules, what) {
  const { cards, families, forms } = rules;
  const text = Object.hasOwn(families, what) ? families[what].plural : cards[what];
  return { text, forms: forms[what], language: languageOf(rules, what) };
}

/**
 * A family, as it heads its cards.
 * @param {Rules} rules
 * @param {string} family
 */
export function familyNoun(rules, family) {
  const { name, forms } = rules.families[family];
  return { text: name, forms, language: languageOf(rules, family) };
}

/**
 * The language that an own deck says a word is in.
 * @param {Rules} rules
 * @param {string} what
 */
function languageOf(rules, what) {
  const column = cardsOf(rules, familyOf(rules, what)).indexOf(what);
  return rules.builtin_deck ? null : rules.deck.languages[column < 0 ? rules.deck.ask_by : column];
}

/**
 * The families of a team game that were claimed, and scored for nobody.
 * @param {Rules} rules
 * @param {Position} position
 */
export function voidFamilies(rules, { open_families: open, books }) {
  if (!rules.options.teams) return [];
  const accounted = new Set([...open, ...books.flat()]);
  return rules.deck.families.map(({ id }) => id).filter((id) => !accounted.has(id));
}
