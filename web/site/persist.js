// Asks the browser not to clear the stored games. `src/app/platform/web/persist.rs` declares these
// functions.

const OFFERED_AT = "minesweeper backup offered at";
const FEWEST_GAMES = 3;
/** The offer comes again once the history has grown this many times over. */
const GROWTH = 4;

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installation;

// Only Chromium lets a page start its own installation.
addEventListener("beforeinstallprompt", (event) => {
  installation = /** @type {typeof installation} */ (event);
});

/** Says whether the games are safe now. Browsers leave an installed game's storage alone. */
export async function persist() {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  return isGranted === true || matchMedia("(display-mode: standalone)").matches;
}

/**
 * Says whether a history of this size is worth an offer, and if so counts it as made.
 * @param {number} games
 */
export function takeOffer(games) {
  try {
    const offeredAt = Number(localStorage.getItem(OFFERED_AT));
    if (games < Math.max(FEWEST_GAMES, GROWTH * offeredAt)) return false;
    localStorage.setItem(OFFERED_AT, String(games));
    return true;
  } catch {
    // Storage is blocked, and the game has said that it cannot save.
    return false;
  }
}

export function canInstall() {
  return installation !== undefined;
}

export function install() {
  // It can be shown only once, and the player may turn it down.
  installation?.prompt().catch(() => {});
  installation = undefined;
}
