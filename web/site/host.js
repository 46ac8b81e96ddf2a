// What the game calls in the page. `src/app/platform/web/host.rs` declares these functions.

import { isTyping, leavesGame, onActivate } from "./mirror.js";
import { canvas } from "./page.js";

export { mirror, say } from "./mirror.js";
export { fail } from "./page.js";

let wake = () => {};
let alarm = 0;
/** @type {number | undefined} */
let hiddenAt;
/** @type {bigint[]} */
const activated = [];
/** @type {PointerEvent[]} */
const touches = [];

/** @param {() => void} askForFrame */
export function connect(askForFrame) {
  wake = askForFrame;
}

export function wakeGame() {
  wake();
}

/** @param {number | undefined} ms until the next frame is due, if one is */
export function wakeIn(ms) {
  clearTimeout(alarm);
  if (ms !== undefined) alarm = setTimeout(wake, Math.ceil(ms));
}

/** @param {string} mediaQuery */
export function matches(mediaQuery) {
  return matchMedia(mediaQuery).matches;
}

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
lessMotion.addEventListener("change", wakeGame);

export function prefersLessMotion() {
  return lessMotion.matches;
}

/**
 * @param {string} name in the address's query string
 * @param {boolean} keep whether it stays there
 */
export function parameter(name, keep) {
  const address = new URL(location.href);
  const value = address.searchParams.get(name) ?? undefined;
  if (value !== undefined && !keep) {
    address.searchParams.delete(name);
    history.replaceState(history.state, "", address);
  }
  return value;
}

/** What this tab, and no other, last gave to {@link keepBookmark}. */
export function bookmark() {
  try {
    return sessionStorage.getItem("minesweeper") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} json */
export function keepBookmark(json) {
  try {
    sessionStorage.setItem("minesweeper", json);
  } catch {
    // Storage is blocked, so there will be no game to come back to either.
  }
}

/** How long ago the tab was hidden, if it has been since the last call. */
export function takeHiddenMsAgo() {
  const ago = hiddenAt === undefined ? undefined : performance.now() - hiddenAt;
  hiddenAt = undefined;
  return ago;
}

/** The next finger that has come down or gone up, and how long ago. */
export function takeTouch() {
  const event = touches.shift();
  if (!event) return undefined;
  const msAgo = performance.now() - event.timeStamp;
  return { id: event.pointerId, isDown: event.type === "pointerdown", msAgo };
}

for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
  canvas.addEventListener(type, (event) => event.pointerType === "touch" && touches.push(event), {
    capture: true,
  });
}

/** The next control that a screen reader has pressed. */
export function takeActivated() {
  return activated.shift();
}

onActivate((id) => {
  activated.push(BigInt(id));
  canvas.focus();
  wake();
});

document.addEventListener(
  "visibilitychange",
  () => {
    if (document.visibilityState === "hidden") hiddenAt ??= performance.now();
  },
  { capture: true },
);
addEventListener("pagehide", () => {
  hiddenAt ??= performance.now();
});

// No context menu, autoscroll, text selection or page scroll.
for (const type of ["contextmenu", "mousedown", "auxclick", "wheel", "touchstart"]) {
  canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
}
canvas.addEventListener("pointerdown", () => canvas.focus(), { capture: true });

/** @param {KeyboardEvent} event */
function isForGame(event) {
  if (event.altKey || /^F([4-9]|1\d)$/.test(event.key)) return false;
  if (!event.ctrlKey && !event.metaKey) return true;
  // A layout with no Latin letters has its shortcuts in their US places.
  const key = /^[ -~]+$/.test(event.key)
    ? event.key.toLowerCase()
    : event.code.slice(3).toLowerCase();
  if (key === "z" || (key === "c" && !event.shiftKey)) return true;
  if (isTyping() && /^(a|x|backspace|delete|home|end)$/.test(key)) return true;
  // With Cmd these are a Mac's History, Back and Forward.
  return !event.metaKey && (key === "y" || key.startsWith("arrow"));
}

// A key acts in the game or in the browser, never in both. Only the Tab that leaves is for both.
canvas.addEventListener(
  "keydown",
  (event) => {
    if (!isForGame(event)) event.stopImmediatePropagation();
    else if (event.key !== "Tab" || !leavesGame(event.shiftKey)) event.preventDefault();
  },
  { capture: true },
);
