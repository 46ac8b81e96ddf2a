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

async function main() {
  showLoading();
  if (!document.createElement("canvas").getContext("webgl2")) return fail("webgl");
  canvas.addEventListener("webglcontextlost", () => fail("graphics"));
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("crash", event.message);
  });

  const module = await download().catch((error) => fail("download", String(error)));
  if (!module) return;
  await start({ module_or_path: module });
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Storage is blocked or the page is not on HTTPS. The game plays, though not offline.
  }
}

main().catch((error) => fail("crash", String(error)));
