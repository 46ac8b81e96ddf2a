// Pages in a browser: Back, text fields, a refused clipboard, and what a screen reader finds.

import { expect, SEED_3, test } from "./game.js";

const title = (page) => page.getByRole("heading");

test("Back closes one page at a time, and then leaves the site", async ({ game, page, site }) => {
  await page.goto("data:text/html,elsewhere");
  await game.open("?lang=zh-CN");
  for (const control of ["菜单", "设置", "English"]) await game.press(control);
  await expect(title(page)).toHaveAccessibleName("Settings");
  await page.goBack();
  await expect(title(page)).toHaveAccessibleName("Menu");
  await page.goBack();
  await expect(game.control("Minefield")).toBeAttached();
  expect(page.url()).toBe(site.url);

  // Pages that the game closes itself leave no steps behind, and Forward opens none.
  for (const control of ["Difficulty: Beginner", /^Custom/, "Play"]) await game.press(control);
  await game.hears("New game, 20 by 20");
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await page.goForward();
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await page.goBack();
  expect(page.url()).toContain("elsewhere");
});

test("Back closes a hint, and stays on the site", async ({ game, page }) => {
  await game.open();
  await game.click([5, 5]);
  await game.press("Hint");
  await expect(game.control("Next")).toBeAttached();
  await page.goBack();
  await expect(game.control("Next")).not.toBeAttached();
  await expect(game.control("Minefield")).toBeAttached();
});

test("a reload on a page leaves no steps behind", async ({ game, page }) => {
  await game.open();
  for (const control of ["Menu", "Settings"]) await game.press(control);
  await expect(title(page)).toHaveAccessibleName("Settings");
  await page.reload();
  await game.ready();
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await game.press("Menu");
  await expect(title(page)).toHaveAccessibleName("Menu");
  await page.goBack();
  await expect(game.control("Minefield")).toBeAttached();
});

test("a custom board is typed, and a wrong field says so", async ({ game, page }) => {
  await game.open();
  for (const control of [/^Difficulty/, /^Custom/]) await game.press(control);
  const width = page.getByRole("textbox", { name: "Width" });
  await expect(width).toBeAttached();
  await game.keys("2", ".", "5");
  await game.hears("Width: Enter a whole number");
  await expect(width).toHaveAttribute("aria-invalid", "true");
  await game.keys("Control+a", ..."24", "Tab", ..."20", "Tab", ..."90", "Enter");
  await game.hears("New game, 24 by 20. Mines: 90");
});

test("a refused clipboard has prompts that say what to do, and can be cancelled", async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.message()) && dialog.dismiss());
  await game.open();
  await game.click(SEED_3.start);
  for (const control of ["Menu", "Share and files", "Copy a link to this board"])
    await game.press(control);
  await expect.poll(() => asked).toEqual([expect.stringContaining("Copy it from here")]);
  await game.press("Paste a code or link");
  await expect.poll(() => asked[1]).toContain("Paste the code");
  await expect(title(page)).toHaveAccessibleName("Share and files");
});

test("a save is answered without a move of the mouse", async ({ game, page }) => {
  await game.open();
  await game.click(SEED_3.start);
  for (const control of ["Menu", "Share and files"]) await game.press(control);
  await page.mouse.click(...(await game.pointOf("Save the replay")));
  await game.hears("Saved.");
});

test("a screen reader finds the counter, radio groups and the seek bar's value", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click(SEED_3.start);
  await game.click(SEED_3.mines[0]);
  await expect(page.locator("#controls")).toContainText(/Mines left: 10.*Seconds.*You lost/);
  await game.keys("v");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /of .* seconds/);
  for (const control of ["Menu", "Settings"]) await game.press(control);
  const themes = page.getByRole("radiogroup", { name: "Theme" });
  await expect(themes).toMatchAriaSnapshot(`- radiogroup "Theme":\n  - radio "System" [checked]`);
});

test("the history keeps up with a burst of opening and closing", async ({ game, page }) => {
  await game.open();
  for (let round = 0; round < 15; round++) await game.keys("m", "Escape");
  await game.keys("F1");
  await expect(title(page)).toHaveAccessibleName("How to play");
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(1);
  await game.keys("Escape");
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
});
