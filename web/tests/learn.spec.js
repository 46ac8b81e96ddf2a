// The tutorial, a review and the drills, in a browser.

import { expect, PHONE, SEED_3, test } from "./game.js";

test("a loss is reviewed after a reload, and then waits among the mistakes", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click(SEED_3.start);
  await game.click([2, 0]);
  await game.hears("You lost");
  await page.waitForTimeout(500);
  await page.reload();
  await game.ready();
  await game.press("Why?");
  await game.hears("the numbers showed that the cell at row 1 column 3 was a mine");
  await page.goBack();
  await game.hears("You lost");

  for (const control of ["Menu", "Learn", "Your mistakes, 1 to solve"]) await game.press(control);
  await game.press(/^Try them again/);
  await game.hears("You went wrong here");
  await game.click([2, 0], "right");
  await game.hears("Solved for good");
});

test("a drill's result is there after a reload", async ({ game, page }) => {
  await game.open();
  for (const control of ["Menu", "Learn", /^All mines/, /^Practise it/]) await game.press(control);
  await game.hears("Open a safe cell, or flag a mine");
  await game.keys("g");
  await game.hears("Step 3 of 3");
  await page.waitForTimeout(500);
  await page.reload();
  await game.ready();
  for (const control of ["Menu", "Learn"]) await game.press(control);
  await expect(game.control("All mines, 0 of 1 right")).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tutorial is played by touch", async ({ game, page }) => {
    await game.open("");
    await page.touchscreen.tap(...(await game.pointOf("Tutorial")));
    await game.hears("Tap the cell at row 4 column 4");
    const tap = async (cell) => page.touchscreen.tap(...(await game.point(cell, [6, 6])));
    await tap([3, 3]);
    await game.hears("Tap a number that touches two mines");
    await tap([2, 1]);
    await game.hears("Press and hold");
  });
});
