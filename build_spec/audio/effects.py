"""Renders the effects of `scores/effects.toml`: notes on instruments, and shaped noise.

An effect has a `loudness` in LUFS, lasts for `seconds` at most, and comes in so many `takes`. Each
of its `notes` has a `line`, whose bars last for `bar` seconds, and the fields of a `Playing`. Each
of its `noises` has the fields of a `_Noise`. Either kind has a `level`, which is its peak in dB
against the others, and starts `at` so many seconds.
"""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from build_spec.audio.notation import notes_of, read
from build_spec.audio.samples import Samples, as_mono, gain, limiting, loudness, write_ogg
from build_spec.audio.synthesiser import Playing, play
from scenes.sound.files import RATE, effects_folder

_HIGHEST_PEAK = -7.0
"""In dB below full scale. It leaves room for other effects and the music at the same time."""

_QUALITY = 4


@dataclass(frozen=True)
class _Noise:
    """Noise in a band: a wide one rustles, and a narrow one rings like wood or steel."""

    hertz: float
    octaves: float
    seconds: float
    swell: float = 0
    """The share of its time in which it rises. At 0 it is struck, and at 1 it is a steady loop."""
    grain: float = 0
    """How rough it is, from 0 to 1, as a nib is on the fibres of paper."""


def render_all() -> None:
    """Replace every Ogg file in `assets/sounds`."""
    folder = Path(effects_folder())
    for old in folder.glob("*.ogg"):
        old.unlink()
    for name, effect in read("effects").items():
        stereo = effect.get("stereo", False)
        for take in range(effect.get("takes", 1)):
            samples = _mixed(effect, random.Random(f"{name}{take}"))
            samples = samples if stereo else as_mono(samples)
            # Easing the peaks makes it softer again, so this is done a few times.
            for _ in range(3):
                samples *= gain(effect["loudness"] - loudness(samples).loudest)
                samples *= limiting(samples, _HIGHEST_PEAK)
            write_ogg(folder / f"{name}.{take + 1}.ogg", samples, _QUALITY, stereo=stereo)


def _mixed(effect: dict[str, Any], chance: random.Random) -> Samples:
    mix = np.zeros((round(effect["seconds"] * RATE), 2))
    for part in (*effect.get("notes", ()), *effect.get("noises", ())):
        fields = dict(part)
        level = fields.pop("level", 0) + chance.uniform(-1.5, 1.5)
        start = round(fields.pop("at", 0) * RATE)
        if line := fields.pop("line", None):
            bar = fields.pop("bar")
            samples = play(notes_of(line), bar, Playing(**{"loose": 0, **fields}), chance)
        else:
            samples = _noise(_Noise(**fields), chance)
        samples = samples[: len(mix) - start] / np.abs(samples).max()
        mix[start : start + len(samples)] += samples * gain(level)
    if not effect.get("loops"):
        fading = len(mix) // 3
        mix[-fading:] *= np.cos(np.linspace(0, np.pi / 2, fading))[:, None] ** 2
    return mix


def _noise(noise: _Noise, chance: random.Random) -> Samples:
    generator, length = np.random.default_rng(chance.getrandbits(32)), round(noise.seconds * RATE)

    def band(hertz: float, octaves: float) -> Samples:
        # Filtered as one period of an endless sound, so its end leads into its start.
        away = np.log2((np.fft.rfftfreq(length, 1 / RATE) + 1) / hertz) / (octaves / 2)
        spectrum = np.fft.rfft(generator.normal(size=length)) * np.exp(-(away**2) / 2)
        wave = np.fft.irfft(spectrum, length)
        return np.asarray(wave / wave.std())

    wave = band(noise.hertz * chance.uniform(0.94, 1.06), noise.octaves)
    wave *= np.exp(0.6 * noise.grain * band(45, 2))
    if noise.swell < 1:
        share, rise = np.linspace(0, 1, length), max(noise.swell, 0.0007 / noise.seconds)
        fall = np.clip((1 - share) / (1 - rise), 0, 1) ** (2 if noise.swell else 5)
        wave *= np.sin(np.minimum(1, share / rise) * np.pi / 2) ** 2 * fall
    return np.column_stack((wave, wave))
