/**
 * The page at a table, as a pure step from a state and an action to the next state. What must then
 * be done in the world is listed in that state's `effects`. Nothing in this folder touches the page.
 */

import { t } from "../lib/messages.js";
import { sentences } from "../lib/words.js";
import { askingHandlers, NO_CHOICE, showHint } from "./asking.js";
import { bannersOf } from "./banners.js";
import { isHeldUp } from "./choices.js";
import { claimHandlers, followClaim, openClaim } from "./claiming.js";
import { arrived, send } from "./commands.js";
import {
  announceCurtain,
  chooseLinks,
  followTable,
  isCovered,
  report,
  reveal,
  turnTo,
} from "./device.js";
import { farawayHandlers, followLink, knowLink } from "./faraway.js";
import { followGuide, guideTakes } from "./guide.js";
import { isEmpty, isPerson, nameOf, withUpdate } from "./model.js";
import { practiceHandlers, showCheck, tellLeftClaims } from "./practice.js";
import { followQuestion, followSummons, recallHandlers, takeVerdict } from "./recall.js";
import { hasLeft, keepToken, seatingHandlers, startForm, takeFarewell } from "./seating.js";
import { advanceShow, endBeat, extendShow, isShowOf, showHandlers } from "./show.js";

/**
 * @import { Notice, Update } from "../lib/wire.js"
 * @import { Action, Handlers, Model, Profile, ScreenName, State } from "./types.js"
 */

// Notices of what the screen shows anyway: only a screen reader needs telling.
const PLAIN_TO_SEE = ["joined", "dealt", "queued"];
// Someone else, or a second tap, got there first.
const ALREADY_DONE = ["not-over", "already-started", "not-started"];

/**
 * @param {Pick<State, "code" | "isTv" | "catalogue" | "keys" | "preferences" | "dealsAtOnce" | "claim" | "link" | "newcomer">} start
 * @param {Profile} profile
 */
export function firstState(start, profile) {
  /** @type {State} */
  const state = {
    ...start,
    ...{ server: null, isHidden: false, handRoom: { width: 0, height: 0, textScale: 1 } },
    ...{ lost: {}, links: {}, active: "?", model: null, isShared: false, revealed: "" },
    ...{ passedAt: -1, gone: null, mode: "", show: null, beatsBegun: 0, resultSeen: false },
    ...{ choice: NO_CHOICE, answered: -1, sheet: null, told: "", pending: [] },
    sharing: null,
    questionTold: "",
    form: { ...profile, token: null },
    effects: [],
  };
  chooseLinks(state);
  return state;
}

/**
 * @param {State} before
 * @param {Action} action
 * @returns {State}
 */
export function step(before, action) {
  const state = { ...before, effects: [] };
  if (!guideTakes(state, action)) handle(state, action);
  chooseLinks(state);
  // A show that ends may pass the device, and whoever has it then may have a show to begin.
  for (const settle of [advanceShow, followTable, advanceShow, followClaim, report]) settle(state);
  followQuestion(state);
  followSummons(state, before);
  followLink(state);
  followGuide(state, before);
  noticeChanges(state, before);
  return state;
}

/**
 * @param {State} state
 * @returns {ScreenName}
 */
export function screenOf(state) {
  const { model, show, mode } = state;
  if (state.gone) return "gone";
  if (show) return show.scene.position.over ? "ending" : "game";
  if (!model || state.dealsAtOnce) return "finding";
  if (model.state) return isCovered(state) ? "curtain" : "finding";
  if (mode === "editing" && model.you.may_change_rules) return "editing";
  const { seat, waiting, queued } = model.you;
  const isNew = seat === null && waiting === null && queued === null && !state.isTv;
  return isNew && mode !== "watching" && model.table.seats.some(isEmpty) ? "join" : "lobby";
}

/**
 * @param {State} state
 * @param {Action} action
 */
function handle(state, action) {
  /** @type {((state: State, action: any) => void) | undefined} */
  const handler = HANDLERS[action.type];
  handler?.(state, action);
}

