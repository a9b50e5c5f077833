/** A pupil's device, which follows them from the class's door to each table, and to the end. */

import { announce } from "../lib/announce.js";
import { api, newToken } from "../lib/api.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { focusOn, morph } from "../lib/morph.js";
import { problem } from "../lib/problem.js";
import { ClassTable, PauseNotice } from "./at-table.js";
import { comingBack, door } from "./door.js";
import { classPath, followClass } from "./following.js";
import { forgetClass, keepClass, keptToken } from "./kept.js";
import { reconnecting, titleOf } from "./parts.js";
import { waitingRoom } from "./waiting.js";

/**
 * @import { AboutClass, Catalogue, Classmate } from "../lib/wire.js"
 *
 * @typedef {object} PupilState
 * @property {AboutClass | null} about
 * @property {string | null} trouble
 * @property {string} told why this device has no place, if it had one
 * @property {string} gone why there is no class
 * @property {string} name as typed so far
 * @property {Classmate[] | null} mayBe those among whom a pupil is asked to find themselves
 *
 * @typedef {object} PupilView
 * @property {PupilState} state
 * @property {AboutClass} about
 * @property {Catalogue} catalogue
 * @property {(changes: Partial<PupilState>) => void} set
 * @property {(path: string, body?: object) => Promise<void>} enter asks for a place
 * @property {(path: string) => Promise<void>} leave gives the token up, after deleting that
 */

/** @param {string} code */
export async function pupilScreen(code) {
  const catalogue = await fetchCatalogue();
  /** @type {PupilState} */
  let state = { about: null, trouble: null, told: "", gone: "", name: "", mayBe: null };
  let token = keptToken("join", code);
  const stage = h("main", {});
  const outside = h("div", {}, pageHeader(true), stage);
  const element = h("div", {}, outside);
  const pause = new PauseNotice();
  const table = new ClassTable({
    show: (room) => fill(element, room ?? outside),
    lost: () => link.refresh(),
  });

  /** @type {PupilView["set"]} */
  function set(changes) {
    const before = stage.querySelector("h1")?.textContent;
    state = { ...state, ...changes };
    const { about, gone, trouble } = state;
    const seat = token && about?.pupil?.table;
    table.follow(seat && token ? { code: seat, token } : null);
    pause.show(Boolean(seat) && about?.stage === "paused");
    if (about && !seat) document.title = t("page-window", { title: titleOf(about) });
    const view = about && { state, about, catalogue, set, enter, leave };
    morph(
      stage,
      gone
        ? problem(gone)
        : h("div", { class: "page narrow pupil" }, reconnecting(trouble), drawing(view)),
    );
    const title = stage.querySelector("h1");
    if (!before || before === title?.textContent || seat) return;
    if (stage.contains(document.activeElement)) announce(title?.textContent ?? "");
    else focusOn(title);
  }

  function follow() {
    return followClass(code, token, {
      about(about) {
        if (token && about.title + about.game !== `${state.about?.title}${state.about?.game}`) {
          keepClass("join", code, token, titleOf(about));
        }
        set({ about, trouble: null });
      },
      trouble: (trouble) => set({ trouble }),
      refused({ code: why, message }) {
        forgetClass("join", code, token);
        if (why === "no-class") return set({ about: null, gone: message });
        followAs(keptToken("join", code), why === "bad-token" ? "" : message);
      },
    });
  }

  /** @param {string | null} next */
  function followAs(next, told = "") {
    link.close();
    token = next;
    link = follow();
    set({ about: null, told, name: "", mayBe: null });
  }

  /** @type {PupilView["enter"]} */
  async function enter(path, body = {}) {
    // It is kept first, so that a second try, a reload or another tab takes no second place.
    const own = keptToken("join", code) ?? newToken();
    keepClass("join", code, own);
    await api(`${classPath(code)}/${path}`, { body: { ...body, token: own } });
    followAs(own);
  }

  /** @type {PupilView["leave"]} */
  async function leave(path) {
    const own = token;
    await api(`${classPath(code)}/${path}`, { method: "DELETE", token: own });
    forgetClass("join", code, own);
    // The class may have said so first.
    if (token === own) followAs(null);
  }

  let link = follow();
  set({});
  const close = () => {
    link.close();
    pause.show(false);
    table.follow(null);
  };
  return { element, close, takesBack: () => table.takesBack() };
}

/** @param {PupilView | null} view */
function drawing(view) {
  const { pupil, comeback } = view?.about ?? {};
  if (!view || pupil?.table) return h("p", { role: "status" }, t("class-finding"));
  return pupil ? waitingRoom(view, pupil) : comeback ? comingBack(view, comeback) : door(view);
}
