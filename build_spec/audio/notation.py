"""Reads the notation of the scores in `scores/`.

A line is bars with `|` between them. The tokens of a bar share its time equally, so eight of them
in a bar of four beats are quavers.

    C4 F#3   a note; C4 is middle C         .    a rest
    1 to 5   that voice of the chord        -    the token before goes on, even over a bar line
    shaker   a drum of `DRUMS`              a+b  both at once
    3'       an octave higher               a!   accented, and `a?` is soft

A line of chords holds names from `scores/chords.toml`, which gives each one's five voices.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

SCORES = Path(__file__).with_name("scores")
DRUMS = {
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "clap": 39,
    "swirl": 40,
    "pedal": 44,
    "tom": 45,
    "crash": 49,
    "ride": 51,
    "tambourine": 54,
    "bongo": 60,
    "lowbongo": 61,
    "slap": 62,
    "conga": 63,
    "cabasa": 69,
    "claves": 75,
    "tick": 76,
    "tock": 77,
    "shaker": 82,
}
"""General MIDI's keys. On the brush kit, `snare` is a tap of the brush, and `swirl` a stir."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_VELOCITIES = {"!": 96, "?": 60}
_USUAL_VELOCITY = 78


class Note(NamedTuple):
    """`start` and `length` are in bars. `key` and `velocity` are MIDI's."""

    start: float
    length: float
    key: int
    velocity: int


def read(name: str) -> dict[str, Any]:
    """The file of that name in `scores/`."""
    return tomllib.loads((SCORES / f"{name}.toml").read_text(encoding="utf-8"))


def bars_of(line: str) -> list[list[str]]:
    """Each bar's tokens. The end of a row of text is a bar line too."""
    return [bar.split() for bar in re.split(r"[|\n]", line) if bar.strip()]


def notes_of(line: str, chords: str = "") -> list[Note]:
    """The notes of a line. One with fewer bars than `chords` is repeated to fill them.

    Raises `ValueError` for an unknown token, and if the repeats do not fill the bars exactly.

    >>> [(note.start, note.length, note.key) for note in notes_of("1 - . E4", "C | G")]
    [(0.0, 0.5, 48), (0.75, 0.25, 64), (1.0, 0.5, 43), (1.75, 0.25, 64)]
    """
    bars, harmony = bars_of(line), bars_of(chords)
    repeats, left_over = divmod(len(harmony) or len(bars), len(bars))
    if left_over:
        raise ValueError(f"{len(bars)} bars do not fill {len(harmony)}: {line.strip()}")
    notes: list[Note] = []
    sounding: list[Note] = []
    for number, bar in enumerate(bars * repeats):
        for place, token in enumerate(bar):
            if token == "-":
                sounding = [each._replace(length=each.length + 1 / len(bar)) for each in sounding]
                continue
            names = harmony[number] if harmony else []
            chord = _chords()[names[place * len(names) // len(bar)]] if names else []
            velocity = _VELOCITIES.get(token[-1], _USUAL_VELOCITY)
            notes += sounding
            sounding = [
                Note(number + place / len(bar), 1 / len(bar), key, velocity)
                for key in _keys(token.rstrip("!?"), chord)
            ]
    return notes + sounding


def _keys(token: str, chord: Sequence[int]) -> Iterator[int]:
    for written in token.split("+") if token != "." else ():
        name, raised = written.rstrip("'"), 12 * written.count("'")
        if name.isdigit() and 0 < int(name) <= len(chord):
            yield chord[int(name) - 1] + raised
        else:
            yield DRUMS.get(name) or _key(name) + raised


def _key(name: str) -> int:
    if not (found := re.fullmatch(r"([A-G])(#?)(\d)", name)):
        raise ValueError(f"{name!r} is no note, drum or voice of a chord")
    return 12 * (int(found[3]) + 1) + _SEMITONES[found[1]] + len(found[2])


@cache
def _chords() -> dict[str, list[int]]:
    return {name: [*map(_key, voices.split())] for name, voices in read("chords").items()}
