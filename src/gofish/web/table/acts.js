/**
 * How each event is acted out. The engine has already moved: these only walk the screen's copy
 * of the state towards the one that came with the events.
 */

import { icon } from "../art/icons.js";
import { announce } from "../lib/announce.js";
import { avatar, counted } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { fan } from "../setup/samples.js";
import { arrive, boxOf, leave, TIME } from "./moving.js";

/**
 * @import { AskEvent, BookEvent, ClaimEvent, DrawEvent, FoulEvent } from "../lib/protocol.js"
 * @import { GameEvent, Line, State } from "../lib/protocol.js"
 * @import { TableScreen } from "./table.js"
 */

/**
 * @param {State} state
 * @param {GameEvent[]} events all since the game began
 * @returns {State}
 */
export function beforeTheDeal(state, events) {
  const drawn = events.reduce((sum, event) => sum + (event.type === "draw" ? event.count : 0), 0);
  const seats = state.hand_sizes;
  return {
    ...state,
    over: false,
    hand: [],
    hand_sizes: seats.map(() => 0),
    scores: seats.map(() => 0),
    books: seats.map(() => []),
    pond_size: state.pond_size + drawn,
    hands: null,
  };
}

/**
 * @param {TableScreen} table
 * @param {GameEvent[]} events
 */
export async function perform(table, events) {
  const dealt = events
    .filter((event) => event.type === "draw")
    .filter(({ reason }) => reason === "deal");
  if (dealt.length) await deal(table, dealt);
  for (const event of events.slice(dealt.length)) {
    if (table.show.stopped) return;
    if (!event.lines.length) describe(table, event);
    if (event.type === "ask" || event.type === "foul") await ask(table, event);
    else if (event.type === "draw") await draw(table, event);
    else if (event.type === "book" || event.type === "spare") await lay(table, event);
    else if (event.type === "claim") await claim(table, event);
    else await tellAll(table, event.lines, TIME.note);
  }
  table.effects.clearBubbles();
}

/**
 * A silent table words only the asks, but a screen reader must still give what others can see.
 * @param {TableScreen} table
 * @param {GameEvent} event
 */
function describe(table, event) {
  const { art } = table;
  if (event.type === "draw") {
    const seen = event.cards.map((id) => art.name(id)).join(", ");
    announce(`Drawn by ${table.nameOf(event.seat)}: ${seen || counted(event.count, "card")}.`);
  } else if (event.type === "book" || event.type === "spare") {
    announce(`Laid by ${table.nameOf(event.seat)}: ${art.name(event.family)}.`);
  }
}

/**
 * @param {TableScreen} table
 * @param {Line[]} lines
 * @param {number} ms for each
 */
async function tellAll(table, lines, ms) {
  for (const line of lines) await table.show.tell(line, ms);
}

/**
 * @param {TableScreen} table
 * @param {Line} line
 * @param {string} [about] the card or family to picture, for those who can't read
 */
function bubble(table, line, about) {
  if (line.speaker === null || !table.show.time(1)) return;
  const picture = about ? table.art.draw(about) : line.kind === "hit" && icon("check");
  const speaker = table.seats[line.speaker].element;
  table.effects.say(speaker, table.pond.element, line.kind, picture, h("span", {}, line.text));
}

/**
 * @param {TableScreen} table
 * @param {DrawEvent[]} events
 */
async function deal(table, events) {
  const { pond } = table;
  const start = boxOf(table, pond.top.isConnected ? pond.top : pond.fish);
  const flights = events.map(({ seat, count, cards }, order) => {
    table.shown.pond_size -= count;
    const stagger = TIME.deal / count;
    return arrive(table, seat, cards, count, () => start, {
      stagger,
      delay: (stagger * order) / events.length,
    });
  });
  table.show.sound("card");
  await Promise.all([
    ...flights,
    tellAll(
      table,
      events.flatMap((event) => event.lines),
      0,
    ),
  ]);
  table.hand.fresh.clear();
}

/**
 * @param {TableScreen} table
 * @param {AskEvent | FoulEvent} event
 */
async function ask(table, event) {
  const { show, art } = table;
  const cards = event.type === "ask" ? event.cards : [];
  const isMine = event.seat === table.model.you.seat;
  if (isMine) table.hand.fresh.clear();
  for (const line of event.lines) {
    if (line.kind === "hit" && event.target === table.model.you.seat) {
      await table.runErrand({ kind: "give", family: art.family(event.what)?.id ?? "", cards });
    }
    if (line.kind !== "ask")
      show.sound(line.kind === "hit" ? "hit" : line.kind === "miss" ? "card" : "wrong");
    bubble(table, line, line.kind === "ask" ? event.what : undefined);
    // Your own question needs no time to read.
    await show.tell(line, line.kind === "ask" && !isMine ? TIME.ask : TIME.answer);
  }
  if (!cards.length) return;
  const places = leave(table, event.target, cards);
  await arrive(table, event.seat, cards, cards.length, (place) => places[place]);
}

