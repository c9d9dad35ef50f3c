"""A stock of bows: chains of lines that are scaled and turned to join any two spots.

Every ring that the computer considers is a path and a bow. A fresh ring's path is one line.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from game.aim.plan import SAFE_LONGEST, SAFE_SHORTEST
from game.computer.array_geometry import Counts, Numbers, Points, areas, crossing, gap_squared
from game.options import GAP

SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)
"""How many lines a bow can have. Well beyond one roll sizes are skipped, to save time."""
_ROUND, _UNEVEN = 500, 700
"""How many arcs of circles, and how many irregular chains, are made for each size."""
_CHORD_STEP = 8
"""Gaps are rounded down to this many sheet units, so that their bows can be cached."""


@dataclass(frozen=True, slots=True)
class _Stock:
    """Bows of one size that run from the point 0 to the point 1, the largest in area first.

    Each is legal when scaled to a chord from `least` to `most` sheet units.
    """

    corners: Points
    least: Numbers
    most: Numbers

    def spanning(self, least: float, most: float) -> Counts:
        return np.flatnonzero((self.least <= least) & (most <= self.most))


def bows_between(start: complex, end: complex, longest: int, variety: int) -> Points:
    """Rows of corners from start to end, for bows of up to `longest` lines.

    There are up to `variety` of each size to each side, from the roundest to the flattest.
    """
    bows = _selection(int(abs(end - start) // _CHORD_STEP), longest, variety)
    return np.round(start + (end - start) * bows)


@cache
def ring_forms(lines: int) -> Points:
    """Closed rings that start at 0: regular, stretched, thin and dented, the largest first."""
    stock = _stock(lines - 1)
    forms = []
    for chord in SAFE_LONGEST, 1100, 1000, 900, SAFE_SHORTEST:
        bows = stock.corners[stock.spanning(chord, chord)] * chord
        forms.append(np.pad(bows, ((0, 0), (0, 1))))
    rings = np.concatenate([_regular(lines, SAFE_LONGEST), _regular(lines, SAFE_SHORTEST), *forms])
    rings = rings[clearance(rings[:, :-1], rings) >= GAP + 2]
    return rings[np.argsort(-areas(rings), kind="stable")]


def regular_ring(lines: int) -> Points:
    """The ring of that many lines that holds the most ground, as an array of one row."""
    return _regular(lines, SAFE_LONGEST)


def _regular(lines: int, length: float) -> Points:
    steps = length * np.exp(2j * np.pi * np.arange(lines - 1) / lines)
    return np.pad(np.cumsum(steps, dtype=np.complex128), 1)[None]


@lru_cache(maxsize=4096)
def _selection(chord_steps: int, longest: int, variety: int) -> Points:
    chord = chord_steps * _CHORD_STEP
    chosen = []
    for lines in SIZES:
        if lines > longest:
            break
        stock = _stock(lines)
        fitting = stock.spanning(chord, chord + _CHORD_STEP)
        if fitting.size:
            wanted = variety if lines <= 6 else max(2, variety // 2)
            ranks = np.unique((np.linspace(0, 1, wanted) ** 2 * (fitting.size - 1)).astype(int))
            bows = np.ones((len(ranks), longest + 1), dtype=np.complex128)
            bows[:, : lines + 1] = stock.corners[fitting[ranks]]
            chosen += [bows, bows.conj()] if lines > 1 else [bows]
    return np.concatenate(chosen) if chosen else np.empty((0, longest + 1), dtype=np.complex128)


@cache
def _stock(lines: int) -> _Stock:
    if lines == 1:
        limits = np.array([[SAFE_SHORTEST - _CHORD_STEP], [SAFE_LONGEST + _CHORD_STEP]], float)
        return _Stock(np.array([[0, 1]], dtype=np.complex128), limits[0], limits[1])
    corners = np.pad(np.cumsum(_steps(lines), axis=1), ((0, 0), (1, 0)))
    corners = corners / corners[:, -1:]
    corners[:, -1] = 1
    lengths = np.abs(np.diff(corners))
    narrowest = np.maximum(clearance(corners, corners), 1e-9)
    least = np.maximum(SAFE_SHORTEST / lengths.min(axis=1), (GAP + 2) / narrowest)
    most = SAFE_LONGEST / lengths.max(axis=1)
    order = np.argsort(-areas(np.pad(corners, ((0, 0), (0, 1)))), kind="stable")
    order = order[least[order] <= most[order]]
    return _Stock(corners[order], least[order], most[order])


def _steps(lines: int) -> Points:
    """Arcs of circles, then chains whose corners and lines differ."""
    chance = np.random.default_rng(lines)
    # The chord changes fastest where the arc is nearly shut, so most arcs are near there.
    sweeps = 2 * np.pi * (1 - np.geomspace(0.012, 1, _ROUND))
    even = np.exp(1j * sweeps[:, None] * np.arange(lines) / lines)
    shares = chance.uniform(-0.25, 1, (_UNEVEN, lines)) ** 3 + 0.6 * chance.random((_UNEVEN, 1))
    shares /= np.abs(shares).sum(axis=1, keepdims=True)
    headings = np.cumsum(shares, axis=1) * 2 * np.pi * chance.random((_UNEVEN, 1)) ** 0.4
    lengths = 1 - 0.33 * chance.random((_UNEVEN, lines)) * chance.random((_UNEVEN, 1)) ** 2
    return np.concatenate([even, lengths * np.exp(1j * headings)])


def clearance(corners: Points, chains: Points) -> Numbers:
    """How near each chain comes to a corner of its own: 0 where it crosses itself."""
    a, b = chains[:, :-1], chains[:, 1:]
    corner, line, one, other = _unjoined_pairs(corners.shape[1], a.shape[1])
    gaps = gap_squared(corners[:, corner], a[:, line], b[:, line]).min(axis=1)
    tangled = crossing(a[:, one], b[:, one], a[:, other], b[:, other]).any(axis=1)
    return np.where(tangled, 0, np.sqrt(gaps))


@cache
def _unjoined_pairs(corners: int, lines: int) -> tuple[Counts, ...]:
    """Indices of each corner with each line that does not end there, then of lines not adjacent."""
    corner, line = np.indices((corners, lines)).reshape(2, -1)
    apart = (corner != line) & (corner != (line + 1) % corners)
    return corner[apart], line[apart], *np.triu_indices(lines, 2)
