/** All that the page knows at a table, what can happen to it, and what it can ask to have done. */

import type { Command } from "../link/types.js";
import type * as Wire from "../lib/wire.js";

/** `endsAt` is on the scale of the `now` that came with the update. */
export type Timed = Wire.Clock & { endsAt: number };

/** All that one link has been told. */
export interface Model extends Wire.About {
  /** The rules with their words. While a game of recall is on the table, `rules` has only cues. */
  plain: Wire.Rules;
  question?: Wire.Question | null;
  version: number;
  events: Wire.GameEvent[];
  state: Wire.Position | null;
  clock: Timed | null;
  waits: Timed[];
  lastNotice: number;
}

export interface Connection {
  model: Model | null;
  trouble: string | null;
  reported: string;
}

export interface Caption {
  late?: boolean;
  ask?: Wire.Line;
  answer?: Wire.Line;
  sequel?: Wire.Line;
}

/** Cards held up in the middle of the table. While `waiting`, they are on their way to or from it. */
export interface Light {
  cards: string[];
  cheer: string;
  waiting: boolean;
  claim?: Wire.ClaimEvent;
}

/** What is on the table at one moment. It trails the model while moves are acted out. */
export interface Scene {
  position: Wire.Position;
  flying: string[];
  fresh: string[];
  caption: Caption;
  bubbles: { line: Wire.Line; about?: string }[];
  light: Light | null;
}

/** The places are `data-place` names. A card that is face down has no id. */
export interface Flight {
  card: string | null;
  from: string;
  to: string;
  delay: number;
}

/** Something for a small child to tap before the show goes on. */
export type Errand = { kind: "give"; family: string; cards: string[] } | { kind: "fish" };
export type Tune = "card" | "splash" | "hit" | "wrong" | "turn" | "book" | "win";

/** A scene, and what goes with it for `ms` at the normal pace. */
export interface Beat {
  scene: Scene;
  ms: number;
  lines?: Wire.Line[];
  /** For screen readers, where a silent table has no words. */
  described?: string;
  sound?: Tune;
  flights?: Flight[];
  confetti?: number;
  errand?: Errand;
  /** The version that has been shown in full once this beat is reached. */
  reaches?: number;
  callsTurn?: "same" | "new";
  isResult?: boolean;
  isHistory?: boolean;
}

export interface Show {
  /** The latest of this game, which is kept if another is dealt before its result has been seen. */
  model: Model;
  scene: Scene;
  beat: Beat | null;
  queue: Beat[];
  reached: number;
}

export interface Profile {
  name: string;
  picture: string | null;
}

export interface ClaimDraft {
  /** Whose it is, since a draft outlasts a reload. */
  token: string;
  step: "family" | "place" | "confirm";
  family: string | null;
  holders: Record<string, number>;
  version: number;
  problem: string;
}

/** The `number`th question at that version, and the seat that was `chosen` as its answer. */
export type CheckOnShow = Wire.Check & { version: number; number: number; chosen: number | null };

export type Sheet =
  | { kind: "menu" | "players" | "history" | "rules" | "invite" | "tv" | "claim" | "grown-ups" }
  | { kind: "reactions" | "check" | "signal" }
  | { kind: "picker"; choices: string[] }
  | { kind: "recall"; family: string; target: number }
  | { kind: "correction"; verdict: Wire.Verdict }
  | { kind: "hint"; hint: Wire.Hint; version: number }
  | { kind: "memory"; memory: Wire.Memory }
  | { kind: "profile"; purpose: "share" | "queue" | "rename"; token?: string }
  | { kind: "confirm"; title: string; text: string; label: string; action: Action };

export type ScreenName =
  | "finding" | "gone" | "join" | "lobby" | "editing" | "curtain" | "game" | "ending";

export interface Preferences {
  /** No voice and no sounds. */
  muted: boolean;
  sounds: boolean;
  /** Null: only at a table for small children. */
  voice: boolean | null;
  atOnce: boolean;
  /** How an expert partner signals has been read. */
  knowsSignal?: boolean;
}

export interface HandRoom {
  width: number;
  height: number;
  /** The reader's text size, where 1 is the usual. */
  textScale: number;
}

export interface State {
  code: string;
  /** A TV uses no token, so it can show only public play. */
  isTv: boolean;
  catalogue: Wire.Catalogue;
  server: Wire.AboutServer | null;
  /** Only at the hosting computer. */
  sharing: Wire.AboutSharing | null;
  /** The link for faraway friends, as this device last knew it. */
  link: string;
  /** A secret to make tokens from, while this device may be a player's that has lost its own. */
  newcomer: string;
  preferences: Preferences;
  isHidden: boolean;
  handRoom: HandRoom;