/**
 * @param {TableScreen} table
 * @param {DrawEvent} event
 */
async function draw(table, event) {
  const { show, pond, shown } = table;
  const isMine = event.seat === table.model.you.seat;
  if (isMine && event.reason === "fish") await table.runErrand({ kind: "fish" });
  table.effects.clearBubbles();
  let start = boxOf(table, pond.top);
  shown.pond_size -= event.count;
  show.sound("splash");
  const told = tellAll(table, event.lines, event.shown ? TIME.book : isMine ? TIME.note : 0);
  if (event.shown && show.time(1)) {
    table.draw();
    const light = holdUp(table, event.cards, "Lucky!");
    await told;
    start = boxOf(table, light.querySelector(".card") ?? light);
    light.remove();
  }
  await Promise.all([told, arrive(table, event.seat, event.cards, event.count, () => start)]);
}

/**
 * @param {TableScreen} table
 * @param {BookEvent} event
 */
async function lay(table, event) {
  const { show, shown, art, effects } = table;
  const { seat, family, cards } = event;
  const scores = event.type === "book";
  const places = leave(table, seat, cards);
  table.draw();
  if (show.time(1)) {
    const light = holdUp(table, cards, scores ? (cards.length === 2 ? "A pair!" : "A book!") : "");
    light.classList.add("waiting");
    const held = [...light.querySelectorAll(".card")].map((card) => boxOf(table, card));
    const duration = show.time(TIME.flight);
    await Promise.all(
      cards.map((id, place) => effects.fly(art.draw(id), places[place], held[place], { duration })),
    );
    light.classList.remove("waiting");
    if (scores) celebrate(table, seat === table.model.you.seat);
    await Promise.all([tellAll(table, event.lines, 0), show.pause(TIME.book)]);
    light.remove();
    const pile = boxOf(table, table.seats[seat].books);
    await Promise.all(
      cards.map((id, place) => effects.fly(art.draw(id), held[place], pile, { duration })),
    );
  } else {
    await tellAll(table, event.lines, 0);
  }
  if (!scores) return;
  shown.books[seat].push(family);
  shown.scores[seat] += table.model.rules.families[family].points;
  table.draw();
}

/**
 * @param {TableScreen} table
 * @param {ClaimEvent} event
 */
async function claim(table, event) {
  const { show, art, effects, model } = table;
  const { seats } = model.table;
  const opening = event.lines.findIndex(({ kind }) => kind === "claim");
  const [said, ...verdict] = event.lines.slice(opening);
  await tellAll(table, event.lines.slice(0, opening), TIME.note);
  const right = event.team === seats[event.seat].team;
  bubble(table, said, event.family);
  await show.tell(said, TIME.ask);
  const cards = art.sorted(Object.keys(event.actual));
  const places = cards.map((id) => leave(table, event.actual[id], [id])[0]);
  table.draw();
  if (!show.time(1)) return tellAll(table, verdict, 0);
  effects.clearBubbles();
  const revealed = cards.map((id) => {
    const asNamed = event.actual[id] === event.holders[id];
    const holder = seats[event.actual[id]];
    const mark = h(
      "span",
      { class: asNamed ? "mark right" : "mark wrong" },
      icon(asNamed ? "check" : "close"),
    );
    return h(
      "span",
      { class: "revealed" },
      art.draw(id),
      mark,
      h("bdi", {}, avatar(holder.picture), holder.name),
    );
  });
  const ribbon = h("b", { class: "ribbon" }, verdict.at(-1)?.text);
  const light = effects.spotlight(
    table.stage,
    "verdict waiting",
    h("div", { class: "reveal" }, revealed),
    ribbon,
  );
  const held = [...light.querySelectorAll(".card")].map((card) => boxOf(table, card));
  const duration = show.time(TIME.flight);
  await Promise.all(
    cards.map((id, place) => effects.fly(art.draw(id), places[place], held[place], { duration })),
  );
  light.classList.remove("waiting");
  if (right) celebrate(table, true);
  else show.sound("wrong");
  await Promise.all([tellAll(table, verdict, 0), show.pause(TIME.reveal * (right ? 1 : 1.6))]);
  light.remove();
  if (event.team === null) return;
  const pile = boxOf(table, table.pond.teams[event.team]);
  await Promise.all(
    cards.map((id, place) => effects.fly(art.draw(id), held[place], pile, { duration })),
  );
}

/**
 * @param {TableScreen} table
 * @param {boolean} grandly
 */
function celebrate(table, grandly) {
  table.show.sound("book");
  table.effects.confetti(table.stage, grandly ? 36 : 14);
}

/**
 * @param {TableScreen} table
 * @param {string[]} cards
 * @param {string} cheer
 */
function holdUp(table, cards, cheer) {
  table.effects.clearBubbles();
  const ribbon = cheer && !table.settings.silent && h("b", { class: "ribbon" }, cheer);
  return table.effects.spotlight(table.stage, cheer && "rays", fan(table.art, cards), ribbon);
}