/** @type {Handlers} */
const HANDLERS = {
  ...showHandlers,
  ...askingHandlers,
  ...recallHandlers,
  ...claimHandlers,
  ...practiceHandlers,
  ...seatingHandlers,
  ...farawayHandlers,
  message(state, { token, message, now }) {
    if (!(token in state.links)) return;
    if (message.type === "update") takeUpdate(state, token, message, now);
    if (message.type === "error") takeFarewell(state, token, message);
  },
  trouble(state, { token, why }) {
    const link = state.links[token];
    if (link) state.links = { ...state.links, [token]: { ...link, trouble: why } };
  },
  send(state, { command, token }) {
    if (command.type === "rematch" || command.type === "lobby")
      handle(state, { type: "skip-result" });
    if (["stand-in", "transfer", "lobby", "react"].includes(command.type)) state.sheet = null;
    send(state, command, token);
  },
  answered(state, { command, token, answer }) {
    const { type } = command;
    const isCurrent = token === state.active;
    arrived(state, command, token);
    if (type === "sit" || type === "queue") state.newcomer = "";
    if (type === "server" && answer.may_switch_lan) send(state, { type: "sharing" });
    if (type === "share" && command.body.on === false) knowLink(state, "");
    // The question about the relay took the invitation's place.
    if (type === "share" && command.body.on && state.show) state.sheet ??= { kind: "invite" };
    if (type === "sit" || type === "queue" || type === "transfer") keepToken(state, answer.token);
    else if (type === "take-back") keepToken(state, token);
    else if (type === "leave" && token in state.links) hasLeft(state, token);
    else if (type === "rename") state.sheet = null;
    else if (type === "server" || type === "lan") state.server = answer;
    else if (type === "sharing" || type === "share") state.sharing = answer;
    else if (type === "change" && command.body.preset) state.mode = "";
    else if (type === "record") {
      const name = `gofish-${state.code}-${command.game}.json`;
      state.effects.push({ type: "download", name, content: answer });
    } else if (type === "hold" && isCurrent) openClaim(state);
    else if (type === "check" && isCurrent) showCheck(state, answer, command.number);
    else if (type.startsWith("recall-") && isCurrent) takeVerdict(state, answer);
    else if (type === "hint" && isCurrent) showHint(state, answer);
    else if (type === "memory" && isCurrent)
      state.sheet = { kind: "memory", memory: answer.memory };
  },
  failed(state, { command, token, code, message }) {
    const { type } = command;
    arrived(state, command, token);
    if (type === "move" || type.startsWith("recall-")) state.answered = -1;
    if (type === "start") state.dealsAtOnce = false;
    // With its time for holding used up, a seat may still claim: it just isn't waited for.
    if (code === "hold-used") return openClaim(state);
    if (type === "take-back" && code === "bad-token") handle(state, { type: "let-go", token });
    const isDone = ["start", "rematch", "lobby"].includes(type) && ALREADY_DONE.includes(code);
    if (isDone || type === "release" || type === "server" || type === "sharing") return;
    const isUnsure = type === "move" && code === "offline";
    const text =
      code === "old-version" ? t("table-too-late") : isUnsure ? t("table-move-unsure") : message;
    if (state.claim && state.sheet?.kind === "claim")
      state.claim = { ...state.claim, problem: text };
    else state.effects.push({ type: "toast", text });
  },
  set(state, { changes }) {
    Object.assign(state, changes);
  },
  prefer(state, { changes }) {
    state.preferences = { ...state.preferences, ...changes };
    state.effects.push({ type: "save", key: "preferences", value: state.preferences });
    if (changes.muted) state.effects.push({ type: "hush" });
  },
  open(state, { sheet }) {
    state.sheet = sheet;
    if (sheet.kind === "profile") startForm(state, sheet);
  },
  close(state) {
    // If this fails, the hold runs out by itself.
    if (state.sheet?.kind === "claim") send(state, { type: "release" });
    state.sheet = null;
  },
  confirm(state) {
    const { sheet } = state;
    state.sheet = null;
    if (sheet?.kind === "confirm") handle(state, sheet.action);
  },
  "pass-device"(state, { token }) {
    if (token in state.links) turnTo(state, token);
  },
  reveal,
};

