"""Renders a piece of music from its score, as layers that loop, cut into short files.

A score has a `tempo` in beats a minute, with four beats to the bar, and perhaps a `swing`: the
share of a beat that its first quaver takes. Its `form` lists its `sections`, each of which has a
line of `chords` and a line for each part that plays. A section that is `like` another takes from
it the lines that it lacks. Each of `parts` has a `layer`, a `level` in LU against the other parts,
and the fields of a `Playing`.
"""

import random
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from build_spec.audio.notation import Note, bars_of, notes_of, read
from build_spec.audio.samples import Samples, as_mono, gain, limiting, loudness, write_ogg
from build_spec.audio.synthesiser import Playing, play
from game.music import Layer, Piece
from scenes.sound.files import OVERLAP, RATE, music_folder

LOUDNESS = -22.0
"""Of every piece with all of its layers, in LUFS, at full volume."""

_HIGHEST_PEAK = -9.0
_BEATS = 4
_BARS_IN_A_FILE = 2
_QUALITY = {Layer.BED: 1.5, Layer.TUNE: 2, Layer.PULSE: 0.5}


def parts_of(score: dict[str, Any]) -> tuple[dict[str, list[Note]], int]:
    """Each part's notes through the whole piece, and how many bars that has."""
    parts: dict[str, list[Note]] = {name: [] for name in score["parts"]}
    bars = 0
    for name in score["form"]:
        lines = dict(score["sections"][name])
        if model := lines.pop("like", None):
            lines = score["sections"][model] | lines
        chords = lines.pop("chords")
        for part, line in lines.items():
            for note in notes_of(line, chords):
                start, end = (_swung(at, score) for at in (note.start, note.start + note.length))
                parts[part].append(note._replace(start=bars + start, length=end - start))
        bars += len(bars_of(chords))
    return parts, bars


def _swung(at: float, score: dict[str, Any]) -> float:
    beat, share = divmod(at * _BEATS, 1)
    return (beat + float(np.interp(share, (0, 0.5, 1), (0, score.get("swing", 0.5), 1)))) / _BEATS


def render(piece: Piece) -> None:
    """Replace the piece's folder in `assets/music`."""
    layers, bars = _layers_of(piece)
    folder = Path(music_folder(piece))
    shutil.rmtree(folder, ignore_errors=True)
    for layer, samples in layers.items():
        length = len(samples) * _BARS_IN_A_FILE // bars
        for number, start in enumerate(range(0, len(samples), length)):
            passage = samples.take(range(start, start + length + OVERLAP), axis=0, mode="wrap")
            file = folder / f"{number:02}-{layer}.ogg"
            write_ogg(file, passage, _QUALITY[layer], stereo=layer is Layer.BED)


def _layers_of(piece: Piece) -> tuple[dict[Layer, Samples], int]:
    """Each layer as one loop, and how many bars that has."""
    score = read(piece)
    parts, bars = parts_of(score)
    bar_samples = round(RATE * _BEATS * 60 / score["tempo"])
    layers = {layer: np.zeros((bars * bar_samples, 2)) for layer in Layer}
    for name, notes in parts.items():
        fields = dict(score["parts"][name])
        layer, level = Layer(fields.pop("layer")), fields.pop("level")
        played = play(notes, bar_samples / RATE, Playing(**fields), random.Random(f"{piece}{name}"))
        # Only the bed is in stereo, which leaves more of the size for each layer's quality.
        loop = _looped(played if layer is Layer.BED else as_mono(played), bars * bar_samples)
        layers[layer] += loop * gain(LOUDNESS + level - loudness(loop).whole)
    whole = np.sum([*layers.values()], axis=0)
    evened = gain(LOUDNESS - loudness(whole).whole)
    factors = evened * limiting(whole * evened, _HIGHEST_PEAK)
    return {layer: samples * factors for layer, samples in layers.items()}, bars


def _looped(samples: Samples, length: int) -> Samples:
    """With what rings on after the end laid over the start, as a repeat would have it."""
    padded = np.pad(samples, ((0, -len(samples) % length), (0, 0)))
    return np.asarray(padded.reshape(-1, length, 2).sum(axis=0))
