/** Files that are chosen or dropped: a list, a saved deck, a library, and pictures. */

import { announce } from "../lib/announce.js";
import { messageOf } from "../lib/api.js";
import { guarded } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { base64Of, contentOf, onFilesDropped } from "../lib/files.js";
import { t } from "../lib/messages.js";
import { toast } from "../lib/toast.js";
import { newDraft } from "../library/drafts.js";
import { readDraft } from "../library/reading.js";
import { filePicker, PICTURES, placePhotos, takePhoto } from "./photos.js";
import { isPicture } from "./shrinking.js";
import { draftOfSaved, importLibrary, LIBRARY_KIND } from "./transfer.js";

/** @import { WordList } from "./list.js" */

const MAX_LIST_BYTES = 1 << 20;
const MAX_JSON_BYTES = 500 << 20;

/**
 * @param {WordList} list
 * @param {(asGrid: boolean) => void} onOpened
 */
export function sources(list, onOpened) {
  const progress = h("p", { class: "muted", hidden: true });
  const refusals = h("div", { class: "stack alerts", role: "alert" });
  let queue = Promise.resolve();

  /** @param {File[]} files */
  async function take(files) {
    /** @type {string[]} */
    const refused = [];
    /** @param {unknown} error */
    const note = (error) => void refused.push(messageOf(error));
    fill(refusals);
    for (const file of files.filter((each) => !isPicture(each))) await openFile(file).catch(note);
    const pictures = files.filter(isPicture);
    const [{ draft }, ids] = [list, /** @type {string[]} */ ([])];
    for (const [n, file] of pictures.entries()) {
      progress.hidden = false;
      fill(progress, t("page-photos-adding", { number: n + 1, count: pictures.length }));
      await takePhoto(draft, file).then((id) => ids.push(id), note);
      if (draft !== list.draft) break;
      list.saved();
    }
    progress.hidden = true;
    if (ids.length && draft === list.draft) {
      const waiting = await placePhotos(list, ids);
      if (waiting.length) toast(t("page-photos-waiting", { count: waiting.length }));
      onOpened(true);
      announce(t("page-photos-added", { count: ids.length }));
    }
    fill(
      refusals,
      refused.map((text) => h("p", { class: "notice bad" }, text)),
    );
    if (refused.length) refusals.scrollIntoView({ block: "nearest" });
  }

  /**
   * It becomes a deck of its own, and one that is no list at all changes nothing.
   * @param {File} file
   */
  async function openFile(file) {
    const saved = await savedData(file);
    if (saved?.kind === LIBRARY_KIND)
      return toast(t("page-library-imported", await importLibrary(saved)));
    const { photos, ...deck } = saved ?? {};
    // One byte too many is enough for the reader to refuse it in its own words.
    const content = (photos ? new Blob([JSON.stringify(deck)]) : file).slice(0, MAX_LIST_BYTES + 1);
    const draft = newDraft({
      file: base64Of(new Uint8Array(await contentOf(content))),
      filename: file.name,
    });
    const { deck: read, problem, source, sheets } = await readDraft(draft);
    if (
      problem &&
      !source?.text.trim() &&
      !sheets[1] &&
      problem.code !== "bad-encoding" &&
      !problem.fixes.length
    ) {
      const sentences = [t("page-library-not-opened", { name: file.name }), problem.message];
      throw new Error(t("sentences", { sentences }));
    }
    await list.start(saved && read ? await draftOfSaved(read, photos) : draft);
    await list.saved({ even: true });
    onOpened(!saved);
  }

  /** @param {File[]} files */
  const open = (files) => {
    queue = queue.then(() => guarded(() => take(files))());
    return queue;
  };
  onFilesDropped(open);

  const buttons = h(
    "div",
    { class: "row tight" },
    filePicker(t("page-decks-open-file"), "upload", open, { multiple: true }),
    filePicker(t("page-photos-add"), "plus", open, { multiple: true, accept: PICTURES }),
    filePicker(t("page-photos-take"), "camera", open, {
      accept: "image/*",
      capture: "environment",
    }),
  );
  return { elements: [buttons, progress, refusals], open };
}

/**
 * What one of our own JSON files holds, or else null.
 * @param {File} file
 */
async function savedData(file) {
  const start = new TextDecoder().decode(await contentOf(file.slice(0, 1000)));
  if (!/^\s*\{\s*"/.test(start) || file.size > MAX_JSON_BYTES) return null;
  try {
    return JSON.parse(await file.text());
  } catch {
    if (start.includes(LIBRARY_KIND)) throw new Error(t("page-library-damaged"));
    return null; // the reader says where it is damaged
  }
}
