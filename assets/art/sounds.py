"""Synthesises the game's sounds as WAV files, into the folder that is given."""

import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 24_000
# The game plays three sounds at once at most, so with none above this their sum cannot clip.
LOUDEST = 0.33

Samples = list[float]


def hertz(semitones: int) -> float:
    """Counted from the C above middle C. All notes are of its pentatonic scale, so any two agree."""
    return 523.25 * math.pow(2, semitones / 12)


def note(pitch: float, decay: float, glide: float = 1.0, overtone: float = 0.2) -> Samples:
    """A struck bar. It starts at `glide` times its pitch, and falls to a third in `decay` seconds."""
    samples, phase = [], 0.0
    for index in range(int(6 * decay * RATE)):
        time = index / RATE
        phase += math.tau * pitch * (1 + (glide - 1) * math.exp(-time / decay)) / RATE
        ring = math.sin(phase) + overtone * math.sin(3 * phase) * math.exp(-2 * time / decay)
        samples.append(ring * min(1, time / 0.002) * math.exp(-time / decay))
    return samples


def rumble(decay: float) -> Samples:
    """Noise that grows duller as it fades."""
    noise, samples, level, smooth = random.Random(1), [], 0.0, 0.0
    for index in range(int(6 * decay * RATE)):
        time = index / RATE
        openness = 0.03 + 0.2 * math.exp(-time / decay)
        level += openness * (noise.uniform(-1, 1) - level)
        smooth += openness * (level - smooth)
        samples.append(smooth * min(1, time / 0.004) * math.exp(-time / decay))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its level and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += level * sample
    return mixed


def run(semitones: list[int], gap: float, decay: float) -> Samples:
    return mix(*((gap * n, 1.0, note(hertz(step), decay)) for n, step in enumerate(semitones)))


# Each with its share of the loudest level. What is heard most often is softest.
SOUNDS = {
    "open": (0.6, note(hertz(2), 0.009, glide=1.25)),
    "chord": (0.65, run([2, 7], 0.016, 0.010)),
    "flood-small": (0.65, run([0, 4, 7], 0.028, 0.016)),
    "flood-medium": (0.75, run([-3, 0, 4, 7, 12], 0.028, 0.018)),
    "flood-large": (0.85, run([-8, -5, 0, 4, 7, 12, 16], 0.024, 0.020)),
    "flag": (
        0.75,
        mix((0, 1.0, note(hertz(-12), 0.012, 1.5)), (0.012, 0.6, note(hertz(9), 0.012))),
    ),
    "unflag": (0.5, note(hertz(-5), 0.014, glide=1.6, overtone=0.1)),
    "win": (1.0, mix((0, 0.8, run([0, 4, 7], 0.08, 0.06)), (0.24, 0.7, run([0, 7, 12], 0, 0.11)))),
    "loss": (1.0, mix((0, 1.0, note(hertz(-36), 0.09, 2.6, 0.5)), (0, 3.5, rumble(0.11)))),
}


def save(path: Path, share: float, samples: Samples) -> None:
    scale = 32767 * LOUDEST * share / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", int(scale * it)) for it in samples))


for name, (share, samples) in SOUNDS.items():
    save(Path(sys.argv[1]) / f"{name}.wav", share, samples)
