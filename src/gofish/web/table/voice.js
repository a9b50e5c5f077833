/** The table's talk, in the browser's own voices. */

import { wantsVoice } from "./preferences.js";

/** @import { Line, Settings } from "../lib/protocol.js" */

const PITCHES = [1.15, 0.85, 1.35, 1, 1.25, 0.75, 1.45, 0.95];
const SLOW_RATE = 0.85;
// Some browsers never say that they have finished, and the game must go on.
const LONGEST_MS = { each: 1500, letter: 110 };

/** iOS stays mute until it has been asked to speak from inside a tap. */
export function wakeVoice() {
  if (!window.speechSynthesis) return;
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
  if (!window.speechSynthesis || document.hidden || !wantsVoice(settings)) return;
  if (settings.silent && line.kind !== "ask") return;
  const utterances = byLanguage(line).map(([text, language]) => {
    const utterance = new SpeechSynthesisUtterance(text);
    const voice = voiceFor(language);
    utterance.lang = voice?.lang ?? language;
    if (voice) utterance.voice = voice;
    utterance.pitch = line.speaker === null ? 1 : PITCHES[line.speaker];
    utterance.rate = settings.small_children ? SLOW_RATE : 1;
    return utterance;
  });
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_MS.each + LONGEST_MS.letter * line.text.length);
    const last = utterances.at(-1);
    if (last) last.onend = last.onerror = resolve;
    for (const utterance of utterances) speechSynthesis.speak(utterance);
  });
}

/**
 * The line in parts, so that "le chat" is said in French within an English question.
 * @param {Line} line
 * @returns {string[][]}
 */
function byLanguage({ text, term, language }) {
  const start = term ? text.lastIndexOf(term) : -1;
  if (!term || !language || language.startsWith("en") || start < 0) return [[text, "en"]];
  const parts = [
    [text.slice(0, start), "en"],
    [term, language],
    [text.slice(start + term.length), "en"],
  ];
  return parts.filter(([part]) => /[\p{L}\p{N}]/u.test(part));
}

/**
 * A voice on the device is preferred: others send the words to their maker to be spoken.
 * @param {string} language
 */
function voiceFor(language) {
  const exact =
    language === "en" && navigator.language.startsWith("en") ? navigator.language : language;
  const voices = speechSynthesis
    .getVoices()
    .filter(
      (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language.split("-")[0],
    );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => voice.lang.replace("_", "-") === exact) ??
    voices[0]
  );
}
