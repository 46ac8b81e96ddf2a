// The page's own elements, and the cover that shows until the game does.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const canvas = element("#game", HTMLCanvasElement);
export const progress = element("progress", HTMLProgressElement);
const cover = element("#cover", HTMLElement);
const message = element("#message", HTMLElement);

// The game's own translations are inside the download that these messages are about.
const TEXT = {
  loading: ["Loading…", "正在加载…"],
  reload: ["Reload", "重新加载"],
  webgl: [
    "Minesweeper needs WebGL2. Turn on graphics acceleration in this browser, or try another one.",
    "扫雷需要 WebGL2。请在浏览器中开启图形加速，或换一个浏览器。",
  ],
  download: [
    "The download failed. Check your connection and reload.",
    "下载失败。请检查网络后重新加载。",
  ],
  graphics: [
    "The browser stopped the game's graphics. Reload to go on.",
    "浏览器中断了游戏画面。请重新加载以继续。",
  ],
  address: ["The address has an option that cannot be played.", "网址中有无法使用的选项。"],
  crash: ["The game stopped unexpectedly. Reload to go on.", "游戏意外停止。请重新加载以继续。"],
};

/** @param {keyof typeof TEXT} key */
function text(key) {
  return TEXT[key][document.documentElement.lang.startsWith("zh") ? 1 : 0] ?? key;
}

let failed = false;

export function showLoading() {
  const wanted = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  const spoken = wanted.find((tag) => /^(en|zh)/i.test(tag ?? ""));
  document.documentElement.lang = /^zh/i.test(spoken ?? "") ? "zh-CN" : "en";
  message.textContent = text("loading");
}

export function showGame() {
  if (failed || cover.hidden) return;
  cover.hidden = true;
  canvas.focus();
}

/**
 * Replaces the game with a message. The first failure is the cause of any others, so it stays.
 * @param {keyof typeof TEXT} kind
 * @param {string} detail
 */
export function fail(kind, detail = "") {
  if (failed) return;
  failed = true;
  cover.hidden = false;
  progress.hidden = true;
  element("main", HTMLElement).inert = true;
  message.textContent = text(kind);
  element("#detail", HTMLElement).textContent = detail;
  const button = element("#cover button", HTMLButtonElement);
  button.hidden = false;
  button.textContent = text("reload");
  button.onclick = () =>
    kind === "address" ? location.assign(location.pathname) : location.reload();
}
