/** What the build tells the app's parts, and what the page and its worker say to each other. */

import type { StorageFault } from "../lib/database.js";

/** In each document. Addresses are from the app's root. */
export interface AppFacts {
  worker: string;
  /** Answers that never change, by the call's path and then by language. */
  answers: Record<string, Record<string, string>>;
  /** Where what needs a server can be done. */
  server: string | null;
}

/** An archive that is fetched when it is needed: "numpy", "lists" or a language's tag. */
export type Part = string;
export type Archives = Record<string, { address: string; size: number }>;

export type Failure = "unreached" | "too-old" | "crashed";

export type ToWorker = { id: number } & (
  | {
      type: "call";
      method: string;
      path: string;
      token: string;
      language: string;
      content: Uint8Array;
    }
  | { type: "follow"; code: string; token: string; language: string }
  | { type: "shown"; version: number; covered: boolean }
  | { type: "unfollow" }
);

export type FromWorker =
  | { type: "answer"; id: number; ok: boolean; content: Uint8Array<ArrayBuffer> }
  | { type: "message"; id: number; text: string }
  | { type: "status"; changes: Partial<Status> }
  | { type: "failed"; failure: Failure };

export interface Status {
  /** How much has come of what is being fetched, from 0 to 1. It is null while nothing is. */
  loading: number | null;
  started: boolean;
  /** Whether somebody is waiting for the worker. */
  awaited: boolean;
  failure: Failure | null;
  storage: StorageFault | null;
  /** How much of the app is kept for use with no network, or why it can't be. */
  kept: number | "failed" | "unable" | null;
  update: ServiceWorker | null;
  install: { prompt(): Promise<unknown> } | null;
}

/** The little of Pyodide's interface that we use. */
export interface Python {
  runPython(code: string): any;
  unpackArchive(content: Uint8Array, format: "zip", options: { extractDir: string }): void;
}
