// The stored files and the offline copy, where a browser or a host is awkward.

import { expect, test } from "./game.js";

test("it starts offline after a visit to a host that redirects index.html", async ({
  game,
  page,
  site,
}) => {
  site.redirects.set("index.html", "./");
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  site.stop();
  await game.open();
  expect(await game.ask("Space")).toContain("Opened");
});

test.describe("store.js", () => {
  test.beforeEach(async ({ page, site }) => {
    site.serveScripts();
    await page.goto(site.url);
    await page.evaluate(async () => {
      window.store = await import("./store.js");
      window.bytes = (text) => new TextEncoder().encode(text);
      window.text = (bytes) => bytes && new TextDecoder().decode(bytes);
    });
  });

  const write = (page, name, content) =>
    page.evaluate(([name, content]) => store.write(name, bytes(content)), [name, content]);
  const append = (page, name, content) =>
    page.evaluate(([name, content]) => store.append(name, bytes(content)), [name, content]);
  const read = (page, name) => page.evaluate((name) => store.read(name, 99).then(text), name);

  test("saves again after the site's data is cleared", async ({ page, site }) => {
    await write(page, "file", "old");
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(site.url);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    expect(await append(page, "file", "er")).toBe(false);
    await write(page, "file", "new");
    expect(await read(page, "file")).toBe("new");
  });

  test("lets another tab delete the database, and saves again", async ({ page, site }) => {
    await write(page, "file", "old");
    const other = await page.context().newPage();
    await other.goto(site.url);
    const outcome = await other.evaluate(
      () =>
        new Promise((resolve) => {
          const request = indexedDB.deleteDatabase("minesweeper");
          request.onsuccess = request.onblocked = (event) => resolve(event.type);
        }),
    );
    expect(outcome).toBe("success");
    await write(page, "file", "new");
    expect(await read(page, "file")).toBe("new");
  });

  test("reports a database that will not open, and saves once it does", async ({ page }) => {
    await page.evaluate(() => {
      indexedDB.open = (...args) => {
        const request = IDBFactory.prototype.open.apply(indexedDB, args);
        request.addEventListener("upgradeneeded", (event) => {
          event.stopImmediatePropagation();
          request.transaction.abort();
        });
        return request;
      };
    });
    await expect(write(page, "file", "old")).rejects.toThrow("AbortError");
    await page.evaluate(() => delete indexedDB.open);
    await write(page, "file", "new");
    expect(await read(page, "file")).toBe("new");
  });

  // Safari's connection can die with no `close` event, and take the answer to a commit with it.
  for (const moment of ["before", "after"]) {
    const loseNextConnection = (page) =>
      page.evaluate((moment) => {
        const { transaction: begin } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
          IDBDatabase.prototype.transaction = begin;
          const transaction = begin.apply(this, args);
          this.close();
          if (moment === "before") queueMicrotask(() => transaction.abort());
          transaction.addEventListener("complete", (event) => {
            event.stopImmediatePropagation();
            transaction.dispatchEvent(new Event("abort"));
          });
          return transaction;
        };
      }, moment);

    test(`appends once if the connection is lost ${moment} the commit`, async ({ page }) => {
      await write(page, "file", "a");
      await append(page, "file", "b");
      await loseNextConnection(page);
      expect(await append(page, "file", "b")).toBe(true);
      expect(await read(page, "file")).toBe("abb");
    });

    test(`renames if the connection is lost ${moment} the commit`, async ({ page }) => {
      await write(page, "from", "a");
      await loseNextConnection(page);
      await page.evaluate(() => store.rename("from", "to"));
      expect([await read(page, "from"), await read(page, "to")]).toEqual([undefined, "a"]);
    });
  }

  test("reads the end of a file", async ({ page }) => {
    const end = (name, limit) =>
      page.evaluate(([name, limit]) => store.readEnd(name, limit).then(text), [name, limit]);
    await write(page, "file", "abc");
    await write(page, "file too", "");
    for (const part of ["de", "", "fgh"]) await append(page, "file", part);
    const ends = await Promise.all([0, 1, 3, 4, 8, 9].map((limit) => end("file", limit)));
    expect(ends).toEqual(["", "h", "fgh", "efgh", "abcdefgh", "abcdefgh"]);
    expect(await end("file too", 5)).toBe("");
    expect(await end("missing", 5)).toBeUndefined();
  });

  test("loads only the parts that hold the end of a file", async ({ page }) => {
    await write(page, "file", "ab");
    for (const part of ["cd", "ef", "gh"]) await append(page, "file", part);
    const loaded = await page.evaluate(async () => {
      const loaded = new Set();
      const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result");
      Object.defineProperty(IDBRequest.prototype, "result", {
        get() {
          const result = get.call(this);
          const parts = [result?.value ?? result].flat().filter((part) => part?.bytes);
          for (const part of parts) loaded.add(text(part.bytes));
          return result;
        },
      });
      await store.readEnd("file", 4);
      return [...loaded].sort();
    });
    expect(loaded).toEqual(["ef", "gh"]);
  });
});
