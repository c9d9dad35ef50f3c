"""Synthesise assets/sounds. Run it again after changing a recipe."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Samples = NDArray[np.float64]


def clock(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def mallet(semitones: float, seconds: float = 0.35, glide: float = 0) -> Samples:
    """A struck wooden bar, so many semitones from the C above middle C."""
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(523.25 * 2 ** ((semitones + glide * t / seconds) / 12)) / RATE
    body = np.sin(phase) + 0.3 * np.sin(4 * phase) * np.exp(-40 * t)
    return np.asarray(body * np.exp(-6 * t / seconds) * np.minimum(1, t / 0.002))


def hiss(seconds: float, pitch: float, seed: int) -> Samples:
    """Noise in a band around a pitch, at full level throughout."""
    noise = np.random.default_rng(seed).normal(size=len(clock(seconds)))
    octaves = np.log2(np.fft.rfftfreq(len(noise), 1 / RATE) / pitch + 1e-9)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2) * 1.5), len(noise))
    return np.asarray(band / np.abs(band).max())


def click(seconds: float, pitch: float, seed: int) -> Samples:
    return hiss(seconds, pitch, seed) * np.exp(-8 * clock(seconds) / seconds)


def swish(seconds: float, pitch: float, seed: int) -> Samples:
    return np.asarray(
        hiss(seconds, pitch, seed) * np.sin(np.pi * (clock(seconds) / seconds) ** 0.6) ** 2
    )


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Parts that each start at their own time."""
    starts = [int(at * RATE) for at, _ in parts]
    mix = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mix[start : start + len(part)] += part
    return mix


def tune(step: float, *notes: float, seconds: float = 0.45) -> Samples:
    return mixed(*((step * beat, mallet(note, seconds)) for beat, note in enumerate(notes)))


def recipes() -> dict[str, tuple[float, Samples]]:
    """Each sound, with how loud its peak is."""
    chord = ((0.66, mallet(note, 1.3)) for note in (0, 7, 12, 16))
    return {
        "tap": (0.25, mixed((0, mallet(2, 0.05)), (0, click(0.02, 2500, 1)))),
        "ink": (0.35, mixed((0, swish(0.17, 2600, 2)), (0, 0.5 * click(0.03, 700, 3)))),
        "undo": (0.3, mixed((0, swish(0.08, 900, 4)), (0.08, swish(0.1, 700, 5)))),
        "refuse": (0.4, tune(0.09, -17, -17, seconds=0.14)),
        "cut": (0.8, mixed((0, click(0.05, 4200, 6)), (0.015, 0.5 * mallet(7, 0.2, glide=-14)))),
        "ring": (0.65, tune(0.07, 0, 4, 7, 12)),
        "dead": (0.5, mixed((0, mallet(-9, 0.3)), (0.16, mallet(-13, 0.5, glide=-2)))),
        "point": (0.4, tune(0.05, 14, 19, seconds=0.25)),
        "knock": (0.55, mixed((0, click(0.05, 1500, 7)), (0, 0.6 * mallet(-8, 0.06)))),
        "turn": (0.35, tune(0.1, -5, 0, seconds=0.35)),
        "win": (0.8, mixed((0, tune(0.11, -5, 0, 4, 7, 4, 7)), *chord)),
    }


def main() -> None:
    for name, (peak, samples) in recipes().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                (samples / np.abs(samples).max() * peak * 32767).astype("<i2").tobytes()
            )


if __name__ == "__main__":
    main()