/**
 * @param {State} state
 * @param {string} token
 * @param {Update} update
 * @param {number} now
 */
function takeUpdate(state, token, update, now) {
  const link = state.links[token];
  const { model, events, notices } = withUpdate(link.model, update, now);
  const reported = update.snapshot ? "" : link.reported;
  state.links = { ...state.links, [token]: { model, trouble: null, reported } };
  if (token !== state.active) return;
  tellNotices(state, notices);
  if (update.reaction) state.effects.push({ type: "reaction", reaction: update.reaction });
  if (state.dealsAtOnce && !model.state) send(state, { type: "start", body: {} });
  const { show, sheet } = state;
  if (!show || !isShowOf(show, model)) return;
  state.show = extendShow(show, model, events, Boolean(update.snapshot));
  if (show.beat?.errand && model.table.seats[model.you.seat ?? 0].stand_in) endBeat(state);
  if (model.version === show.model.version) return;
  state.choice = NO_CHOICE;
  if (sheet && ["picker", "hint", "check", "recall"].includes(sheet.kind)) state.sheet = null;
}

/**
 * @param {State} state
 * @param {Notice[]} notices
 */
function tellNotices({ effects, show, links }, notices) {
  const sawResult = show?.model.state?.over;
  const worthTelling = notices.filter(({ kind }) => kind !== "result" || !sawResult);
  // Whoever asks for a seat, or can allow that, has a banner about it.
  const hasBanner = Object.values(links).some(
    ({ model }) => model && (model.you.waiting !== null || model.you.may_approve.length > 0),
  );
  const unseen = worthTelling.filter(
    ({ message }) =>
      !PLAIN_TO_SEE.includes(message) && !(hasBanner && message.startsWith("transfer-asked")),
  );
  for (const notice of worthTelling) {
    if (!unseen.includes(notice)) effects.push({ type: "announce", text: notice.text });
  }
  if (unseen.length)
    effects.push({ type: "toast", text: sentences(unseen.map(({ text }) => text)) });
}

/**
 * What follows from the difference between two states, whatever action made it.
 * @param {State} state
 * @param {State} before
 */
function noticeChanges(state, before) {
  const { model, effects } = state;
  const [screen, earlier] = [screenOf(state), screenOf(before)];
  if (screen === "ending" && earlier !== "ending") state.sheet = null;
  if (screen === "curtain" && (earlier !== "curtain" || state.active !== before.active)) {
    state.sheet = null;
    announceCurtain(state);
  }
  if (state.claim !== before.claim && state.claim) {
    effects.push({ type: "save", key: "claim", value: state.claim });
  }
  const known = bannersOf(before).map(({ text }) => text);
  for (const { text, clock } of bannersOf(state)) {
    const told = clock ? t("banner-counting", { text, seconds: Math.ceil(clock.left) }) : text;
    if (!known.includes(text)) effects.push({ type: "announce", text: told });
  }
  if (!model) return;
  tellLeftClaims(state, before.model);
  if (isHeldUp(model) && !(before.model && isHeldUp(before.model))) {
    const text = t("table-claiming", { name: nameOf(model, model.clock?.seat ?? 0) });
    effects.push({ type: "announce", text });
  }
  const invites =
    screen === "lobby" || state.sheet?.kind === "invite" || state.sheet?.kind === "tv";
  const stale = model.table.invitation?.url !== before.model?.table.invitation?.url;
  const began = screen !== earlier || state.sheet !== before.sheet;
  if (invites && (stale || began)) send(state, { type: "server" });
  const title = titleToReturnTo(model);
  const isNews =
    state.active !== before.active || !before.model || title !== titleToReturnTo(before.model);
  if (state.active && isNews && !state.gone) effects.push({ type: "remember", title });
}

/**
 * A game against bots alone is of no more interest once it is over, nor a tutorial once it is left.
 * @param {Model} model
 */
function titleToReturnTo({ table, rules }) {
  if (table.tutorial) return "";
  return table.status !== "over" || table.seats.filter(isPerson).length > 1 ? rules.title : "";
}
