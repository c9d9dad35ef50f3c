"""What a stroke did to a rival's path."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.geometry import Point
from game.sheet import Line, Outcome, Sheet


class Cut(NamedTuple):
    lines: int
    """How many lines the path had."""
    rival: int
    """The seat that owns the path."""


def cut_by(sheet: Sheet, outcome: Outcome) -> Cut | None:
    """The longest path that a stroke cut, by beating a line that was superior. None if it cut none.

    The outcome must be the latest that was added to the sheet.
    """
    beaten = _newly_beaten(outcome)
    return max(
        (Cut(_path_through(sheet, outcome, line), line.owner) for line in beaten), default=None
    )


@dataclass(slots=True, eq=False)
class _Group:
    """Dots that lines join, beaten or not."""

    dots: list[Point]
    doubtful: list[Line] = field(default_factory=list)
    """At least all of its lines that are beaten."""
    has_shape: bool = False


class CutFinder:
    """Measures a whole game's cuts, and spares walking a long path again for each cut across it."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._groups: dict[Point, _Group] = {}

    def longer_than(self, outcome: Outcome, lines: int) -> int | None:
        """The lines of the path that `cut_by` would give, if they are more than `lines`.

        Call it with every outcome of the game in turn, just after that was added to the sheet.
        """
        sheet, longest = self._sheet, lines
        for line in _newly_beaten(outcome):
            group = self._groups[line.a]
            while group.doubtful and _was_superior(outcome, group.doubtful[-1]):
                group.doubtful.pop()
            if not (group.doubtful or group.has_shape):
                longest = max(longest, len(group.dots) - 1)
            elif len(group.dots) - 1 > longest:
                longest = max(longest, _path_through(sheet, outcome, line))
        a, b = outcome.stroke
        self._joined(a, b).has_shape |= outcome.shape is not None
        for line in sheet.dots[a].lines[b], *outcome.crossings:
            if not line.superior:
                self._groups[line.a].doubtful.append(line)
        return longest if longest > lines else None

    def _joined(self, a: Point, b: Point) -> _Group:
        groups = (self._groups.setdefault(end, _Group([end])) for end in (a, b))
        small, large = sorted(groups, key=lambda group: len(group.dots))
        if small is not large:
            large.dots += small.dots
            large.doubtful += small.doubtful
            large.has_shape |= small.has_shape
            self._groups.update(dict.fromkeys(small.dots, large))
        return large


def _newly_beaten(outcome: Outcome) -> list[Line]:
    return [
        line for line in outcome.crossings if _was_superior(outcome, line) and not line.superior
    ]


def _was_superior(outcome: Outcome, line: Line) -> bool:
    """Whether a rival's line was superior before the sheet's latest stroke."""
    drawn = outcome.stroke, outcome.stroke[::-1]
    rivals = (each.strength - outcome.cost * ((each.a, each.b) in drawn) for each in line.crossings)
    return all(line.strength > rival for rival in rivals)


def _path_through(sheet: Sheet, outcome: Outcome, line: Line) -> int:
    reached, seen = [line.a, line.b], {line.a, line.b}
    for here in reached:
        if sheet.dots[here].shape:
            continue
        for there, other in sheet.dots[here].lines.items():
            if there not in seen and (not other.crossings or _was_superior(outcome, other)):
                seen.add(there)
                reached.append(there)
    return len(reached) - 1


def wins_back(outcome: Outcome) -> bool:
    """Whether the sheet's latest stroke made a beaten line superior."""
    rival = max((line.strength for line in outcome.crossings), default=0)
    return outcome.reinforces and outcome.strength - outcome.cost <= rival < outcome.strength
