/** One token's live connection to a served table. It reconnects for ever, by whatever means work. */

import { newToken } from "../lib/api.js";
import { languageTag, t } from "../lib/messages.js";

/**
 * @import { Moved, Refused, SocketMove, TableMessage } from "../lib/wire.js"
 * @import { Line, Link, Listener, Transport } from "./types.js"
 */

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 4_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];

/** @implements {Link} */
export class Connection {
  /** @type {Line | null} */
  #line = null;
  // By this the server drops our last line, which it may not know to be dead.
  #id = newToken();
  #failures = 0;
  #refusal = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #pinging = this.#startPinging();
  /** Those who wait for the answer to a move. @type {Map<unknown, (answer: Moved | Refused | null) => void>} */
  #movers = new Map();

  /**
   * @param {string} address
   * @param {string} token
   * @param {Listener} listener
   * @param {Transport[]} transports in order of preference
   */
  constructor(address, token, listener, transports) {
    this.address = address;
    this.token = token;
    this.listener = listener;
    this.transports = transports;
    this.#connect(transports);
  }

  close() {
    clearInterval(this.#pinging);
    this.#hangUp();
  }

  /** A locked phone's socket can look open while dead: only an answer shows that it is alive. */
  check() {
    if (!this.#line) return this.#connect(this.transports);
    if (this.#line.send({ type: "ping" })) this.#expectAnswer(() => this.#lost([]));
  }

  /** @type {Link["report"]} */
  report(version, covered) {
    if (!this.#line?.send({ type: "shown", version, covered })) return;
    // While moves come and are reported, both ends know that the line is alive.
    clearInterval(this.#pinging);
    this.#pinging = this.#startPinging();
  }

  /**
   * @param {SocketMove} move
   * @returns {Promise<Moved | Refused | null>} null if it must be sent another way
   */
  async move(move) {
    if (!this.#line?.send(move)) return null;
    this.#expectAnswer(() => this.#lost([]));
    return new Promise((resolve) => this.#movers.set(move.id, resolve));
  }

  #startPinging() {
    return setInterval(() => this.check(), PING_EVERY_MS);
  }

  /** @param {Transport[]} untried */
  #connect([transport, ...others]) {
    this.#hangUp();
    let opened = false;
    const ended = () => this.#lost(opened ? [] : others, opened);
    /** @param {TableMessage} message */
    const take = (message) => {
      opened = true;
      clearTimeout(this.#deadline);
      this.#deadline = undefined;
      this.#take(message);
    };
    const following = {
      paced: true,
      answers: true,
      language: languageTag(),
      since: this.listener.since(),
      page: this.#id,
    };
    this.#expectAnswer(ended);
    try {
      this.#line = transport(this.address, this.token, following, { message: take, ended });
    } catch {
      ended(); // some browsers, and some filters, forbid sockets outright
    }
  }

  /** @param {TableMessage} message */
  #take(message) {
    if (message.type === "moved" || message.type === "refused") {
      this.#movers.get(message.id)?.(message);
      this.#movers.delete(message.id);
    } else if (message.type !== "pong") {
      if (message.type === "update") this.#failures = 0;
      this.#refusal = message.type === "error" ? message.message : "";
      this.listener.message(message);
    }
  }

  /** @param {() => void} otherwise */
  #expectAnswer(otherwise) {
    // A slow network gets longer each time, or it might never get through.
    this.#deadline ??= setTimeout(otherwise, ANSWER_WITHIN_MS * (this.#failures > 1 ? 3 : 1));
  }

  /**
   * @param {Transport[]} untried
   * @param {boolean} [wasOpen]
   */
  #lost(untried, wasOpen = true) {
    if (untried.length) return this.#connect(untried);
    this.#hangUp();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Spread out, so that a whole class doesn't come back in the same instant.
    const spread = 0.75 + Math.random() / 2;
    this.#retry = setTimeout(() => this.#connect(this.transports), wait * spread);
    // Proxies cut idle connections, which is worth no banner if the next one works.
    if (wasOpen && !this.#refusal) return;
    this.listener.trouble(this.#refusal || t("page-dropped"));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#line?.close();
    this.#line = null;
    for (const resolve of this.#movers.values()) resolve(null);
    this.#movers.clear();
  }
}
