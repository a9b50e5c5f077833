/** The page's one way to a table, wherever that table runs. */

import type * as Wire from "../lib/wire.js";

/** Each is about the token's own seat, unless it names another. */
export type Command =
  | { type: "sit" | "queue"; body: Wire.Joining }
  | { type: "rename"; body: Wire.Identity }
  | { type: "change"; body: Wire.Change }
  | { type: "start"; body: Wire.Starting }
  | { type: "move"; body: { version: number; move: Wire.Move } }
  | { type: "recall-ask"; body: Wire.RecallAsk }
  | { type: "recall-answer"; body: Wire.RecallAnswer }
  | { type: "remove"; seat: number }
  | { type: "stand-in"; seat: number | "me" }
  | { type: "transfer"; seat: number; body: Wire.OwnToken }
  | { type: "answer-transfer"; id: string; body: Wire.Answer }
  | { type: "answer-queue"; id: number; body: Wire.Admission }
  | { type: "react"; body: Wire.Reacting }
  | { type: "stepping"; body: Wire.Switch }
  | { type: "step"; body: Wire.NextStep }
  | { type: "check"; number: number }
  | { type: "left-claim"; body: Wire.Calling }
  | { type: "lan"; body: Wire.Switch }
  | { type: "share"; body: Wire.Sharing }
  | { type: "sharing" }
  | { type: "record"; game: number }
  | { type: "leave" | "rematch" | "lobby" | "end-stand-in" | "take-back" }
  | { type: "hold" | "release" | "hint" | "memory" | "server" };

export interface Listener {
  message(message: Wire.TableMessage): void;
  /** The link is down, and is trying again. The next message means that it is back. */
  trouble(why: string): void;
  /** The link is down for good. */
  ended(why: string): void;
  /** How much of the game the page already has. */
  since(): Wire.Since | null;
}

export interface Link {
  report(version: number, covered: boolean): void;
  close(): void;
}

export interface TableService {
  /** An onlooker's token is "". */
  follow(token: string, listener: Listener): Link;
  /** Resolves with the answer, or rejects with an ApiError. */
  send(token: string, command: Command): Promise<unknown>;
}

/** One attempt at hearing from a server. It ends with `ended`, whether or not it ever opened. */
export type Transport = (
  address: string,
  token: string,
  following: Wire.Following,
  events: { message(message: Wire.TableMessage): void; ended(): void },
) => Line;

export interface Line {
  /** False if it can't carry that message just now. */
  send(message: Wire.PageMessage): boolean;
  close(): void;
}
