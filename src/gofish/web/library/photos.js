/** Photos for the cards on this page: from this device, a table or a file, and on to a table. */

import { api, pause } from "../lib/api.js";
import { svg } from "../lib/dom.js";
import { bytesOf } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { toast } from "../lib/toast.js";
import { readPhoto, write } from "./store.js";

/**
 * @import { Deck, PhotoFiles, Uploaded } from "../lib/wire.js"
 * @import { Photos } from "./types.js"
 */

const PATIENCE_MS = 20_000;
const UPLOAD = { photos: 40, length: 750_000 };
const RETRY_SECONDS = 2;

/** @type {Map<string, { file: string, url: string }>} */
const atHand = new Map();
/** @type {Map<string, Promise<unknown>>} */
const lookUps = new Map();

/** @param {Pick<Deck, "families">} deck */
export function photoIds({ families }) {
  const ids = families.flatMap((family) => [family, ...family.cards]).map(({ photo }) => photo);
  return [...new Set(ids.filter((id) => id !== undefined))];
}

/**
 * An SVG image, which `showPhotosIn` fills in.
 * @param {string} id
 * @param {import("../lib/dom.js").Props} box
 */
export function photoImage(id, box) {
  return svg("image", { ...box, "data-photo": id });
}

/**
 * Those that aren't at hand yet appear when they come.
 * @template {Element} T
 * @param {T} root
 */
export function showPhotosIn(root) {
  for (const image of root.querySelectorAll("[data-photo]:not([href])")) {
    const id = image.getAttribute("data-photo") ?? "";
    const url = photoUrl(id);
    if (url) image.setAttribute("href", url);
    else lookUp(id);
  }
  return root;
}

/** @param {string} id */
export function photoUrl(id) {
  return atHand.get(id)?.url;
}

/** @param {Photos} photos for as long as this page is open */
export function holdPhotos(photos) {
  for (const [id, file] of Object.entries(photos)) {
    if (atHand.has(id)) continue;
    const url = URL.createObjectURL(new Blob([bytesOf(file)], { type: "image/jpeg" }));
    atHand.set(id, { file, url });
  }
  showPhotosIn(document.body);
}

/**
 * @param {string} id
 * @param {string} file
 */
export async function keepPhoto(id, file) {
  // A file from elsewhere mustn't change a photo that another deck shows.
  if (await write("photos", id, file, () => true)) holdPhotos({ [id]: file });
}

/** @param {string} id */
function lookUp(id) {
  if (!lookUps.has(id)) {
    lookUps.set(
      id,
      readPhoto(id).then((file) => file && holdPhotos({ [id]: file })),
    );
  }
  return lookUps.get(id);
}

/**
 * Those of these that this device has.
 * @param {string[]} ids
 * @returns {Promise<Photos>}
 */
export async function photoFiles(ids) {
  await Promise.all(ids.filter((id) => !atHand.has(id)).map(lookUp));
  const found = ids.map((id) => [id, atHand.get(id)?.file]);
  return Object.fromEntries(found.filter(([, file]) => file));
}

/**
 * The deck as one file holds it.
 * @param {Deck} deck
 */
export async function withPhotoFiles(deck) {
  const ids = photoIds(deck);
  return ids.length ? { ...deck, photos: await photoFiles(ids) } : deck;
}

/**
 * All in one call, whatever cards are on show.
 * @param {string} code
 * @param {Deck} deck
 * @param {AbortSignal} [signal] stops the tries
 */
export async function fetchTablePhotos(code, deck, signal = afterAWhile()) {
  const ids = photoIds(deck);
  while (!signal.aborted && Object.keys(await photoFiles(ids)).length < ids.length) {
    try {
      /** @type {PhotoFiles} */
      const { photos } = await api(`api/tables/${encodeURIComponent(code)}/photos`, { signal });
      return holdPhotos(photos);
    } catch {
      await pause(RETRY_SECONDS);
    }
  }
}

function afterAWhile() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return giveUp.signal;
}

/**
 * A setup with receipts for its deck's photos, which this uploads.
 * @template {{ rules?: Record<string, any> | null, record?: any }} Setup
 * @param {Setup} setup
 * @returns {Promise<Setup>}
 */
export async function withUploads(setup) {
  const deck = setup.rules?.deck ?? setup.record?.deck;
  const waiting = Object.entries(await photoFiles(deck?.families ? photoIds(deck) : []));
  if (!waiting.length) return setup;
  const [photos, count] = [{}, waiting.length];
  while (waiting.length) {
    let length = 0;
    const over = waiting.findIndex(([, file], n) => {
      length += file.length;
      return n > 0 && (n === UPLOAD.photos || length > UPLOAD.length);
    });
    const body = { photos: Object.fromEntries(waiting.splice(0, over < 0 ? Infinity : over)) };
    /** @type {Uploaded} */
    const uploaded = await api("api/photos", { body });
    Object.assign(photos, uploaded.photos);
    if (waiting.length) toast(t("page-photos-sending", { sent: count - waiting.length, count }));
  }
  return { ...setup, photos };
}
