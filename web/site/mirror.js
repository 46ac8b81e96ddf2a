// The game's controls and announcements as DOM, for screen readers.

import { canvas, element, showGame } from "./page.js";

/**
 * @typedef {object} GameNode
 * @property {string} id
 * @property {string | null} role null for plain text
 * @property {string | null} label
 * @property {string | null} value
 * @property {string | null} description
 * @property {boolean | null} checked
 * @property {[number, number] | null} range a slider's value, and its most
 * @property {string[]} members the ids of a group's radio buttons
 * @property {boolean} invalid
 * @property {boolean} disabled
 * @property {boolean} tabStop
 * @property {boolean} focused
 * @property {[number, number, number, number]} box left, top, width and height
 *
 * @typedef {object} GamePage
 * @property {string} title
 * @property {string} language
 * @property {string} background
 * @property {boolean} modal whether Tab stays inside
 * @property {GameNode[]} nodes
 */

const controls = element("#controls", HTMLElement);
const speech = element("#speech", HTMLElement);
/** @type {GamePage | undefined} */
let page;

/** @param {string} json a {@link GamePage} */
export function mirror(json) {
  page = /** @type {GamePage} */ (JSON.parse(json));
  document.title = page.title;
  document.documentElement.lang = page.language;
  element("meta[name=theme-color]", HTMLMetaElement).content = page.background;

  // Elements that stay are left in place, or a screen reader would lose its position.
  const elements = page.nodes.map(elementFor);
  if (elements.length !== controls.children.length || elements.some((each) => !each.isConnected)) {
    controls.replaceChildren(...elements);
  }
  canvas.ariaLabel = page.title;
  canvas.setAttribute("aria-activedescendant", page.nodes.find((node) => node.focused)?.id ?? "");
  showGame();
}

/** @param {GameNode} node */
function elementFor(node) {
  const shown = document.getElementById(node.id) ?? document.createElement("div");
  shown.id = node.id;
  shown.role = node.role;
  shown.ariaLabel = node.label;
  shown.ariaDescription = node.description;
  shown.ariaChecked = node.checked?.toString() ?? null;
  shown.ariaInvalid = node.invalid ? "true" : null;
  shown.ariaDisabled = node.disabled ? "true" : null;
  if (node.role === "heading") shown.ariaLevel = "1";
  if (node.members.length > 0) shown.setAttribute("aria-owns", node.members.join(" "));
  if (node.range) {
    shown.ariaValueNow = String(node.range[0]);
    shown.ariaValueMax = String(node.range[1]);
    shown.ariaValueText = node.value;
  } else if (shown.textContent !== (node.value ?? "")) {
    shown.textContent = node.value;
  }
  const [left, top, width, height] = node.box.map((length) => `${length}px`);
  Object.assign(shown.style, { left, top, width, height });
  return shown;
}

/** @param {string} text */
export function say(text) {
  // A new element each time, so that the same words are spoken again.
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  speech.replaceChildren(paragraph);
}

/**
 * Whether Tab has reached the end of the game's controls, and so belongs to the browser.
 * @param {boolean} backward
 */
export function leavesGame(backward) {
  const stops = page?.nodes.filter((node) => node.tabStop) ?? [];
  return !page?.modal && (stops.at(backward ? 0 : -1)?.focused ?? true);
}

export function isTyping() {
  return page?.nodes.some((node) => node.focused && node.role === "textbox") ?? false;
}

/** @param {(id: string) => void} listener called when a screen reader presses a control */
export function onActivate(listener) {
  controls.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.role) listener(target.id);
  });
}
