// Other programs' recordings, links and the list of games, where the browser has a part in them.

import { readFileSync } from "node:fs";
import { expect, STILL_SAFE, test } from "./game.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a link to a calculator's board is played, saved as RAWVF and pasted as a replay", async ({
  game,
  page,
}) => {
  await game.open("#b=0502&m=gg");
  await expect(game.control("Difficulty: Custom")).toBeAttached();
  await page.mouse.click(...(await game.point([2, 0], [5, 2])));
  await game.hears("You won");
  for (const name of ["Menu", "Share and files", "More formats"]) await game.press(name);
  const download = page.waitForEvent("download");
  await game.press("Replay (.rawvf)");
  const text = readFileSync(await (await download).path(), "utf8");
  expect(text).toContain("Board:\n*0000\n*0000\nEvents:\n");

  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await game.keys("Control+v");
  await expect(game.control("Seek bar")).toBeAttached();
  for (const name of ["Menu", "Share and files", "More formats", "Copy a PTTACG link"]) {
    await game.press(name);
  }
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^https:\/\/pttacgfans\.github\.io\/[\w-]+\/\?b=52&m=gg$/);
});

test("a deleted game stays deleted after a reload", async ({ game, page }) => {
  await game.open();
  for (const cell of [[5, 5], ...STILL_SAFE]) await game.click(cell);
  await game.hears("You won");
  for (const name of ["Menu", "Statistics", "Games and replays"]) await game.press(name);
  await game.press("Delete this game");
  await expect(game.control(/^Won in/)).toHaveCount(0);
  // Storage is asynchronous.
  await page.waitForTimeout(1500);
  await page.reload();
  await game.ready();
  await game.press("Menu");
  await game.press("Statistics");
  await expect(game.control("Next mode")).toBeAttached();
  await expect(game.control("Games and replays")).toHaveCount(0);
});
