// Plays the game in the system's Firefox and WebKit, which Playwright cannot drive.

import { execFileSync, spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { test as base, cellPoint, expect } from "./game.js";

const output = (program, ...args) => execFileSync(program, args).toString().trim();

/** WebKit's own browser, which is not on the path. */
export const miniBrowser = () =>
  process.env.MINIBROWSER ??
  output("find", "/usr/lib", "-maxdepth", "3", "-name", "MiniBrowser", "-print", "-quit");

const ENGINES = {
  Firefox: () => ({
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? output("which", "firefox-esr"),
        // Firefox refuses WebGL on a software renderer otherwise.
        prefs: { "webgl.force-enabled": true },
      },
    },
  }),
  WebKit: () => ({
    program: "WebKitWebDriver",
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
    },
  }),
};

// While WebKitGTK 2.50 compiles the debug build in the background, it sometimes runs it wrongly, and
// the game crashes at a different place each time. These make it compile in the foreground, and
// leave out its slowest compiler.
const STEADY_WEBKIT = { JSC_useConcurrentJIT: "false", JSC_useOMGJIT: "false" };

/** Runs in the page before the game does. Each announcement replaces the last, so it keeps them. */
function listen() {
  window.heard = [];
  window.errors = [];
  new MutationObserver((changes) => {
    heard.push(...changes.flatMap((change) => [...change.addedNodes].map((p) => p.textContent)));
  }).observe(document.querySelector("#speech"), { childList: true });
  console.error = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}

class DrivenGame {
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
    const read = site.read;
    site.read = async (name) =>
      name === "index.html"
        ? String(await read(name)).replace("</body>", `<script>(${listen})()</script></body>`)
        : read(name);
  }

  /** An `expect` for what `script` returns in the page, which is run until it matches. */
  expect(script, args = [], options = {}) {
    return expect.poll(() => this.driver.executeScript(script, ...args), options);
  }

  async open(query = "?seed=3") {
    await this.driver.get(this.site.url + query);
    await this.ready();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  async ready() {
    // The loading bar goes when the game shows, or when a failure does.
    const isLoading = () => document.querySelector("progress").checkVisibility();
    await this.expect(isLoading, [], { timeout: 90_000 }).toBe(false);
    await this.hadNoTrouble();
  }

  /** Waits for a control whose `attribute` matches `pattern`, and returns its box. */
  async boxOf(pattern, attribute = "aria-label") {
    let found;
    await expect(async () => {
      const controls = await this.driver.executeScript(
        (attribute) =>
          [...document.querySelectorAll(`#controls > [${attribute}]`)].map((control) => ({
            value: control.getAttribute(attribute),
            box: control.getBoundingClientRect().toJSON(),
          })),
        attribute,
      );
      found = controls.find(({ value, box }) => pattern.test(value) && box.width > 0);
      expect(found, `${pattern} among ${controls.map(({ value }) => value)}`).toBeDefined();
    }).toPass({ timeout: 30_000 });
    return found.box;
  }

  /** Then moves away, or the game would take the next click here for half of a double-click. */
  async clickAt([x, y]) {
    const point = { x: Math.round(x), y: Math.round(y), duration: 0 };
    await this.driver.actions().move(point).click().move({ x: 0, y: 0, duration: 0 }).perform();
  }

  async press(pattern) {
    const { x, y, width, height } = await this.boxOf(pattern);
    await this.clickAt([x + width / 2, y + height / 2]);
  }

  async click(cell) {
    await this.clickAt(cellPoint(await this.boxOf(/^group$/, "role"), cell));
  }

  async hears(text) {
    await this.expect(() => heard.join("\n")).toContain(text);
  }

  /** Waits until a file in the store's `folder` holds `text`. */
  async saves(folder, text) {
    const content = async (folder) => {
      const store = await import(new URL("store.js", document.querySelector("script[src]").src));
      const files = await Promise.all((await store.list(folder)).map((at) => store.read(at, 1e6)));
      return new Blob(files).text();
    };
    await this.expect(content, [folder]).toContain(text);
  }

  /** Since the page was loaded. */
  async hadNoTrouble() {
    expect(await this.driver.executeScript(() => heard.join("\n"))).not.toContain("cannot save");
    expect(await this.driver.executeScript(() => errors)).toEqual([]);
  }
}

export const test = base.extend({
  engine: ["Firefox", { option: true }],
  /** Starts a program that finds no earlier data, and leaves neither data nor processes. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  launch: async ({}, use) => {
    const home = await mkdtemp(join(tmpdir(), "minesweeper-"));
    const env = { ...process.env, ...STEADY_WEBKIT, GDK_BACKEND: "x11", LANGUAGE: "en" };
    for (const name of ["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]) {
      env[name] = home;
    }
    let child;
    await use((program, ...args) => {
      child = spawn(program, args, { env, stdio: "ignore", detached: true });
    });
    // The whole group, because WebKit's page process outlives its browser while it is busy.
    if (child?.pid) process.kill(-child.pid, "SIGKILL");
    await rm(home, { recursive: true, maxRetries: 10 });
  },
  game: async ({ engine, launch, site }, use) => {
    const { program, capabilities } = ENGINES[engine]();
    const port = await findFreePort("127.0.0.1");
    const server = `http://127.0.0.1:${port}`;
    launch(program, `--port=${port}`);
    await waitForServer(server, 30_000);
    const driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    await use(new DrivenGame(driver, site));
  },
});
