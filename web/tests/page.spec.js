// The page around the game: storage, offline play, updates and failures.

import { expect, SEED_3, test } from "./game.js";

const storedBuilds = (page) =>
  page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return (await caches.keys()).map((name) => name.split(" ").at(-1));
  });

test("settings persist, a new build replaces the old, and it plays offline", async ({
  game,
  page,
  site,
}) => {
  await game.open("");
  await game.press(/^Difficulty/);
  await game.press(/^Intermediate/);
  await game.hears("New game, 16 by 16");
  const [old] = await storedBuilds(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const read = site.read;
  site.read = async (name) => {
    if (name.includes(old)) throw new Error("gone");
    const body = await read(name.replace("build-next", old));
    return /^(sw\.js|index\.html)$/.test(name) ? String(body).replaceAll(old, "build-next") : body;
  };
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await game.open("");
  await expect.poll(() => storedBuilds(page), { timeout: 90_000 }).toEqual(["build-next"]);

  site.stop();
  await game.open("?from=elsewhere");
  await expect(game.control("Difficulty: Intermediate")).toBeAttached();
  expect(await game.ask("Space")).toContain("Opened");
  expect(loaded.filter((url) => url.includes(old))).toEqual([]);
});

for (const [storage, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${storage} it plays, and says so once`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.open();
    await game.hears("cannot save");
    // The tutorial's offer is announced when storage has been read, which must not come later.
    await game.keys("1");
    await expect(game.control("Tutorial")).toBeAttached();
    await game.keys("3");
    await game.hears("New game, 30 by 16");
    await page.waitForTimeout(1000);
    await game.hears("New game, 30 by 16");
    expect(await game.ask("Space")).toMatch(/^Opened [^!]*column 16\.$/);
  });
}

test("a hidden tab stops the clock and draws nothing", async ({ game, page }) => {
  // Playwright's tabs are always visible, so this does what a browser does: it holds frames back.
  await page.addInitScript(() => {
    const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
    const tab = { hidden: false, held: [], skipped: 0, draws: 0 };
    window.tab = tab;
    window.requestAnimationFrame = (frame) => (tab.hidden ? -tab.held.push(frame) : request(frame));
    performance.now = () => now() + tab.skipped;
    Object.defineProperty(document, "visibilityState", {
      get: () => (tab.hidden ? "hidden" : "visible"),
    });
    const draw = WebGL2RenderingContext.prototype.drawArrays;
    WebGL2RenderingContext.prototype.drawArrays = function (...args) {
      tab.draws++;
      draw.apply(this, args);
    };
    tab.hide = (hidden) => {
      tab.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
      if (!hidden) for (const frame of tab.held.splice(0)) request(frame);
    };
  });
  await game.open();
  await game.click(SEED_3.start);
  await game.hears("Opened");
  await page.evaluate(() => tab.hide(true));
  await page.waitForTimeout(1500);
  const draws = await page.evaluate(() => tab.draws);
  await page.waitForTimeout(2500);
  expect(await page.evaluate(() => tab.draws)).toBe(draws);
  expect(draws).toBeGreaterThan(0);
  await page.evaluate(() => {
    tab.skipped += 3_600_000;
    tab.hide(false);
  });
  await game.hears("Paused");
  await game.control("Resume").first().dispatchEvent("click");
  await expect(page.getByRole("group")).toBeAttached();
  expect(await game.ask("i")).toMatch(/Seconds: \d\d?\./);
});

test("the clock stops when the page is left, and waits after Back", async ({ game, page }) => {
  await game.open();
  await game.click(SEED_3.start);
  await game.hears("Opened");
  // What a browser tells a page that it keeps for Back. Playwright turns that cache off.
  for (const type of ["pagehide", "pageshow"]) {
    await page.evaluate(
      (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })),
      type,
    );
  }
  await game.hears("Paused");
});

test("F5, zoom keys and Tab stay the browser's; a lost context is explained", async ({
  game,
  page,
}) => {
  await game.open("?lang=zh-CN");
  await expect(page).toHaveTitle("扫雷");
  await page.evaluate(() => {
    window.kept = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.kept.push(event.key));
  });
  await game.keys("F5", "Control+=", "Control+-", "F3", "Space", "Shift+Tab");
  expect(await page.evaluate(() => window.kept)).toEqual(["F3", " ", "Shift"]);

  await page
    .locator("canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await expect(page.getByRole("alert")).toContainText("中断了游戏画面");
});

test("a Cmd shortcut acts in the game or in the browser, never in both", async ({ game, page }) => {
  await game.open();
  await game.click(SEED_3.start);
  await game.click([2, 0], "right");
  await game.hears("Mines left: 9");
  // Cmd went down in another window, so the page never saw that key.
  const gameTakes = (key) =>
    page.locator("canvas").evaluate((canvas, key) => {
      const init = { key, code: `Key${key.toUpperCase()}`, metaKey: true, cancelable: true };
      return !canvas.dispatchEvent(new KeyboardEvent("keydown", init));
    }, key);
  expect([await gameTakes("z"), await gameTakes("y"), await gameTakes("f")]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await game.ask("i")).toContain("Mines left: 10");
});

test("the theme and the animations follow the browser's settings", async ({ game, page }) => {
  // The game puts its own background's colour here.
  const color = page.locator("meta[name=theme-color]");
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await expect(color).toHaveAttribute("content", "#14171F");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(color).toHaveAttribute("content", "#F6F1E7");

  await game.press("Menu");
  await game.press("Settings");
  await expect(game.control(/^Animations/)).toBeChecked();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.control(/^Animations/)).not.toBeChecked();
});

test("a missing WebGL2, a failed download and a bad option are explained", async ({
  page,
  site,
}) => {
  const alert = page.getByRole("alert");
  await page.goto(`${site.url}?size=<b>5</b>x5&mines=3`);
  await expect(page.locator("#detail")).toContainText("<b>5</b>x5 --mines 3: the width must be");

  const fresh = await page.context().browser().newPage();
  const read = site.read;
  site.read = async (name) =>
    (await read(name)).subarray(0, name.endsWith(".wasm") ? 99_999 : undefined);
  await fresh.goto(site.url);
  await expect(fresh.getByRole("alert")).toContainText("The download failed");
  await fresh.context().close();

  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(site.url);
  await expect(alert).toContainText("needs WebGL2");
});
