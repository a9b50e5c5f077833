/** The set-up screen for a new table. */

import { recentTables } from "../home/recent.js";
import { fetchCatalogue } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { h, setText } from "../lib/dom.js";
import { pageHeader } from "../lib/header.js";
import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";
import { openLibrary, readUnread, watchLibrary } from "../library/library.js";
import { forRecall } from "../recall/setting.js";
import { newDraft, withItsGame, withKeptDeck } from "./draft.js";
import { setupForm } from "./form.js";
import { handSetupTo } from "./handover.js";
import { openTable } from "./opening.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {string} wanted "friends" to start with a second person, "own" with the latest own deck, or
 * "recall" or "hardest" with that deck and recall
 */
export async function setupScreen(wanted) {
  const [catalogue] = await Promise.all([fetchCatalogue(), openLibrary()]);
  const withFriends = wanted === "friends";
  // Each way in keeps its own choices, so that looking into one doesn't change the other.
  const key = withFriends ? "friends-draft" : "draft";
  /** @type {Draft} */
  const draft = { ...newDraft(catalogue), ...load(key, load("draft", {})) };
  const removal = h("p", { class: "notice", role: "alert", hidden: true });
  /** @type {(now: Draft, wantsLatest: boolean) => Partial<Draft>} */
  const followLibrary = (now, wantsLatest) => {
    const changes = withKeptDeck(now, wantsLatest);
    if (changes.deck === null && now.deck && typeof now.deck === "object") {
      setText(removal, t("page-library-gone", { name: now.deck.name }));
      removal.hidden = false;
    }
    return withItsGame(catalogue, now, changes, wantsLatest);
  };
  const toPractise = wanted === "recall" || wanted === "hardest";
  const withOwn = wanted === "own" || toPractise;
  Object.assign(draft, followLibrary(draft, withOwn));
  if (toPractise) Object.assign(draft, forRecall(catalogue, draft, wanted === "hardest"));
  else if (withOwn) draft.settings = { ...draft.settings, recall: null };
  if (withFriends && people(draft) < 2) draft.seats = ["human", "human", ...draft.seats.slice(2)];
  if (withOwn) {
    save(key, draft);
    history.replaceState(null, "", "./?setup");
  }
  document.title = t("page-window", { title: t("setup-title") });

  /** @type {(place: "class" | "print") => (setup: unknown) => void} */
  const handOver = (place) => (setup) => handSetupTo(place, setup);
  const { element, form, close } = setupForm({
    catalogue,
    draft,
    title: t("setup-title"),
    withSeats: true,
    focus: toPractise ? "recall" : withOwn ? "deck" : withFriends ? "players" : "game",
    onChange: (changed) => {
      if (changed.deck) removal.hidden = true;
      save(key, changed);
    },
    above: [removal, recentTables(catalogue)],
    extras: (whenPlayable) => [
      button(t("setup-class"), whenPlayable(handOver("class")), {
        look: "small",
        icon: "people",
      }),
      button(t("setup-print"), whenPlayable(handOver("print")), { look: "small", icon: "print" }),
    ],
    actions: (whenPlayable, now) =>
      button(people(now) > 1 ? t("setup-open") : t("setup-deal"), whenPlayable(openTable), {
        look: "primary big",
        icon: "play",
        "data-key": "go",
      }),
  });
  readUnread();
  const stopWatching = watchLibrary(() => form.change(followLibrary(form.draft, false)));
  return {
    element: h("div", {}, pageHeader(), h("main", {}, element)),
    close: () => {
      stopWatching();
      close();
    },
  };
}

/** @param {Draft} draft */
function people({ seats }) {
  return seats.filter((seat) => seat === "human").length;
}
