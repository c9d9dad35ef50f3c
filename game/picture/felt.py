"""How a hand draws a line: bowed, uneven and streaked, but from one exact end to the other.

Nothing is random. Each unevenness is a wave whose phase follows from where the line lies, so a
line looks the same in every frame and every picture, and changes smoothly while it is dragged.
Lengths are in sheet units. Points are rounded to whole ones, which keeps their SVG short.
"""

import math
from collections.abc import Iterable

from game.picture.primitives import Disc, Path, Style
from game.vectors import Vector

MOST_BOW = 25
"""How far a line strays from the straight one between its ends."""
_STEPS = 10
_SHARES = tuple(step / _STEPS for step in range(_STEPS + 1))
_POOLING = tuple(1 + 0.42 * abs(2 * share - 1) ** 3 for share in _SHARES)
"""The pen is slow at both ends, so more ink soaks in there."""
_BLOT_CORNERS = 11

Outline = tuple[Vector, ...]


def wave(at: Vector, number: float) -> float:
    """One of many unrelated waves over the sheet, from -1 to 1."""
    return math.sin(at[0] * (0.0031 + number * 0.0007) + at[1] * 0.0043 + number * number * 2.4)


class HandLine:
    """The track of a pen between two points. `bulge` bends it into an arc of that height."""

    def __init__(self, a: Vector, b: Vector, bulge: float = 0) -> None:
        # The same whichever way round it was drawn.
        a, b = sorted((a, b))
        self.length = math.dist(a, b) or 1
        self._start, self._run = a, (b[0] - a[0], b[1] - a[1])
        self._across = -self._run[1] / self.length, self._run[0] / self.length
        self._seed = a[0] + b[0] + bulge, a[1] + b[1]
        self._bow = bulge + 0.78 * MOST_BOW * math.sin(1.57 * self.wave(0))
        self._swerve = 0.22 * MOST_BOW * self.wave(1)

    def wave(self, number: float) -> float:
        """A number from -1 to 1 that belongs to this line."""
        return wave(self._seed, number)

    def at(self, share: float, aside: float = 0) -> Vector:
        """The point that lies `share` of the way along the track, and `aside` from it."""
        aside += 4 * self._bow * share * (1 - share) + self._swerve * math.sin(math.tau * share)
        return (
            round(self._start[0] + self._run[0] * share + self._across[0] * aside),
            round(self._start[1] + self._run[1] * share + self._across[1] * aside),
        )

    def track(self, steps: int = 6) -> Outline:
        """Points along the middle of the line."""
        return tuple(self.at(step / steps) for step in range(steps + 1))

    def ribbon(self, width: float) -> Outline:
        """The edge of the ink: wider at the ends, and a little ragged."""
        pressure, ragged = 3 * self.wave(2), 3 * self.wave(3)
        left, right = [], []
        for step, share in enumerate(_SHARES):
            half = width / 2 * (_POOLING[step] + 0.1 * math.sin(7 * share + pressure))
            left.append(self.at(share, half * (1 + 0.07 * math.sin(2.3 * step + ragged))))
            right.append(self.at(share, -half * (1 + 0.07 * math.sin(2.9 * step - ragged))))
        return *left, *reversed(right)

    def streaks(self, width: float) -> tuple[Outline, ...]:
        """Two slivers inside the ribbon, where the felt ran dry."""
        return tuple(
            self._sliver(0.5 + side * 0.12 * self.wave(4), side * width * 0.19, width * thick)
            for side, thick in ((1, 0.15), (-1, 0.08))
        )

    def _sliver(self, middle: float, aside: float, half: float) -> Outline:
        corners = (-0.33, 0), (-0.12, half), (0.12, half), (0.33, 0), (0.12, -half), (-0.12, -half)
        return tuple(self.at(middle + along, aside + out) for along, out in corners)

    def dashes(self, width: float) -> tuple[Outline, ...]:
        """Short strokes with wide gaps, set evenly between the ends, each a little askew."""
        count = max(3, round(self.length / (3.5 * width)))
        slips = (0.09 * width * self.wave(5 + step) for step in range(count))
        return tuple(
            (self.at((step + 0.31) / count, slip), self.at((step + 0.69) / count, -slip))
            for step, slip in enumerate(slips)
        )


def blotted(mark: Path | Disc, at: Vector, style: Style) -> Path:
    """A dot's mark as a hand makes it: a little turned, or not quite round. `at` is its middle."""
    corners: Iterable[complex]
    if isinstance(mark, Disc):
        phase = 3 * wave(at, 6)
        corners = (
            mark.radius * (1.03 + 0.04 * math.sin(2.1 * step + phase)) * _turn(step / _BLOT_CORNERS)
            for step in range(_BLOT_CORNERS)
        )
    else:
        tilt = _turn(0.017 * wave(at, 7))
        corners = (complex(x - at[0], y - at[1]) * tilt for x, y in mark.parts[0])
    outline = tuple((round(at[0] + each.real), round(at[1] + each.imag)) for each in corners)
    return Path((outline,), style, closed=True)


def _turn(share: float) -> complex:
    return complex(math.cos(share * math.tau), math.sin(share * math.tau))