  keys: { host: string | null; seats: string[] };
  /** Seats that were moved away without this device's consent, by token. */
  lost: Record<string, string>;
  /** By token, or under "" for an onlooker. */
  links: Record<string, Connection>;
  /** The token whose side of the table is on the screen. */
  active: string;
  model: Model | null;
  isShared: boolean;
  /** The game and token whose hand may show without a curtain. */
  revealed: string;
  passedAt: number;
  dealsAtOnce: boolean;
  gone: string | null;

  mode: "" | "watching" | "editing";
  show: Show | null;
  beatsBegun: number;
  resultSeen: boolean;
  choice: { what: string | null; target: number | null };
  /** The version that a move is on its way for, or has been played for. */
  answered: number;
  /** The token and version of the latest question that was announced. */
  questionTold: string;
  claim: ClaimDraft | null;
  check?: CheckOnShow;
  sheet: Sheet | null;
  /** A form's `token` is kept until it is accepted, so that sending it again takes no second seat. */
  form: Profile & { token: string | null };
  told: string;
  /** At a tutorial's `step`: how many of its texts have been read, how often the learner slipped, and whether their latest tap did. */
  progress?: { step: number; read: number; slips: number; isAstray: boolean };
  pending: string[];

  effects: Effect[];
}

export type Action =
  | { type: "message"; token: string; message: Wire.TableMessage; now: number }
  | { type: "trouble"; token: string; why: string }
  | { type: "send"; command: Command; token?: string }
  | { type: "answered"; command: Command; token: string; answer: any }
  | { type: "failed"; command: Command; token: string; code: string; message: string }
  | { type: "beat-ended"; beat: number }
  | {
      type: "set";
      changes: Partial<Pick<State, "mode" | "told" | "gone" | "sheet" | "isHidden" | "handRoom" | "newcomer">>;
    }
  | { type: "read-guide" }
  | { type: "know-link"; andShow?: boolean }
  | { type: "prefer"; changes: Partial<Preferences> }
  | { type: "open"; sheet: Sheet }
  | { type: "close" | "confirm" | "reveal" | "skip-result" | "tap-pond" | "think-again" }
  | { type: "ask-hint" | "play-hint" | "begin-claim" | "send-claim" }
  | { type: "pass-device" | "let-go"; token: string }
  | { type: "fill-in"; changes: Partial<Profile> }
  | { type: "submit"; newToken: string }
  | { type: "remove"; player: number }
  | { type: "leave"; tokens: string[] }
  | { type: "tap-family" | "claim-family"; family: string }
  | { type: "step" | "ask-check" | "read-signal" }
  | { type: "tap-seat" | "answer-check"; seat: number }
  | { type: "give-word"; word: string | null }
  | { type: "go-fish" }
  | { type: "say-again"; line: Wire.Line }
  | { type: "pick"; what: string }
  | { type: "claim-holder"; card: string; seat: number }
  | { type: "claim-step"; step: ClaimDraft["step"] };

export type Effect =
  | { type: "send"; token: string; command: Command }
  | { type: "report"; token: string; version: number; covered: boolean }
  /** `scale` times the beat's `ms` is how long it lasts, unless saying `spoken` takes longer. */
  | { type: "beat"; number: number; beat: Beat; scale: number; spoken: Wire.Line[] }
  | { type: "announce"; text: string; isAsk?: boolean }
  | { type: "keep-asks"; count: number }
  | { type: "toast"; text: string }
  | { type: "speak"; line: Wire.Line }
  | { type: "reaction"; reaction: Wire.Reaction }
  | { type: "sound"; tune: Tune }
  | { type: "focus"; on: "hand" | "whole-hand" | "target" | "pond"; family?: string | null }
  | { type: "remember"; add?: string; drop?: string[]; title?: string; link?: string; report?: string }
  | { type: "move-to"; link: string }
  | { type: "download"; name: string; content: Wire.GameRecord }
  | { type: "save"; key: "profile" | "preferences" | "claim"; value: unknown }
  | { type: "hush" | "clear-toast" | "forget-talk" | "forget-table" | "go-home" };

export type Act = (action: Action) => void;

export interface Store {
  act: Act;
  read(): State;
}

/** Each changes its own shallow copy of the state, and replaces rather than changes what is in it. */
export type Handlers = {
  [Type in Action["type"]]?: (state: State, action: Action & { type: Type }) => void;
};
