"""Sound as an array: how loud it is, and writing it to a file."""

import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scenes.sound.files import RATE

Samples = NDArray[np.float64]
"""One row for each instant at `RATE`, with left and right from -1 to 1."""

_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
"""The two filters of ITU-R BS.1770 at 48 kHz, which weight each pitch as the ear does."""
_HOP = RATE // 10


class Loudness(NamedTuple):
    """In LUFS, by ITU-R BS.1770."""

    whole: float
    """Over all of it but its pauses."""
    loudest: float
    """Of its loudest 0.4 s, which is the measure for a short sound."""


def gain(decibels: float) -> float:
    """The factor that makes a sound so much louder."""
    return float(10 ** (decibels / 20))


def peak(samples: Samples) -> float:
    """The highest sample, in dB against full scale."""
    return float(20 * np.log10(np.abs(samples).max()))


def loudness(samples: Samples) -> Loudness:
    """Measure a sound that is not silent."""
    # A whole number of seconds keeps the transform quick, and leaves the filters time to ring out.
    length = (len(samples) // RATE + 2) * RATE
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(length, 1 / RATE) / 48000)
    spectrum = np.fft.rfft(samples, length, axis=0)
    for above, below in _K_WEIGHTING:
        spectrum *= (np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay))[:, None]
    power = (np.fft.irfft(spectrum, axis=0) ** 2).sum(axis=1).reshape(-1, _HOP).mean(axis=1)
    blocks = np.convolve(power, np.full(4, 1 / 4), "valid")
    audible = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    sounding = audible[audible > audible.mean() / 10]
    return Loudness(*(-0.691 + 10 * np.log10([sounding.mean(), blocks.max()])).tolist())


def limiting(samples: Samples, ceiling: float) -> Samples:
    """A factor for each instant, which eases the loop's peaks down to `ceiling`, in dB."""
    reach = RATE // 200
    needed = gain(ceiling) / np.maximum(np.abs(samples).max(axis=1), gain(ceiling))
    around = np.lib.stride_tricks.sliding_window_view(
        np.pad(needed, 2 * reach, "wrap"), 2 * reach + 1
    )
    window = np.hanning(2 * reach + 1)
    return np.convolve(around.min(axis=1), window / window.sum(), "valid")[:, None]


def as_mono(samples: Samples) -> Samples:
    """As it will sound from a file with one channel."""
    return np.repeat(samples.mean(axis=1, keepdims=True), 2, axis=1)


def write_ogg(file: Path, samples: Samples, quality: float, *, stereo: bool) -> None:
    """Write Ogg Vorbis of a `quality` from -1 to 10. The same samples give the same bytes."""
    file.parent.mkdir(parents=True, exist_ok=True)
    data = np.round((samples if stereo else samples.mean(axis=1)) * 32767).astype("<i2")
    source = "--raw", f"--raw-rate={RATE}", f"--raw-chan={1 + stereo}"
    options = "--quiet", "--serial=1", f"--quality={quality}", f"--output={file}"
    subprocess.run(["oggenc", *source, *options, "-"], input=data.tobytes(), check=True)
