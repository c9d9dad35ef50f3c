"""The sheet during a search: strokes are pencilled in for any seat, and rubbed out again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from game.computer.array_geometry import Points, as_lines
from game.computer.levels import PlayStyle
from game.computer.paths import Prospect, prospect_of
from game.computer.sheet_arrays import SheetArrays
from game.dice import FACES
from game.geometry import Point, Stroke, encloses
from game.match import Match
from game.open_paths import OpenPath, open_paths
from game.options import ScoringRule
from game.sheet import Line, Outcome
from game.vectors import clamp

_CLOSER, _CLOSER_IN_ALL = 5, 30
"""The most that `look_closer` multiplies the bows by: on one path, and summed over all paths."""
_LITTERED, _SHORT_PATH = 40, 2
"""Past `_LITTERED` open paths, a style that `skims` ignores rivals' up to `_SHORT_PATH` lines."""
_MINDED = 300
"""The most open paths that a search looks at. A full A4 sheet has about so many lines."""
_LONG_PATH = 100
"""Studying a path counts once more for each of these lines that it has."""
_NEAR = 1100
"""A stroke whose middle is this far from every corner of a ring seldom touches the ring."""


@dataclass(slots=True)
class _Layer:
    """What is known of the sheet with so many strokes pencilled in."""

    strokes: int
    arrays: SheetArrays | None = None
    prospects: dict[tuple[Point, ...], Prospect] = field(default_factory=dict)


class Position:
    """A match under search, with its arrays and prospects cached for each depth of `trying`.

    While a position is in use, the sheet must change only through its `trying`.
    """

    def __init__(self, match: Match, style: PlayStyle, spared: Point | None = None) -> None:
        """The path through the `spared` dot is given no prospect."""
        self.match, self.style, self._spared = match, style, spared
        self.pencilled: list[Outcome] = []
        """What the `trying` blocks that are open have drawn, in order."""
        # A ring that is more than a roll away pays only for its inside, and among few rivals.
        far_sighted = match.options.scoring is not ScoringRule.DOTS and len(match.players) <= 4
        self._longest_bow = style.longest_bow if far_sighted else min(style.longest_bow, 6)
        self._variety = style.variety
        paths = open_paths(match.sheet)
        self._skims = style.skims and len(paths) > _LITTERED
        self._inked = len(match.sheet.lines)
        self._minded: list[Line] | None = None
        """Among too many paths, the lines of the longest, and of equal ones the newest."""
        if len(paths) > _MINDED:
            paths.sort(key=lambda path: len(path.lines))
            self._minded = [line for path in paths[-_MINDED:] for line in path.lines]
        self.studies = 0
        """How many prospects have been worked out: the measure of work for the search's budget."""
        self._layers = [_Layer(0)]

    def look_closer(self) -> None:
        """Try only the bows that one roll can draw, and many more of them: for the game's end."""
        self._longest_bow = min(self._longest_bow, max(FACES))
        paths = max(1, len(self.paths()))
        self._variety = self.style.variety * int(clamp(_CLOSER_IN_ALL / paths, 1, _CLOSER))

    @contextmanager
    def trying(self, seat: int, strokes: Iterable[Stroke], lines: int) -> Iterator[list[Outcome]]:
        """Pencil strokes in until the block ends, and give their outcomes.

        `seat` has `lines` to spend. The first refused stroke and all after it are left out.
        """
        with self.match.pencilling(seat, strokes, lines) as verdicts:
            outcomes = [verdict for verdict in verdicts if isinstance(verdict, Outcome)]
            before = len(self.pencilled)
            self.pencilled += outcomes
            self._layers.append(_Layer(len(self.pencilled)))
            try:
                yield outcomes
            finally:
                self._layers.pop()
                del self.pencilled[before:]

    @property
    def survey(self) -> SheetArrays:
        """The sheet as arrays, with whatever is pencilled in."""
        top = self._layers[-1]
        top.arrays = top.arrays or SheetArrays(self.match.sheet, self.match.options)
        return top.arrays

    def paths(self, owner: int | None = None) -> list[OpenPath]:
        """The open paths, one player's or everyone's. Of very many, only the longest."""
        sheet = self.match.sheet
        among = self._minded and self._minded + sheet.lines[self._inked :]
        return open_paths(sheet, owner, among)

    def prospects(self, owner: int | None = None) -> list[Prospect]:
        """The open paths that could still score: one player's, or everyone's."""
        starts, ends = as_lines(outcome.stroke for outcome in self.pencilled)
        middles = (starts + ends) / 2
        paths, seat = self.paths(owner), self.match.seat
        if self._skims:
            paths = [path for path in paths if path.owner == seat or len(path.lines) > _SHORT_PATH]
        found = (self._prospect(path, middles) for path in paths if self._spared not in path.dots)
        return [prospect for prospect in found if prospect.closings]

    def _prospect(self, path: OpenPath, middles: Points) -> Prospect:
        """A path's prospect, worked out again only if a pencilled stroke has landed near it.

        Strokes only take options away, so one that lands elsewhere changes nothing.
        """
        top = self._layers[-1]
        for layer in reversed(self._layers):
            if known := layer.prospects.get(path.dots):
                if not self._disturbed(
                    known, self.pencilled[layer.strokes :], middles[layer.strokes :]
                ):
                    return known
                break
        longest, room = self._longest_bow, self.style.largest_ring - len(path.lines)
        # A ring that is nearly all still to draw is no better than a fresh one.
        longest = min(longest, 4 + 2 * len(path.lines))
        if path.owner == self.match.seat and room > 0:
            longest = min(longest, room)
        found = self._study(path, longest)
        top.prospects[path.dots] = found
        self.studies += 1 + len(path.lines) // _LONG_PATH
        return found

    def _study(self, path: OpenPath, longest: int) -> Prospect:
        return prospect_of(self.survey, path, longest, self._variety)

    def _disturbed(self, prospect: Prospect, outcomes: list[Outcome], middles: Points) -> bool:
        if not outcomes or not prospect.closings:
            return False
        rings = (outcome.shape.ring for outcome in outcomes if outcome.shape)
        if any(encloses(ring, prospect.path.dots[0]) for ring in rings):
            return True
        return bool(np.abs(prospect.footprint[:, None] - middles).min() < _NEAR)
