// Downloads the game and starts it.

import start from "./game.js";
import { canvas, fail, progress, showLoading } from "./page.js";

async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // The bar's length comes from the build: a compressing host's Content-Length counts other bytes.
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.byteLength;
      controller.enqueue(chunk);
    },
  });
  // Not every static host knows this content type, and streaming needs it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}

// The game sizes its canvas by the device pixels that the browser reports. Under an emulated pixel
// ratio, as in the developer tools, Chromium reports CSS pixels there, so the game must not see them.
async function distrustWrongDevicePixels() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    const observer = new ResizeObserver(([first]) => {
      observer.disconnect();
      if (first) resolve(first);
    });
    observer.observe(document.documentElement);
  });
  const reported = entry.devicePixelContentBoxSize?.[0]?.inlineSize;
  if (reported && Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

async function main() {
  showLoading();
  if (!document.createElement("canvas").getContext("webgl2")) return fail("webgl");
  canvas.addEventListener("webglcontextlost", () => fail("graphics"));
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("crash", event.message);
  });

  const module = await download().catch((error) => fail("download", String(error)));
  if (!module) return;
  await distrustWrongDevicePixels();
  await start({ module_or_path: module });
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Storage is blocked or the page is not on HTTPS. The game plays, though not offline.
  }
}

main().catch((error) => fail("crash", String(error)));
