// Files and codes, in and out. `src/app/platform/web/transfer.rs` and
// `src/storage/browser_file.rs` declare these functions.

import { element } from "./page.js";

// It stays in the page: iOS may drop a detached one, with the player's choice, while it is open.
const picker = element("#picker", HTMLInputElement);

/** @type {(text: string) => void} */
let takeText = () => {};
/** @type {(name: string, file: File) => void} */
let takeFile = () => {};

/** @param {FileList | null | undefined} files */
function takeFiles(files) {
  for (const file of files ?? []) takeFile(file.name, file);
}

// The code leaves the address, so that a reload resumes the game and does not start it again.
function takeLink() {
  const { hash } = location;
  if (!/MS\d-|daily-\d|\bb=\d/i.test(hash)) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  takeText(hash.replaceAll(/%(20|0A|0D)/gi, ""));
}

/**
 * @param {typeof takeText} onText gets what is pasted or dropped, and the code in a link
 * @param {typeof takeFile} onFile
 */
export function listen(onText, onFile) {
  takeText = onText;
  takeFile = onFile;
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    event.preventDefault();
    if (data?.files.length) takeFiles(data.files);
    else takeText(data?.getData("text") ?? "");
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  picker.addEventListener("change", () => {
    takeFiles(picker.files);
    // Or the same file could not be chosen twice.
    picker.value = "";
  });
  addEventListener("hashchange", takeLink);
  takeLink();
}

/** @param {string} code */
export function linkTo(code) {
  return `${location.origin}${location.pathname}#${code}`;
}

/**
 * Without HTTPS or permission there is no clipboard, so the player copies from a prompt.
 * @param {string} link
 * @param {string} request the prompt's text
 * @returns {Promise<boolean>} false if the player cancelled
 */
export async function copyLink(link, request) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    return prompt(request, link) !== null;
  }
}

/** @param {string} text a field's selection, which is not worth a prompt */
export function copyText(text) {
  navigator.clipboard?.writeText(text).catch(() => {});
}

/** @param {string} request the text of the prompt that stands in for a refused clipboard */
export async function paste(request) {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(request));
  if (text !== null) takeText(text);
}

export function pickFile() {
  picker.click();
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function blobOf(bytes) {
  return new Blob([bytes]);
}

/**
 * @param {string} name
 * @param {Blob[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @param {number} start
 * @param {number} length
 */
export async function bytesOf(file, start, length) {
  return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
}

/**
 * The start of a file as text: in UTF-8, or whatever its byte-order mark names.
 * @param {File} file
 * @param {number} length in bytes
 */
export function textOf(file, length) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, length));
  });
}
