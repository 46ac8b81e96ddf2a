// Hints, no-guess boards, and what is kept and shared, in a browser.

import { readFileSync } from "node:fs";
import { boxOf, expect, Game, PHONE, SEED_3, STILL_SAFE, test } from "./game.js";

const fixture = (name) => readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url));
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a reload resumes the game, which then goes into the history", async ({ game, page }) => {
  await game.open();
  await game.click(SEED_3.start);
  await game.click([2, 0], "right");
  await game.hears("Mines left: 9");
  await page.waitForTimeout(500);
  await page.reload();
  await game.ready();
  await game.press("Resume");
  await expect(page.getByRole("group")).toBeAttached();
  expect(await game.ask("i")).toContain("Mines left: 9");
  for (const cell of STILL_SAFE) await game.click(cell);
  await game.hears("You won");
  await page.waitForTimeout(500);

  await game.open("");
  await game.press("Menu");
  await game.press("Statistics");
  await game.press("Games and replays");
  await game.press(/^Won in/);
  await expect(game.control("Seek bar")).toBeAttached();
});

test("each of two tabs reloads its own game, in the language that was chosen", async ({
  game,
  page,
  site,
}) => {
  await game.open("?seed=3&lang=zh-CN");
  await game.click(SEED_3.start);
  await game.click([2, 0], "right");
  for (const control of ["菜单", "设置", "English", "Back", "Back"]) await game.press(control);

  const other = new Game(await page.context().newPage(), site);
  await other.open("?level=expert");
  expect(await other.ask("Space")).toContain("Opened");
  await other.page.waitForTimeout(500);

  await page.reload();
  await game.ready();
  await game.press("Resume");
  await expect(page.getByRole("group")).toBeAttached();
  expect(await game.ask("i")).toContain("Mines left: 9.");
});

test("the desktop's codes open by link and by paste, and a bad one is refused", async ({
  game,
  page,
}) => {
  const code = String(fixture("code-1.txt")).trim();
  await game.open(`#${code}`);
  await game.hears("The clock starts");
  await game.keys("Control+c");
  await game.hears("Copied");
  expect(await copied(page)).toBe(`${game.site.url}#${code}`);

  await page.evaluate((text) => navigator.clipboard.writeText(text), code.slice(0, -1));
  await game.keys("Control+v");
  await game.hears("mistyped");
  await game.click(SEED_3.mines[0]);
  await game.hears("You lost");
  expect(await game.ask("t")).toContain("A mistake");
});

test("the daily board is the desktop's, and has hints and odds", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await game.open();
  await game.press("Menu");
  await game.press(/^Daily boards/);
  await game.press(/^Daily board,/);
  await game.hears("The clock starts");
  await game.keys("Control+c");
  await game.hears("Copied");
  expect(await copied(page)).toContain(String(fixture("daily-2027-01-01.txt")).trim());
  await game.keys("o");
  await game.hears("chance of a mine");
  await game.keys("t");
  await game.hears("Look around row");
});

test("a large no-guess board is dealt while the page stays alive", async ({ game }) => {
  await game.open("?size=150x150&mines=4500&no-guess&seed=1");
  await game.keys("Space");
  await expect(game.control("Cancel")).toBeAttached();
  await expect(game.speech).toContainText("Opened", { timeout: 120_000 });
});

test("files come in by picker and by drop, and go out as downloads", async ({ game, page }) => {
  await game.open();
  const share = async (name) => {
    for (const control of ["Menu", "Share and files", name]) await game.press(control);
  };
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), share("Open a file")]);
  const buffer = fixture("history-1.mshistory");
  await picker.setFiles({ name: "OLD.MSHISTORY", mimeType: "application/octet-stream", buffer });
  await game.hears("Games added to the history: 2");
  expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true);

  const [download] = await Promise.all([page.waitForEvent("download"), share("Save a backup")]);
  const moves = (file) => String(file).match(/"events":"[^"]+"/g);
  expect(moves(readFileSync(await download.path()))).toEqual(moves(buffer));

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    const utf16 = Uint16Array.from("\ufeff4x1x1\r\nm1HH\r\n", (unit) => unit.charCodeAt(0));
    data.items.add(new File([utf16], "row.txt"));
    return data;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await game.hears("4 by 1");
});

test("a browser that will not promise to keep the games is met with one offer of a backup", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => {
      window.asked++;
      return false;
    };
  });
  await game.open();
  await game.click(SEED_3.start);
  await game.hears("Opened");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  for (const next of ["The clock starts", "The clock starts", "may clear your games"]) {
    await game.click(SEED_3.mines[0]);
    await game.hears("You lost");
    await game.keys("F3");
    await game.hears(next);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Back up")]);
  expect(String(readFileSync(await download.path()))).toContain('"games":3');

  await page.reload();
  await game.ready();
  await page.waitForFunction(() => window.asked === 1);
  await game.ask("i");
  await expect(game.control("Back up")).toHaveCount(0);
});

test.describe("at a pixel ratio of 3", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("the canvas has every pixel and the layout keeps its size", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("canvas")).toHaveAttribute("width", "1080");
    await expect.poll(async () => (await boxOf(page.getByRole("group"))).width).toBe(360);
    await game.tap(SEED_3.start);
    await game.hears("Opened 81 cells");
  });
});
