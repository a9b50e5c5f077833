/** A table on a server. */

import { ApiError, api, newToken } from "../lib/api.js";
import { Connection } from "./connection.js";
import { overPolling } from "./polling.js";
import { overSocket } from "./socket.js";

/** @import { Command, TableService } from "./types.js" */

const SEND_ATTEMPTS = 5;
const RESEND_MS = 1000;

/** `{name}` stands for that part of the command. @type {Record<Command["type"], string>} */
const ROUTES = {
  sit: "POST {table}/seats",
  queue: "POST {table}/queue",
  rename: "PATCH {table}/seats/me",
  change: "PATCH {table}",
  start: "POST {table}/start",
  move: "POST {table}/moves",
  "recall-ask": "POST {table}/recall/ask",
  "recall-answer": "POST {table}/recall/answer",
  remove: "DELETE {table}/seats/{seat}",
  "stand-in": "PUT {table}/seats/{seat}/stand-in",
  "end-stand-in": "DELETE {table}/seats/me/stand-in",
  transfer: "POST {table}/seats/{seat}/transfers",
  "answer-transfer": "POST {table}/transfers/{id}",
  "answer-queue": "POST {table}/queue/{id}",
  "take-back": "POST {table}/take-back",
  leave: "POST {table}/leave",
  rematch: "POST {table}/rematch",
  lobby: "POST {table}/lobby",
  hold: "POST {table}/hold",
  release: "DELETE {table}/hold",
  stepping: "PUT {table}/stepping",
  step: "POST {table}/steps",
  check: "GET {table}/check?number={number}",
  "left-claim": "POST {table}/left-claims",
  react: "POST {table}/reactions",
  hint: "GET {table}/hint",
  memory: "GET {table}/memory",
  record: "GET {table}/record?game={game}",
  server: "GET api/server",
  lan: "POST api/server/lan",
  sharing: "GET api/server/share",
  share: "POST api/server/share",
};
// These carry an id, a token or a version, so the table counts a repeat once.
const SAFE_TO_RESEND = ["move", "sit", "queue", "transfer", "recall-ask", "recall-answer"];

/**
 * @param {string} code
 * @returns {TableService}
 */
export function servedTable(code) {
  const table = `api/tables/${encodeURIComponent(code)}`;
  /** @type {Map<string, Connection>} */
  const connections = new Map();

  /** @type {TableService["follow"]} */
  const follow = (token, listener) => {
    const connection = new Connection(table, token, listener, [overSocket, overPolling]);
    const check = () => connection.check();
    connections.set(token, connection);
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    const close = () => {
      connections.delete(token);
      document.removeEventListener("visibilitychange", check);
      removeEventListener("online", check);
      connection.close();
    };
    return { report: (version, covered) => connection.report(version, covered), close };
  };

  /** @type {TableService["send"]} */
  const send = async (token, command) => {
    /** @type {Record<string, any>} */
    const parts = { table, ...command };
    const [method, path] = ROUTES[command.type]
      .replace(/{(\w+)}/g, (_, name) => parts[name])
      .split(" ");
    let { body } = parts;
    if (command.type === "move") {
      body = { ...body, id: newToken() };
      const answer = await connections.get(token)?.move({ type: "move", ...body });
      if (answer?.type === "refused") throw new ApiError(409, answer.code, answer.message);
      if (answer) return answer;
    }
    for (let attempt = 1; ; attempt++) {
      try {
        return await api(path, { method, body, token });
      } catch (error) {
        const unheard = error instanceof ApiError && error.status === 0;
        if (!unheard || !SAFE_TO_RESEND.includes(command.type)) throw error;
        if (attempt === SEND_ATTEMPTS) throw error;
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  };
  return { follow, send };
}
