"""The names of the sounds, and where their files lie. `build_spec/make_sounds.py` renders those."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import assets

if TYPE_CHECKING:
    from game.music import Layer, Piece

RATE = 24000
"""Samples a second, of every file and of the mixer. Resampling each file would make joins click."""
OVERLAP = 256
"""Each file of music runs on for this many samples into the next, to be blended with it."""


class Sound(StrEnum):
    """The effects. Each value names files in `assets/sounds`."""

    TAP = "tap"
    INK = "ink"
    UNDO = "undo"
    REFUSE = "refuse"
    CUT = "cut"
    RING = "ring"
    DEAD = "dead"
    POINT = "point"
    KNOCK = "knock"
    TURN = "turn"
    WIN = "win"
    LINE_1 = "line_1"
    LINE_2 = "line_2"
    LINE_3 = "line_3"
    LINE_4 = "line_4"
    LINE_5 = "line_5"
    LINE_6 = "line_6"
    BIG_RING = "big_ring"
    HUGE_RING = "huge_ring"
    SETTLE = "settle"
    """The die comes to rest."""


LINES = Sound.LINE_1, Sound.LINE_2, Sound.LINE_3, Sound.LINE_4, Sound.LINE_5, Sound.LINE_6
"""The notes for the lines of a turn, from the lowest."""
PEN_LOOPS = "pen_slow", "pen_fast"
"""The names of the two loops of a nib on paper."""


def effects_folder() -> str:
    """Its files are called `EFFECT.TAKE.ogg`."""
    return assets.path("sounds")


def music_folder(piece: Piece) -> str:
    """Its files are called `PASSAGE-LAYER.ogg`."""
    return assets.path("music", piece)


@cache
def takes_of(effect: str) -> list[str]:
    """The files of an effect. Each is the same sound, played a little differently."""
    return sorted(map(str, Path(effects_folder()).glob(f"{effect}.*.ogg")))


@cache
def passages_of(piece: Piece, layer: Layer) -> list[str]:
    """The files of one layer of a piece, from start to end. Each holds two bars."""
    return sorted(map(str, Path(music_folder(piece)).glob(f"*-{layer}.ogg")))
