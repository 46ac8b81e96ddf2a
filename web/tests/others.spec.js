// Playing and saving in Firefox and WebKit.

import { expect, SEED_3, STILL_SAFE } from "./game.js";
import { miniBrowser, test } from "./webdriver.js";

for (const engine of ["Firefox", "WebKit"]) {
  test.describe(engine, () => {
    test.use({ engine });
    // Each of the three loads can take most of a minute on a busy machine.
    test.slow();
    // WebKit can miscompile the debug build. webdriver.js makes that rare, but may not end it.
    test.describe.configure({ retries: engine === "WebKit" ? 1 : 0 });

    test("a reload resumes the game, which then goes into the history", async ({ game }) => {
      await game.open();
      await game.click(SEED_3.start);
      await game.hears("Opened 81 cells");
      // The first click places the mines.
      await game.saves("playing", '"mines":"');
      await game.hadNoTrouble();

      await game.reload();
      await game.press(/^Resume$/);
      for (const cell of STILL_SAFE) await game.click(cell);
      await game.hears("You won");
      await game.saves("replays", '"mines":"');
      await game.hadNoTrouble();

      await game.open("");
      for (const control of [/^Menu$/, /^Statistics$/, /^Games and replays$/, /^Won in/]) {
        await game.press(control);
      }
      await game.boxOf(/^Seek bar$/);
      await game.driver.executeScript(() => history.back());
      await game.boxOf(/^Won in/);
      await game.hadNoTrouble();
    });
  });
}

// Under WebDriver, WebKit keeps IndexedDB in memory. A player's is on disk, which is other code with
// other faults, so here the browser runs alone and the page reports by asking for an address.
test("WebKit's storage on disk keeps files, and lists an empty folder", async ({
  launch,
  site,
}) => {
  async function useStore() {
    const store = await import("./store.js");
    const empty = [await store.list("games"), await store.readEnd("games/a", 1)];
    await store.write("games/a", Uint8Array.of(1, 2));
    await store.append("games/a", Uint8Array.of(3));
    await store.rename("games/a", "games/b");
    return {
      empty,
      names: await store.list("games"),
      start: [...(await store.read("games/b", 2))],
      end: [...(await store.readEnd("games/b", 2))],
    };
  }
  site.serveScripts(`<script>
    (${useStore})().catch(String).then((found) => fetch("found/" + btoa(JSON.stringify(found))));
  </script>`);
  let found;
  const read = site.read;
  site.read = (name) => {
    if (name.startsWith("found/")) found = JSON.parse(atob(name.slice("found/".length)));
    return read(name);
  };

  launch(miniBrowser(), site.url);
  await expect.poll(() => found, { timeout: 90_000 }).toBeDefined();
  expect(found).toEqual({ empty: [[], null], names: ["games/b"], start: [1, 2], end: [2, 3] });
});
