/** Decks as files: one deck with its photos, or the whole library for another device. */

import { newToken, request } from "../lib/api.js";
import { dayOf } from "../lib/dates.js";
import { bytesOf, download, fileName } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { toast } from "../lib/toast.js";
import { draftWithPhotos, newDraft } from "../library/drafts.js";
import { ownDecks, putEntry, readUnread, removedDecks } from "../library/library.js";
import { keepPhoto, photoFiles, photoIds, withPhotoFiles } from "../library/photos.js";
import { PHOTO_ID } from "../library/placing.js";
import { shrunk } from "./shrinking.js";

/**
 * @import { Deck } from "../lib/wire.js"
 * @import { Draft, Entry } from "../library/types.js"
 */

export const LIBRARY_KIND = "gofish-library";
const LIBRARY_VERSION = 1;

/**
 * @param {Deck} deck
 * @param {"json" | "xlsx"} format
 */
export async function downloadDeck(deck, format) {
  const name = `${fileName(deck.name)}.${format}`;
  const hasPhotos = photoIds(deck).length > 0;
  if (hasPhotos && format === "json") return download(name, asFile(await withPhotoFiles(deck)));
  const response = await request("api/decks/save", { body: { deck, format } });
  download(name, await response.blob());
  if (hasPhotos) toast(t("page-photos-not-in-workbook"));
}

export async function exportLibrary() {
  const decks = ownDecks().map(({ writer: _, ...entry }) => entry);
  const photos = await photoFiles(decks.flatMap(({ draft }) => Object.keys(draft.photos)));
  download(
    `gofish-decks-${dayOf(new Date())}.json`,
    asFile({ kind: LIBRARY_KIND, version: LIBRARY_VERSION, decks, photos }),
  );
}

/** @param {object} content */
function asFile(content) {
  return new Blob([JSON.stringify(content)], { type: "application/json" });
}

/**
 * Nothing here is replaced: a deck that differs from its namesake is added beside it.
 * @param {any} library
 * @returns {Promise<{ added: number, had: number }>}
 */
export async function importLibrary({ version, decks, photos }) {
  if (version > LIBRARY_VERSION) throw new Error(t("page-library-newer"));
  if (!Array.isArray(decks) || !decks.every(isEntry)) throw new Error(t("page-library-damaged"));
  /** @param {Draft} draft a file's text is filled in when it is first read */
  const content = (draft) => JSON.stringify(draft.file ? { ...draft, text: "" } : draft);
  const present = new Set(ownDecks().map(({ draft }) => content(draft)));
  const ids = new Set([...ownDecks(), ...removedDecks()].map(({ id }) => id));
  let added = 0;
  for (const { id, draft: given, deck, unread, changed } of /** @type {Entry[]} */ (decks)) {
    const draft = newDraft(given);
    if (present.has(content(draft))) continue;
    await keepPhotos(Object.keys(draft.photos), photos);
    await putEntry({ id: ids.has(id) ? newToken() : id, draft, deck, unread, changed });
    ids.add(id);
    added++;
  }
  readUnread();
  return { added, had: decks.length - added };
}

/**
 * @param {Deck} deck as the reader passed it
 * @param {unknown} files the photos that its file held
 */
export async function draftOfSaved(deck, files) {
  await keepPhotos(photoIds(deck), files);
  return draftWithPhotos(deck);
}

/**
 * @param {string[]} ids
 * @param {any} files
 */
async function keepPhotos(ids, files) {
  for (const id of ids.filter((each) => files?.[each])) {
    try {
      await keepPhoto(id, await shrunk(new Blob([bytesOf(files[id])]), { isOurs: true }));
    } catch {
      toast(t("page-photos-one-damaged"));
    }
  }
}

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isObject = (value) => value?.constructor === Object;
/** @type {(list: any, test: Test) => boolean} */
const all = (list, test) => Array.isArray(list) && list.every(test);

/**
 * What is let in is drawn at every visit, so it must be whole.
 * @type {Test}
 */
function isEntry(entry) {
  const { id, draft, deck, changed } = entry ?? {};
  const isWhole = isText(id) && Number.isSafeInteger(changed) && changed > 0 && isObject(draft);
  return isWhole && isDraft(newDraft(draft)) && (deck === null || isDeck(deck));
}

/** @type {Test} */
function isDraft({ text, file, original, filename, choices, overruled, photos, placed }) {
  return (
    [text, file ?? "", original ?? "", filename, choices?.name ?? ""].every(isText) &&
    [choices, photos, placed].every(isObject) &&
    all(overruled, (fix) => isText(fix?.choice) && isText(fix.label) && fix.value != null) &&
    Object.entries(photos).every(([id, name]) => PHOTO_ID.test(id) && isText(name)) &&
    Object.values(placed).every(Array.isArray)
  );
}

/** @type {Test} */
function isDeck(deck) {
  const size = deck?.families?.[0]?.cards?.length;
  /** @type {Test} */
  const isDrawn = (each) =>
    [each?.id, each?.label ?? each?.name, each?.picture ?? "", each?.rank ?? ""].every(isText) &&
    (each.photo === undefined || PHOTO_ID.test(each.photo));
  /** @type {Test} */
  const isFamily = (family) =>
    isDrawn(family) &&
    isText(family.name) &&
    family.cards?.length === size &&
    all(family.cards, (card) => isDrawn(card) && isText(card.label));
  return (
    size > 1 &&
    isText(deck.name) &&
    all(deck.families, isFamily) &&
    [deck.columns, deck.languages].every(Array.isArray) &&
    Boolean(deck.families[0].cards[deck.ask_by]?.label)
  );
}
