/** Calls to our server, or to the worker in its place. Every failure is an ApiError, with a sentence. */

import { app } from "../offline/app.js";
import { callDevice } from "../offline/runtime.js";
import { languageTag, t } from "./messages.js";
import { showWait } from "./waiting.js";

const TIMEOUT_MS = 20_000;
// How long the server may hold a heavy call before it says to call again. The first is short, so
// that the page soon says why nothing has come.
const PATIENCE_SECONDS = { first: 2, later: 6 };
const IN_LINE = 202;
const UNREACHED = { tries: 5, seconds: 2 };

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server wasn't reached
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [method] POST when there is a body, otherwise GET
 * @property {unknown} [body] sent as JSON, unless it is a Blob or File
 * @property {string | null} [token]
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path
 * @param {Call} [call]
 */
export async function request(path, { method, body, token, signal } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const call = {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
  };
  const answer = app ? callDevice(path, call, token ?? "") : inTurn(path, call, token, signal);
  const response = await answer.catch(unreached);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(
    response.status,
    refusal.code ?? "failed",
    refusal.message ?? t("page-failed", { status: response.status }),
  );
}

/**
 * A call that the server has put in line is sent again until its answer comes, and keeps its place.
 * @param {string} path
 * @param {{ method: string, body?: string | Blob }} call
 * @param {Call["token"]} token
 * @param {Call["signal"]} signal
 */
async function inTurn(path, call, token, signal) {
  let response = await callServer(path, call, token, signal, PATIENCE_SECONDS.first);
  /** @type {(tries: number) => Promise<Response>} */
  const again = (tries) =>
    callServer(path, call, token, signal, PATIENCE_SECONDS.later).catch(async (error) => {
      if (tries === 1 || signal?.aborted) throw error;
      await pause(UNREACHED.seconds);
      return again(tries - 1);
    });
  try {
    while (response.status === IN_LINE) {
      /** @type {import("./wire.js").InLine} */
      const { ahead } = await response.json();
      showWait(call, ahead);
      // With no timer otherwise, since a hidden tab's can be so late that its place would lapse.
      const seconds = Number(response.headers.get("Retry-After"));
      if (seconds) await pause(seconds);
      response = await again(UNREACHED.tries);
    }
    return response;
  } finally {
    showWait(call, null);
  }
}

/**
 * At least that long, and spread out so that a class doesn't come back in the same instant.
 * @param {number} seconds
 */
export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, 1000 * seconds * (1 + Math.random())));
}

/**
 * @param {string} path
 * @param {{ method: string, body?: string | Blob }} call
 * @param {Call["token"]} token
 * @param {Call["signal"]} signal
 * @param {number} patience
 */
async function callServer(path, call, token, signal, patience) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  headers.set("Accept-Language", languageTag());
  headers.set("Prefer", `respond-async, wait=${patience}`);
  if (typeof call.body === "string") headers.set("Content-Type", "application/json");
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    return await fetch(path, { ...call, headers, signal: giveUp.signal });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** @returns {never} */
function unreached() {
  throw new ApiError(0, "offline", t("page-offline"));
}

/**
 * Like `request`, and reads the answer as JSON.
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(path, call) {
  const response = await request(path, call);
  // A hotel's or a school's sign-in page can answer in our place.
  return response.status === 204 ? null : response.json().catch(unreached);
}

/** A secret of our own making. Plain http has no `randomUUID`. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
