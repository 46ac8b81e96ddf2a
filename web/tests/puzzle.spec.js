// Fair guesses, hard boards and the pencil, where the browser has a part in them.

import { readFileSync } from "node:fs";
import { cellPoint, expect, test } from "./game.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(game, text) {
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await game.keys("Control+v");
}

test("a link opens the desktop's hard daily, and a win copies that link", async ({
  game,
  page,
  site,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await game.open("#hard-daily-2027-01-01");
  await expect(game.control("Difficulty: Hard · Jan 1")).toBeAttached();
  await game.keys("Control+c");
  await game.hears("Copied");
  const pinned = new URL("../../tests/fixtures/hard-daily-2027-01-01.txt", import.meta.url);
  const code = readFileSync(pinned, "utf8").trim();
  expect(await copied(page)).toContain(code);

  // The code's bitmap follows its kind, its width and its height.
  const bits = Buffer.from(code.slice(4), "base64url").subarray(5);
  const area = await page.getByRole("group").boundingBox();
  await game.keys("Escape");
  for (let cell = 0; cell < 480; cell++) {
    if (bits[cell >> 3] & (0x80 >> (cell & 7))) {
      const point = cellPoint(area, [cell % 30, Math.floor(cell / 30)], [30, 16]);
      await page.mouse.click(...point, { button: "right" });
    }
  }
  await game.press("Copy result");
  await expect
    .poll(() => copied(page))
    .toMatch(/^Minesweeper hard daily 2027-01-01: [\d.]+ s, with help http/);
  expect(await copied(page)).toContain(` ${site.url}#hard-daily-2027-01-01`);
});

test("a spared guess and a pencil mark outlast a reload", async ({ game, page }) => {
  await game.open("?guesses=fair");
  await expect(game.control("Tutorial")).toBeAttached();
  await paste(game, "7x2x3\nm1H1mHH\nHHHHHmH");
  await game.hears("The clock starts");
  await page.mouse.click(...(await game.point([0, 0], [7, 2])));
  await game.hears("you were spared");
  await page.keyboard.down("Shift");
  await page.mouse.click(...(await game.point([6, 1], [7, 2])), { button: "right" });
  await page.keyboard.up("Shift");
  await game.hears("pencilled as a mine");
  // Storage is asynchronous.
  await page.waitForTimeout(1500);
  await page.reload();
  await game.ready();
  await game.keys("p", "End", "PageDown");
  await game.hears("Covered, pencilled as a mine, row 2, column 7");
  await game.keys("Home", "PageUp");
  await expect(game.speech).toContainText(/(Empty|\d), row 1, column 1/);
});
