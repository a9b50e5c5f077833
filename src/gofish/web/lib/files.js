/** Reading a file that someone chose or dropped, and handing one over to keep. */

import { t } from "./messages.js";

/**
 * A folder, or a file that has since moved, fails in the browser's words, which are for programmers.
 * @param {Blob} file
 */
export function contentOf(file) {
  return file.arrayBuffer().catch((cause) => {
    throw new Error(t("page-file-unopened"), {
      cause,
    });
  });
}

/** @param {Uint8Array} bytes */
export function base64Of(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

/** @param {string} name */
export function fileName(name) {
  const plain = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return plain || t("page-decks-file-nameless");
}

/**
 * Hand a file to the browser's downloads.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Anywhere on the page, or a near miss would show the file in the page's place.
 * @param {(files: File[]) => unknown} open
 */
export function onFilesDropped(open) {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
}
