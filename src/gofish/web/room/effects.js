/** Doing what a step has asked for. */

import { announce, forgetAnnouncements, keepAsks } from "../lib/announce.js";
import { download } from "../lib/files.js";
import { languageTag, t } from "../lib/messages.js";
import { focusOn } from "../lib/morph.js";
import { go } from "../lib/navigate.js";
import { save } from "../lib/storage.js";
import { forgetTable, rememberTable, tableKeys } from "../lib/table-keys.js";
import { clearToast, toast } from "../lib/toast.js";
import { recordFile } from "../library/records.js";
import { discardTable } from "../offline/tidying.js";
import { decorate } from "../table/decoration.js";
import { focusHand } from "../table/keys.js";
import { wantsVoice } from "../table/preferences.js";
import { showReaction } from "../table/reactions.js";
import { playSound, wakeSounds } from "../table/sounds.js";
import { hush, speak, voicesLacking } from "../table/voice.js";
import { localeOf } from "../table/voices.js";
import { moveTo } from "./moving.js";
import { viewOf } from "./view.js";

/**
 * @import { Line, Settings } from "../lib/wire.js"
 * @import { Act, Effect, State } from "../state/types.js"
 * @import { Display } from "./display.js"
 * @import { Links } from "./links.js"
 * @typedef {{ state: State, act: Act, links: Links, display: Display }} World
 */

const PLACES = { pond: ".stock", target: ".seat.target", "whole-hand": ".hand" };

/**
 * @param {Effect} effect
 * @param {World} world
 */
export function carryOut(effect, world) {
  const { state, links } = world;
  const settings = (state.show ?? state).model?.table.settings;
  switch (effect.type) {
    case "send":
      return links.send(effect.token, effect.command);
    case "report":
      return links.report(effect.token, effect.version, effect.covered);
    case "beat":
      return playBeat(effect, world);
    case "announce":
      return announce(effect.text, effect.isAsk);
    case "keep-asks":
      return keepAsks(effect.count);
    case "toast":
      return toast(effect.text);
    case "clear-toast":
      return clearToast();
    case "speak":
      return settings && say(effect.line, settings);
    case "sound":
      return settings && playSound(effect.tune, settings);
    case "reaction": {
      const view = viewOf(state, world.act);
      announce(effect.reaction.text);
      return view && showReaction(world.display.decorations, effect.reaction, view);
    }
    case "hush":
      return hush();
    case "focus":
      if (effect.on === "hand") return focusHand(effect.family);
      return focusOn(document.querySelector(PLACES[effect.on]));
    case "remember":
      return remember(state, effect);
    case "move-to":
      return moveTo(effect.link, state);
    case "download":
      return recordFile(effect.content).then((file) => download(effect.name, file));
    case "save":
      save(effect.key, effect.value);
      return wakeSounds();
    case "forget-talk":
      return forgetAnnouncements();
    case "forget-table":
      return discardTable(state.code);
    case "go-home":
      return go("./");
  }
}

/** @type {Set<string | undefined>} */
const toldLacking = new Set([undefined, "und"]);

/**
 * A grown-up should know why a child hears nothing.
 * @param {Line} line
 * @param {Settings} settings
 */
function say(line, settings) {
  const lacking = voicesLacking(line).map((tag) => localeOf(tag).language);
  const untold = lacking.find((tag) => !toldLacking.has(tag));
  if (untold && wantsVoice(settings, line)) {
    toldLacking.add(untold);
    const language = new Intl.DisplayNames(languageTag(), { type: "language" }).of(untold);
    toast(t("table-no-voice", { language }));
  }
  return speak(line, settings);
}

/**
 * Timers end a beat, since animations stop in a hidden tab and the game must not.
 * @param {Effect & { type: "beat" }} effect
 * @param {World} world
 */
async function playBeat({ number, beat, scale, spoken }, { state, act, display }) {
  const view = viewOf(state, act);
  const paused = new Promise((resolve) => setTimeout(resolve, beat.ms * scale));
  if (view && scale) decorate(display.decorations, beat, scale, view.art);
  try {
    for (const line of spoken) if (view) await say(line, view.model.table.settings);
  } finally {
    await paused;
    act({ type: "beat-ended", beat: number });
  }
}

/**
 * Changes are made to what is stored now, which another tab may have added to.
 * @param {State} state
 * @param {Effect & { type: "remember" }} changes
 */
function remember({ code, catalogue }, { add, drop = [], title, link, report }) {
  const known = tableKeys(code);
  const seats = [...new Set([...known.seats, ...(add ? [add] : [])])];
  const kept = seats.filter((token) => !drop.includes(token));
  const host = known.host && !drop.includes(known.host) ? known.host : null;
  const preset = title ? catalogue.presets.find((it) => it.title === title)?.name : known.preset;
  const notes = { title: title ?? known.title, preset, link: link ?? known.link };
  if (report) Object.assign(notes, { report });
  if (host || kept.length) rememberTable(code, { host, seats: kept, ...notes });
  else forgetTable(code);
}
