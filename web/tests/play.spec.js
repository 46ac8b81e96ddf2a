// Whole games, by each means of input.

import { boxOf, expect, PHONE, SEED_3, STILL_SAFE, test } from "./game.js";

test("the mouse wins the desktop's board in one burst, then loses it", async ({ game, page }) => {
  await game.open();
  await game.click(SEED_3.start);
  await game.hears("Opened 81 cells");
  const points = await Promise.all(STILL_SAFE.map((cell) => game.point(cell)));
  // All in one task, so that no frame can come between two clicks.
  await page.locator("canvas").evaluate((canvas, points) => {
    for (const [clientX, clientY] of points) {
      for (const type of ["pointerdown", "pointerup"]) {
        canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: "mouse" }));
      }
    }
  }, points);
  await game.hears("You won");

  await game.keys("F3");
  await game.click(SEED_3.mines[0]);
  await game.hears("You lost: you opened a mine");
});

test("right, Ctrl and middle clicks each make one move and no menu", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    window.unhandled = [];
    for (const type of ["contextmenu", "mousedown", "auxclick"]) {
      addEventListener(type, (event) => event.defaultPrevented || window.unhandled.push(type));
    }
  });
  await game.click(SEED_3.start);
  await game.click([2, 0], "right");
  await game.hears("Mines left: 9");
  await page.keyboard.down("Control");
  await game.click([4, 0]);
  await page.keyboard.up("Control");
  await game.hears("Mines left: 8");
  await game.click([2, 1], "middle");
  await game.hears("Opened 1 cell");
  expect(await page.evaluate(() => window.unhandled)).toEqual([]);
});

test("the keyboard changes the difficulty and loses a game", async ({ game, page }) => {
  await game.open();
  await game.keys("Space", "f", "PageUp", "End", "Enter");
  await game.hears("You lost");
  await game.keys("Tab", "Enter", "ArrowDown", "ArrowDown");
  const expert = await game.control(/^Expert/).getAttribute("id");
  await expect(page.locator("canvas")).toHaveAttribute("aria-activedescendant", expert);
  await game.keys("Enter");
  await game.hears("New game, 30 by 16");
});

test("a game is won by keyboard from the spoken text alone", async ({ game }) => {
  await game.open("?seed=4&size=6x5&mines=3");
  const STEPS = { a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] };
  const WAYS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
  const around = async () =>
    [...(await game.ask("r")).matchAll(/(\w+) ?(left|right)?: (\w+)/g)].map(
      ([, way, side, look]) => {
        const step = [WAYS[way][0] + (side ? (side === "left" ? -1 : 1) : 0), WAYS[way][1]];
        return { step, look };
      },
    );
  const walk = (step, sign) =>
    game.keys(
      ...Object.keys(STEPS).filter((key) => STEPS[key].some((d, i) => d && d === sign * step[i])),
    );

  await game.ask("Space");
  for (let turn = 0; (await game.control("Watch").count()) === 0; turn++) {
    expect(turn).toBeLessThan(30);
    await game.ask("n");
    // A number beside this cell may prove it a mine, or safe.
    let key;
    for (const { step, look } of (await around()).filter(({ look }) => Number(look))) {
      await walk(step, 1);
      const looks = (await around()).map((neighbor) => neighbor.look);
      await walk(step, -1);
      const count = (wanted) => looks.filter((other) => other === wanted).length;
      if (count("Flag") === Number(look)) key = "Space";
      else if (count("Flag") + count("Covered") === Number(look)) key = "f";
      if (key) break;
    }
    await around();
    if (key) await game.ask(key);
  }
  await game.hears("You won");
});

test("a move is heard, the audio then rests, and the mute silences it", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.peaks = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.audio = this.context;
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  const peaks = () => page.evaluate(() => window.peaks);
  await game.open();
  await game.click(SEED_3.start);
  await expect.poll(peaks).toHaveLength(1);
  expect((await peaks())[0]).toBeGreaterThan(0.1);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("suspended");
  await game.click(SEED_3.mines[0], "right");
  await expect.poll(peaks).toHaveLength(2);

  expect(await game.ask("Shift+M")).toContain("Sound is off");
  await game.click(SEED_3.mines[1], "right");
  await game.hears("Mines left: 8");
  expect(await peaks()).toHaveLength(2);
});

test("a large window zooms the controls, and they are where they are said to be", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1500, height: 900 });
  await game.open();
  await expect.poll(async () => (await boxOf(game.control("Menu"))).width).toBeCloseTo(55);
  await game.press("Menu");
  await expect(game.control("Settings")).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap is still a tap when the page stalls under it", async ({ game, page }) => {
    await game.open();
    await page.locator("canvas").evaluate(
      async (canvas, [clientX, clientY]) => {
        const touch = (type) => new PointerEvent(type, { clientX, clientY, pointerType: "touch" });
        const [down, up] = [touch("pointerdown"), touch("pointerup")];
        canvas.dispatchEvent(down);
        await new Promise(requestAnimationFrame);
        while (performance.now() < down.timeStamp + 900);
        // Chromium draws before it delivers the lift.
        await new Promise(requestAnimationFrame);
        canvas.dispatchEvent(up);
      },
      await game.point(SEED_3.start),
    );
    await game.hears("Opened 81 cells");
  });

  test("a reload keeps the tap switch", async ({ game, page }) => {
    await game.open();
    await game.tap(SEED_3.start);
    await game.hears("Opened 81 cells");
    await page.touchscreen.tap(...(await game.pointOf("Flag")));
    await game.tap(SEED_3.mines[0]);
    await game.hears("Mines left: 9");
    await page.waitForTimeout(1000);
    await page.reload();
    await game.ready();
    await expect(game.control("Resume").first()).toBeAttached();
    await expect(game.control("Flag")).toBeChecked();
  });

  test("touch wins and loses, and a drag or a pinch makes no move", async ({ game, page }) => {
    await game.open();
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    const [x, y] = await game.point([4, 4]);
    await touch("touchStart", [x, y], [x + 80, y]);
    await touch("touchMove", [x + 20, y], [x + 60, y]);
    await touch("touchEnd");
    await Promise.all([touch("touchStart", [x, y]), touch("touchMove", [x + 30, y])]);
    await page.waitForTimeout(1000);
    await touch("touchEnd");

    await game.tap(SEED_3.start);
    await game.hears("Opened 81 cells");
    await page.evaluate(() => {
      navigator.vibrate = (ms) => Object.assign(window, { vibrated: ms });
    });
    await touch("touchStart", await game.point([2, 0]));
    await game.hears("Mines left: 9");
    expect(await page.evaluate(() => window.vibrated)).toBeGreaterThan(0);
    await touch("touchEnd");
    await game.tap([2, 0]);
    await game.hears("Nothing changed");
    await game.tap([2, 1]);
    await game.hears("Opened 1 cell");
    await page.touchscreen.tap(...(await game.pointOf("Flag")));
    for (const mine of SEED_3.mines.slice(1)) await game.tap(mine);
    await game.hears("You won");

    await game.keys("F3");
    await game.hears("10 by 10");
    await game.tap(SEED_3.mines[0]);
    await game.hears("You lost");

    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await boxOf(page.getByRole("group"))).height).toBe(360);
  });
});
