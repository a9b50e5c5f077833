/** Following a class. Each call waits for news, which passes any school's proxy. */

import { ApiError, api, messageOf } from "../lib/api.js";

/**
 * @import { AboutClass } from "../lib/wire.js"
 *
 * @typedef {object} Listener
 * @property {(about: AboutClass) => void} about
 * @property {(why: string) => void} trouble it is trying again, and the next `about` ends that
 * @property {(error: ApiError) => void} refused the token, or the class, is no more
 */

const WAIT_SECONDS = 15; // a call gives up at 20
const RETRY_MS = 1500;
// With no token a call doesn't wait.
const AT_THE_DOOR_MS = 4000;

/** @param {string} code */
export function classPath(code) {
  return `api/classrooms/${encodeURIComponent(code)}`;
}

/**
 * @param {string} code
 * @param {string | null} token
 * @param {Listener} listener
 */
export function followClass(code, token, listener) {
  let call = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let next;
  const hangUp = () => {
    call.abort();
    clearTimeout(next);
  };

  async function ask(tag = "") {
    hangUp();
    call = new AbortController();
    const { signal } = call;
    /** @type {AboutClass} */
    let about;
    try {
      about = await api(`${classPath(code)}?tag=${tag}&wait=${WAIT_SECONDS}`, { token, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ApiError && (error.status === 401 || error.code === "no-class")) {
        close();
        return listener.refused(error);
      }
      // Spread out, so that a whole class doesn't come back in the same instant.
      next = setTimeout(ask, RETRY_MS * (0.5 + Math.random()));
      return listener.trouble(messageOf(error));
    }
    if (signal.aborted) return;
    next = setTimeout(() => ask(about.tag), token ? 0 : AT_THE_DOOR_MS);
    listener.about(about);
  }

  // A call that was open while the device slept may never be answered.
  const refresh = () => void ask();
  function close() {
    hangUp();
    document.removeEventListener("visibilitychange", refresh);
    removeEventListener("online", refresh);
  }
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  refresh();
  return { refresh, close };
}
