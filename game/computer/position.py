"""The sheet during a search: strokes are pencilled in for any seat, and rubbed out again."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager

from game.computer.levels import Style
from game.computer.paths import Path, Prospect, open_paths, prospect_of
from game.computer.survey import Survey
from game.geometry import Point, Stroke, distance_squared
from game.match import Match
from game.options import Scoring
from game.rules import judge
from game.sheet import Outcome


class Position:
    def __init__(self, match: Match, style: Style) -> None:
        self.match, self.style = match, style
        self.pencilled: list[Outcome] = []
        # Only area repays a ring that is more than a roll away.
        by_area = match.options.scoring is not Scoring.DOTS
        self._longest_bow = style.longest_bow if by_area else min(style.longest_bow, 6)
        self._surveys: list[Survey | None] = [None]
        self._prospects: dict[Hashable, Prospect] = {}
        self._hopeless: set[tuple[Point, ...]] = set()
        self.prospects()

    @contextmanager
    def trying(self, seat: int, strokes: Iterable[Stroke], lines: int) -> Iterator[list[Outcome]]:
        """Pencil in as many of the strokes as the judge allows that seat with so many lines."""
        sheet, outcomes = self.match.sheet, list[Outcome]()
        self._surveys.append(None)
        try:
            for stroke in strokes:
                verdict = judge(sheet, self.match.options, seat, stroke, lines)
                if not isinstance(verdict, Outcome):
                    break
                sheet.add(verdict)
                outcomes.append(verdict)
                self.pencilled.append(verdict)
                lines -= verdict.cost
            yield outcomes
        finally:
            self._surveys.pop()
            for _ in outcomes:
                sheet.take_back(self.pencilled.pop())

    @property
    def survey(self) -> Survey:
        survey = self._surveys[-1] or Survey(self.match.sheet, self.match.options)
        self._surveys[-1] = survey
        return survey

    def prospects(self, owner: int | None = None) -> list[Prospect]:
        """The open paths that could still score: one player's, or everyone's."""
        found = (
            self._prospect(path)
            for path in open_paths(self.match.sheet)
            if owner in (None, path.owner) and path.dots not in self._hopeless
        )
        return [prospect for prospect in found if prospect.closings]

    def _prospect(self, path: Path) -> Prospect:
        """Most candidates leave most paths alone, so a path is studied again only when near."""
        reach = (1500 + 200 * self._longest_bow) ** 2
        near = tuple(
            (outcome.seat, outcome.stroke)
            for outcome in self.pencilled
            if outcome.shape
            or any(distance_squared(outcome.stroke[0], dot) < reach for dot in path.dots)
        )
        key = path.dots, near
        if key not in self._prospects:
            prospect = prospect_of(self.survey, path, self._longest_bow, self.style.variety)
            self._prospects[key] = prospect
            if not prospect.closings and not self.pencilled:
                self._hopeless.add(path.dots)
        known = self._prospects[key]
        # The lines are fresh objects each time that they are pencilled in.
        return Prospect(path, known.points, known.closings, known.exposed)
