// Keeps one whole build for offline play. `web/build` fills in its name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
// Other sites, or other copies of this one, may share the origin.
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
const PATIENCE_MS = 3000;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(BUILD)) throw new Error("the site changed while it was being stored");
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isPage =
    request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const stored = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE });
  if (!stored) return fetch(request);
  if (!isPage) return stored;
  // The page names the build, so it alone is asked for afresh.
  const options = {
    cache: /** @type {const} */ ("no-cache"),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  const fresh = await fetch(request.url, options).catch(() => undefined);
  if (fresh?.ok && !fresh.redirected) return fresh;
  // Some hosts redirect index.html to its folder. A redirected response cannot answer a navigation,
  // but a copy of it can.
  return new Response(stored.body, stored);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
