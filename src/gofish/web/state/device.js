/** This device at a table: its tokens, whose side of the table it shows, and when it is passed. */

import { spoken } from "../lib/messages.js";
import { NO_CHOICE } from "./asking.js";
import { isActing } from "./choices.js";
import { openClaim } from "./claiming.js";
import { awaitsReading } from "./guide.js";
import { isPerson, momentOf, nameOf } from "./model.js";
import { awaitsVerdict } from "./recall.js";
import { beginShow, isShowOf, say } from "./show.js";

/** @import { Model, State } from "./types.js" */

/**
 * Each person who sits at this device.
 * @param {State} state
 */
export function peopleHere({ links }) {
  return Object.entries(links).flatMap(([token, { model }]) =>
    model?.you.seat == null ? [] : { token, seat: model.you.seat },
  );
}

/**
 * No hand shows on a shared device until its own person says so.
 * @param {State} state
 */
export function isCovered({ model, isShared, revealed, active }) {
  if (!isShared || model?.table.status !== "playing" || model.you.seat === null) return false;
  return !model.table.settings.open_hands && revealed !== `${model.table.game} ${active}`;
}

/** @param {State} state */
export function reveal(state) {
  state.revealed = `${state.model?.table.game} ${state.active}`;
}

/**
 * @param {State} state
 * @param {string} token
 */
export function turnTo(state, token) {
  const hadHand = state.model?.state?.hand.length;
  state.active = token;
  state.revealed = "";
  // An onlooker's screen can stay until the new link has news, but a hand must go at once.
  state.model = state.links[token].model ?? (hadHand ? null : state.model);
  if (state.show) endShow(state);
}

/**
 * A link for each person here, or else one for the host or an onlooker.
 * @param {State} state
 */
export function chooseLinks(state) {
  const seats = state.keys.seats.filter((token) => !(token in state.lost));
  const tokens = state.isTv ? [""] : seats.length ? seats : [state.keys.host ?? ""];
  if (state.gone) state.links = {};
  else if (tokens.join() !== Object.keys(state.links).join() || !(tokens[0] in state.links)) {
    const fresh = { model: null, trouble: null, reported: "" };
    state.links = Object.fromEntries(tokens.map((token) => [token, state.links[token] ?? fresh]));
  }
  state.isShared ||= tokens.length > 1;
  const people = peopleHere(state).map(({ token }) => token);
  const suitable = people.length ? people : tokens;
  if (!state.gone && !suitable.includes(state.active)) turnTo(state, suitable[0]);
}

/**
 * Bring the screen into line with the links, once they all tell of the same moment.
 * @param {State} state
 */
export function followTable(state) {
  const models = Object.values(state.links).map(({ model }) => model);
  const model = state.links[state.active]?.model;
  if (!model || models.some((each) => !each || momentOf(each) !== momentOf(model))) return;
  const before = state.model;
  state.model = model;
  if (model.table.game !== before?.table.game && before) state.isShared = models.length > 1;
  if (model.state) state.dealsAtOnce = false;
  if (model.state && state.mode === "editing") state.mode = "";
  const { show } = state;
  const awaitsResult = show?.model.state?.over && (show.beat || show.queue.length);
  if (show && !isShowOf(show, model) && !awaitsResult) endShow(state);
  if (!(state.show && (isActing(state.show) || awaitsResult || awaitsVerdict(state))))
    passDevice(state, model);
  if (!state.show && !isCovered(state)) sitDown(state);
}

/** @param {State} state */
export function announceCurtain(state) {
  const { model } = state;
  state.effects.push({ type: "forget-talk" });
  if (model?.you.seat != null)
    say(state, spoken("curtain-pass", { name: nameOf(model, model.you.seat) }));
}

/**
 * Bots, the timer and recall wait for the screen. Without them, reports would only cost the server.
 * @param {State} state
 */
export function report(state) {
  const { model, show } = state;
  if (!model || awaitsReading(state)) return;
  const { seats, settings } = model.table;
  if (!settings.turn_seconds && !model.cued && !seats.some((seat) => seat.bot || seat.stand_in))
    return;
  const here = peopleHere(state).map(({ seat }) => seat);
  const isAlone = !seats.some((seat, n) => isPerson(seat) && seat.online && !here.includes(n));
  const inReach = show && isShowOf(show, model) && !isActing(show) && !(state.isHidden && isAlone);
  const version = show ? show.reached : model.version;
  for (const [token, link] of Object.entries(state.links)) {
    const covered = Boolean(settings.turn_seconds) && !(inReach && token === state.active);
    const reported = `${version} ${covered}`;
    if (!link.model || reported === link.reported) continue;
    state.links = { ...state.links, [token]: { ...link, reported } };
    state.effects.push({ type: "report", token, version, covered });
  }
}

/**
 * Once for each position, so that it can also be passed by hand to someone who isn't on turn.
 * @param {State} state
 * @param {Model} model
 */
function passDevice(state, model) {
  const { state: position, table, question } = model;
  if (state.passedAt === momentOf(model)) return;
  state.passedAt = momentOf(model);
  if (!position || position.over) return;
  const next = question?.target ?? position.turn;
  if (table.seats[next].stand_in) return;
  const mover = peopleHere(state).find(({ seat }) => seat === next);
  if (mover && mover.token !== state.active) turnTo(state, mover.token);
}

/** @param {State} state */
function sitDown(state) {
  const { model } = state;
  if (!model?.state) return;
  state.show = beginShow(model, !state.isShared);
  [state.sheet, state.resultSeen] = [null, false];
  if (state.claim?.version !== model.version) state.claim = null;
  reveal(state);
  // After a reload in mid-claim, the table is still waiting for this seat.
  if (model.clock?.kind === "hold" && model.clock.seat === model.you.seat) openClaim(state);
}

/** @param {State} state */
function endShow(state) {
  [state.show, state.sheet, state.claim, state.choice] = [null, null, null, NO_CHOICE];
  state.effects.push({ type: "hush" });
}
