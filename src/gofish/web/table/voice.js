/** The table's talk, in the browser's own voices. */

import { languageTag } from "../lib/messages.js";
import { wantsVoice } from "./preferences.js";
import { chooseVoice, localeOf } from "./voices.js";

/** @import { Line, Settings } from "../lib/wire.js" */

// Isolation marks, and quotation marks, which a piece may hold only one of.
const UNSPOKEN = /[\u2066-\u2069«»„“”]/g;
// A voice would name a picture, and so say the word that is to be recalled.
const PICTURES = /\p{Extended_Pictographic}/gu;
const PITCHES = [1.15, 0.85, 1.35, 1, 1.25, 0.75, 1.45, 0.95];
const SLOW_RATE = 0.85;
// Some browsers never say that they have finished, and the game must go on.
const LONGEST_MS = { each: 1500, letter: 110 };
const LISTEN_EVERY_MS = 400;

/** iOS stays mute until it has been asked to speak from inside a tap. */
export function wakeVoice() {
  if (!window.speechSynthesis) return;
  speechSynthesis.getVoices(); // Chrome starts to fetch them when first asked
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/**
 * Resolves when the line has been said, or at once if it isn't to be.
 * @param {Line} line
 * @param {Settings} settings
 * @returns {Promise<unknown>}
 */
export async function speak(line, settings) {
  if (!window.speechSynthesis || document.hidden || !wantsVoice(settings, line)) return;
  if (settings.silent && line.kind !== "ask" && line.kind !== "recall") return;
  const utterances = sayable(line).map(([text, language]) => {
    const utterance = new SpeechSynthesisUtterance(
      settings.recall ? text.replace(PICTURES, "") : text,
    );
    const voice = chooseVoice(speechSynthesis.getVoices(), language, navigator.language);
    // Android goes by this alone, and can't read its own voices' underscores.
    utterance.lang = voice ? localeOf(voice.lang).baseName : language;
    if (voice) utterance.voice = voice;
    utterance.pitch = line.speaker === null ? 1 : PITCHES[line.speaker];
    utterance.rate = settings.small_children ? SLOW_RATE : 1;
    return utterance;
  });
  const said = ended(utterances.at(-1), LONGEST_MS.each + LONGEST_MS.letter * line.text.length);
  for (const utterance of utterances) speechSynthesis.speak(utterance);
  return said;
}

/**
 * WebKit tells nothing of speech that it refuses for want of a tap, so silence is an end too.
 * @param {SpeechSynthesisUtterance | undefined} last
 * @param {number} longestMs
 * @returns {Promise<void>}
 */
function ended(last, longestMs) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(limit);
      clearInterval(listening);
      resolve();
    };
    const limit = setTimeout(end, longestMs);
    const listening = setInterval(() => {
      if (!speechSynthesis.speaking && !speechSynthesis.pending) end();
    }, LISTEN_EVERY_MS);
    if (last) last.onend = last.onerror = end;
  });
}

/**
 * The languages of a line for which this device has no voice.
 * @param {Line} line
 */
export function voicesLacking(line) {
  // A browser that lists no voices may still have them, and is left to choose.
  const known = (window.speechSynthesis?.getVoices() ?? []).map(
    ({ lang }) => localeOf(lang).language,
  );
  const wanted = piecesOf(line).map(({ language }) => language);
  return wanted.filter((language) => known.length && !known.includes(localeOf(language).language));
}

/** @param {Line} line */
function piecesOf({ text, speech = [{ text, language: languageTag() }] }) {
  return speech;
}

/**
 * The parts of a line that this device can say. Another language's voice would mangle the rest.
 * @param {Line} line
 */
function sayable(line) {
  const lacking = voicesLacking(line);
  return piecesOf(line)
    .filter(({ language }) => !lacking.includes(language))
    .map(({ text, language }) => [text.replace(UNSPOKEN, ""), language])
    .filter(([part]) => /[\p{L}\p{N}]/u.test(part));
}
