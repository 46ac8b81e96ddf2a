// Files and codes, in and out. `src/app/platform/web/transfer.rs` declares these functions.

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
  if (!/MS\d-/i.test(hash)) return;
  history.replaceState(null, "", location.pathname + location.search);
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
  addEventListener("hashchange", takeLink);
  takeLink();
}

/** @param {string} code */
export async function copyLink(code) {
  const link = `${location.origin}${location.pathname}#${code}`;
  try {
    await navigator.clipboard.writeText(link);
  } catch (error) {
    // Without HTTPS or permission there is no clipboard, but the player can copy from a prompt.
    if (prompt("", link) === null) throw error;
  }
}

export async function paste() {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(""));
  if (text !== null) takeText(text);
}

export function pickFile() {
  // No `accept`: phones grey out every extension that they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => takeFiles(input.files);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Nothing, if the file is larger than `most`.
 * @param {File} file
 * @param {number} most
 */
export async function bytesOf(file, most) {
  return file.size > most ? undefined : new Uint8Array(await file.arrayBuffer());
}
