// Sound and vibration. `src/app/platform/web/speaker.rs` declares these functions.

/** The context is suspended after this many milliseconds of quiet: a running one costs CPU. */
const LINGER = 3000;
/** A sound that the browser holds back for longer than this would no longer belong to its move. */
const LATEST = 250;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBufferSourceNode[]} */
const voices = [];
let isOn = false;
let quiet = 0;

/** @param {boolean} on */
export function setSound(on) {
  isOn = on;
}

/** Resolves when the context runs, which is never if the browser has no sound to give. */
function wake() {
  if (!isOn || !window.AudioContext) return undefined;
  context ??= new AudioContext();
  clearTimeout(quiet);
  quiet = setTimeout(() => context?.suspend().catch(() => {}), LINGER);
  return context.resume().catch(() => {});
}

// Browsers let sound start only within such an event, and the game plays it a frame later.
for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(type, () => navigator.userActivation?.isActive !== false && wake(), {
    capture: true,
  });
}

/**
 * @param {Float32Array<ArrayBuffer>} samples a view of the game's memory, valid only in this call
 * @param {number} sampleRate
 * @param {number} voice whatever it is playing stops
 * @param {number} gain
 */
export function play(samples, sampleRate, voice, gain) {
  const [asked, scaled] = [performance.now(), samples.map((sample) => sample * gain)];
  const start = () => {
    if (context?.state !== "running") return;
    const buffer = new AudioBuffer({ length: scaled.length, sampleRate });
    buffer.copyToChannel(scaled, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    voices[voice]?.stop();
    voices[voice] = source;
  };
  const woken = wake();
  if (context?.state === "running") start();
  else woken?.then(() => performance.now() - asked < LATEST && start());
}

export function vibrate() {
  // Before the first tap a browser refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
}
