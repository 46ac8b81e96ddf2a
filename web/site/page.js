// The page's own elements, and the cover that shows until the game does.

// The game's translations are inside the download that these messages are about, so the page has a
// copy of its own.
import MESSAGES from "./messages.js";

/** @import { MessageKey } from "./messages.js" */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const canvas = element("#game", HTMLCanvasElement);
export const progress = element("progress", HTMLProgressElement);
const cover = element("#cover", HTMLElement);
const message = element("#message", HTMLElement);

/** @param {string} tag */
function primarySubtag(tag) {
  return tag.split(/[-_]/)[0]?.toLowerCase();
}

/**
 * The first of these languages that the game speaks, or else English.
 * @param {string[]} wanted
 */
function bestLanguage(wanted) {
  for (const tag of wanted) {
    const spoken = Object.keys(MESSAGES).find((own) => primarySubtag(own) === primarySubtag(tag));
    if (spoken) return spoken;
  }
  return "en";
}

/** @param {MessageKey} key */
function text(key) {
  return MESSAGES[bestLanguage([document.documentElement.lang])]?.[key] ?? key;
}

let failed = false;

export function showLoading() {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  document.documentElement.lang = bestLanguage([asked, ...navigator.languages]);
  message.textContent = text("loading");
}

export function showGame() {
  if (failed || cover.hidden) return;
  cover.hidden = true;
  canvas.focus();
}

/**
 * Replaces the game with a message. The first failure is the cause of any others, so it stays.
 * @param {MessageKey} kind
 * @param {string} detail
 */
export function fail(kind, detail = "") {
  if (failed) return;
  failed = true;
  cover.hidden = false;
  progress.hidden = true;
  element("main", HTMLElement).inert = true;
  message.textContent = text(kind);
  element("#detail", HTMLElement).textContent = detail;
  const button = element("#cover button", HTMLButtonElement);
  button.hidden = false;
  button.textContent = text("reload");
  button.onclick = () =>
    kind === "address" ? location.assign(location.pathname) : location.reload();
}
