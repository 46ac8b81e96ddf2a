// Serves dist/ from a sub-folder, and plays the game as a person would.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/games/mine%20field/";
// No type for .wasm, as on the plainest hosts.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** What `?seed=3` deals natively. */
export const SEED_3 = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/beginner-seed-3.json", import.meta.url)),
);
/** Its safe cells that the first click leaves covered. */
export const STILL_SAFE = [
  [3, 0],
  [5, 0],
  [0, 6],
  [0, 7],
  [1, 7],
  [0, 9],
  [1, 9],
  [2, 9],
  [3, 9],
];

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The game may replace an element between finding and measuring it. */
export async function boxOf(locator) {
  return (await locator.boundingBox()) ?? boxOf(locator);
}

/** The middle of a cell, on a board that fits in `area`. */
export function cellPoint(area, [x, y], [columns, rows] = [10, 10]) {
  const side = Math.floor(Math.min((area.width - 16) / columns, (area.height - 16) / rows));
  return [
    area.x + area.width / 2 + (x + 0.5 - columns / 2) * side,
    area.y + area.height / 2 + (y + 0.5 - rows / 2) * side,
  ];
}

class Site {
  read = (name) => readFile(new URL(name, DIST));
  /** The address that a name redirects to. */
  redirects = new Map();

  async start() {
    this.server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, "http://localhost");
      const asked = pathname.slice(FOLDER.length);
      const location = this.redirects.get(asked);
      if (location) return response.writeHead(308, { location }).end();
      const name = asked || "index.html";
      const body = pathname.startsWith(FOLDER) && (await this.read(name).catch(() => undefined));
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
    });
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.url = `http://localhost:${this.server.address().port}${FOLDER}`;
  }

  /** Serves the scripts in `site/` as they are, and this page in place of the game's. */
  serveScripts(page = "<!doctype html>") {
    this.read = async (name) =>
      name === "index.html" ? page : readFile(new URL(`../site/${name}`, import.meta.url));
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.speech = page.locator("#speech");
  }

  async open(query = "?seed=3") {
    await this.page.goto(this.site.url + query);
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("#cover")).toBeHidden({ timeout: 90_000 });
  }

  control(name) {
    return this.page.locator("#controls").getByLabel(name, { exact: typeof name === "string" });
  }

  async pointOf(name) {
    const { x, y, width, height } = await boxOf(this.control(name).first());
    return [x + width / 2, y + height / 2];
  }

  async press(name) {
    await this.page.mouse.click(...(await this.pointOf(name)));
    // Or the game would take the next click here for the second half of a double-click.
    await this.page.mouse.move(0, 0);
  }

  async point(cell, size) {
    return cellPoint(await boxOf(this.page.getByRole("group")), cell, size);
  }

  async click(cell, button = "left") {
    await this.page.mouse.click(...(await this.point(cell)), { button });
  }

  async tap(cell) {
    await this.page.touchscreen.tap(...(await this.point(cell)));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a key and returns what is said in answer. */
  async ask(key) {
    await this.speech.evaluate((region) => region.replaceChildren());
    await this.keys(key);
    await this.page.waitForFunction(() => document.querySelector("#speech").textContent);
    return this.speech.textContent();
  }

  async hears(text) {
    await expect(this.speech).toContainText(text);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  game: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Game(page, site));
    expect(errors).toEqual([]);
  },
});
