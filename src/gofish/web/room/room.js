/** This device at one table: a store, the drawing of its state, and the doing of its effects. */

import { forgetAnnouncements } from "../lib/announce.js";
import { newToken } from "../lib/api.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { closeDialogs } from "../lib/dialog.js";
import { load } from "../lib/storage.js";
import { tableKeys } from "../lib/table-keys.js";
import { openLibrary } from "../library/library.js";
import { fetchTablePhotos } from "../library/photos.js";
import { watchStorage } from "../offline/notices.js";
import { firstState } from "../state/step.js";
import { createStore } from "../state/store.js";
import { handleKey } from "../table/keys.js";
import { preferences } from "../table/preferences.js";
import { hush } from "../table/voice.js";
import { BackClosesSheet } from "./back.js";
import { Display } from "./display.js";
import { carryOut } from "./effects.js";
import { gameWatcher } from "./finished.js";
import { Links } from "./links.js";
import { unpack } from "./moving.js";
import { savedProfile } from "./profile.js";

/** @import { TableService } from "../link/types.js" */

/**
 * @param {string} code
 * @param {boolean} isTv
 * @param {TableService} service
 * @param {string} [pupil] the token of one whom a class has seated, which the class keeps
 */
export async function openRoom(code, isTv, service, pupil) {
  const [catalogue] = await Promise.all([fetchCatalogue(), openLibrary()]);
  const movedTo = unpack(code);
  const { host, seats, link = "" } = pupil ? { host: null, seats: [pupil] } : tableKeys(code);
  const faraway = { link: movedTo ?? link, newcomer: isTv || seats.length ? "" : newToken() };
  const dealsAtOnce = history.state?.dealsAtOnce === true;
  if (dealsAtOnce) history.replaceState(null, "");
  const claim = load("claim", null);
  const start = { code, isTv, catalogue, keys: { host, seats }, dealsAtOnce, claim };
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {import("../lib/wire.js").Deck} */
  let deck;
  const watchGames = gameWatcher();
  const store = createStore(
    firstState({ ...start, ...faraway, preferences: preferences() }, savedProfile()),
    (state) => {
      if (signal.aborted) return;
      // Nobody can sit down here but through the class, as a teacher may find after a review.
      if (state.model?.table.class_table && !pupil && !isTv) location.replace("class/");
      links.follow(state);
      watchGames(state);
      if (state.model && state.model.rules.deck !== deck) {
        ({ deck } = state.model.rules);
        fetchTablePhotos(code, deck, signal);
      }
      display.draw(state);
      if (state.sheet) back.sheetIsOpen();
      for (const effect of state.effects) carryOut(effect, { state, act, links, display });
    },
  );
  const { act } = store;
  const links = new Links(service, store);
  const display = new Display(store);
  const back = new BackClosesSheet();
  const takesBack = () => back.takes(store.read().sheet && (() => act({ type: "close" })));

  const noteVisibility = () => act({ type: "set", changes: { isHidden: document.hidden } });
  document.addEventListener("visibilitychange", noteVisibility, { signal });
  document.addEventListener("keydown", (event) => handleKey(event, act), { signal });
  noteVisibility();
  const stopWatching = watchStorage((told) => act({ type: "set", changes: { told } }));
  const close = () => {
    stopWatching();
    closing.abort();
    links.close();
    display.close();
    closeDialogs();
    forgetAnnouncements();
    hush();
  };
  return { element: display.element, close, takesBack };
}
