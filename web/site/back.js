// Gives each open screen an entry in the tab's history, so that Back closes it and stays on the site.
// `src/app/platform/web/back.rs` declares the exported functions.

import { wakeGame } from "./host.js";

/** How many screens the game has open. */
let depth = 0;
/** Steps back that the game has not taken yet. */
let backs = 0;
/** The game has closed a screen itself, and the history is on its way there. */
let isFollowing = false;
let query = location.search;

const entryDepth = () => Number(history.state?.depth) || 0;

/** @param {number} screens */
export function setDepth(screens) {
  if (backs > 0) return;
  depth = screens;
  if (!isFollowing) follow();
}

export function takeBack() {
  if (backs === 0) return false;
  backs--;
  return true;
}

function follow() {
  query = location.search;
  const from = entryDepth();
  if (from > depth) {
    isFollowing = true;
    history.go(depth - from);
  }
  try {
    for (let next = from + 1; next <= depth; next++) history.pushState({ depth: next }, "");
  } catch {
    // Safari limits how often a page may do this. A later frame tries again.
  }
}

addEventListener("popstate", () => {
  // An older entry may still have an option that the game has since taken out of the address.
  if (location.search !== query) {
    history.replaceState(history.state, "", location.pathname + query + location.hash);
  }
  if (!isFollowing && entryDepth() < depth) {
    backs += depth - entryDepth();
    depth = entryDepth();
  }
  isFollowing = false;
  wakeGame();
});
