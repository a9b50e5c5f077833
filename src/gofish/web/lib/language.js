/** This device's language: the browser's preference, until someone chooses another. */

import { icon } from "../art/icons.js";
import { select } from "./controls.js";
import { h } from "./dom.js";
import { languageTag, t, useWords } from "./messages.js";
import { load, save } from "./storage.js";
import { nearestTag } from "./tags.js";

/** The document names each language's file. One with no title isn't offered. */
function offered() {
  return [...document.querySelectorAll("link")].filter(({ rel }) => rel === "messages");
}

/** Every page waits for this before it says anything. */
export async function loadLanguage() {
  const address = new URL(location.href);
  const asked = address.searchParams.get("lang");
  const file = [asked, load("language", ""), ...navigator.languages, "en"]
    .map(fileFor)
    .find(Boolean);
  if (asked && file === fileFor(asked)) {
    save("language", file?.hreflang);
    // Or going back to this address would undo a later choice.
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
  // Calls that are made meanwhile must already ask for it.
  useWords({ tag: file?.hreflang ?? "en", direction: "ltr", messages: {} });
  const words = await (await fetch(file?.href ?? "")).json();
  useWords(words);
  Object.assign(document.documentElement, { lang: words.tag, dir: words.direction });
}

/** @param {string | null} wanted */
function fileFor(wanted) {
  const tags = offered().map(({ hreflang }) => hreflang);
  const tag = nearestTag(wanted ?? "", tags);
  return offered().find(({ hreflang }) => hreflang === tag);
}

/** Each language is shown by its own name. The page opens afresh in it, which loses nothing. */
export function languageChooser() {
  const files = offered().filter(({ title, hreflang }) => title || hreflang === languageTag());
  const choices = files.map(({ hreflang, title }) => ({
    value: hreflang,
    label: title || hreflang,
  }));
  const menu = select(t("page-language"), choices, languageTag(), (tag) => {
    // In the address too, for a browser that stores nothing.
    const address = new URL(location.href);
    address.searchParams.set("lang", tag);
    location.replace(address);
  });
  for (const [place, { hreflang }] of files.entries()) menu.options[place].lang = hreflang;
  return h("span", { class: "language" }, icon("globe"), menu);
}
