"""The graph of the scores, which is also the slider that moves through the game."""

import math
from collections.abc import Iterator, Sequence

from game.picture.inks import PENS, mark
from game.picture.primitives import Path, Primitive, Style, segment
from game.players import Ink
from game.review.story import Tally
from game.review.timeline import Timeline
from game.vectors import Vector, clamp
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box, box_at
from scenes.ui.widgets import CENTRE, RIGHT, Art, Plate, Slab, Text, Widget

_AXIS = 62
_FLAG = 34
_MARK = 9
_MARK_SPACING = 340
_TICK_SPACING = 60


class Graph:
    """The scores against the timeline's steps, which are evenly spaced from left to right.

    Boxes and x positions are in layout units, within the panel that holds the graph.
    """

    def __init__(self, box: Box, timeline: Timeline) -> None:
        self.box, self._timeline = box, timeline
        self._plot = Box(box.x + _AXIS, box.y + 42, box.w - _AXIS - 34, box.h - 42 - 38)

    def x_of(self, step: float) -> float:
        return self._plot.x + self._plot.w * step / self._timeline.last

    def step_at(self, x: float) -> int:
        """The step nearest to an x position, which may lie beyond either end."""
        return round(clamp((x - self._plot.x) / self._plot.w, 0, 1) * self._timeline.last)

    def lines(self, tallies: Sequence[Tally], inks: Sequence[Ink]) -> Iterator[Widget]:
        """The parts that never move: the axes, and each player's line with their mark along it."""
        box, plot = self.box, self._plot
        top = max([1, *(tally.score for tally in tallies)])
        rule = Style(theme.RULE, 2)
        drawing: list[Primitive] = []
        yield Slab(box, radius=12, depth=4)
        for score in 0, top:
            y = self._y_of(score, top)
            drawing.append(segment(self._place(plot.x, y), self._place(plot.x + plot.w, y), rule))
            yield _number(Box(box.x + 4, y - 15, _AXIS - 22, 30), score, RIGHT)
        for number, x in self._rounds():
            drawing.append(segment(self._place(x, plot.y), self._place(x, plot.y + plot.h), rule))
            yield _number(box_at((x, box.y + box.h - 20), _TICK_SPACING - 4, 28), number)
        marks: list[Primitive] = []
        for seat, tally in enumerate(tallies):
            line, *dots = self._line(tally, inks[seat], (seat + 0.5) / len(inks), top)
            drawing.append(line)
            marks += dots
        yield Art(box, (*drawing, *marks), (box.w, box.h))

    def cursor(self, step: int) -> Iterator[Widget]:
        """The upright line and the knob that mark a step."""
        x, box = self.x_of(step), self.box
        yield Plate(box_at((x, box.middle[1]), 4, box.h - 12), theme.DARK, radius=2)
        yield Plate(box_at((x, box.y + box.h - 20), 30, 30), theme.MAIN, theme.DARK, 15, 3)

    def flags(self, steps: Sequence[int]) -> list[Box]:
        """Where the numbers of key turns go: at their steps, unless they would overlap."""
        xs = [self.x_of(step) for step in steps]
        for index in reversed(range(len(xs) - 1)):
            xs[index] = min(xs[index], xs[index + 1] - _FLAG)
        least = (self.box.x + _FLAG * (index + 1) for index in range(len(xs)))
        return [box_at((x, self.box.y + 20), _FLAG, _FLAG) for x in map(max, xs, least)]

    def _rounds(self) -> Iterator[tuple[int, float]]:
        """As many rounds as there is room to number, and where each begins."""
        timeline, before, last_x = self._timeline, 0, -math.inf
        rounds = timeline.round_of(max(timeline.rolls, default=0))
        every = next(
            (each for each in (1, 2, 5, 10, 20, 50, 100, 200, 500) if rounds <= 12 * each), 1000
        )
        for turn, step in timeline.rolls.items():
            number, x = timeline.round_of(turn), self.x_of(step)
            if number > before and number % every == 0 and x - last_x >= _TICK_SPACING:
                yield number, (last_x := x)
            before = number

    def _line(self, tally: Tally, ink: Ink, share: float, top: int) -> Iterator[Primitive]:
        """One player's line, and then their marks.

        `share`, 0 to 1, shifts each player a little, so that equal scores hide nobody.
        """
        colour, last = PENS[ink].on_paper, self._timeline.last

        def at(step: int) -> Vector:
            y = self._y_of(tally.score_at(step), top) + 8 * (share - 0.5)
            return self._place(self.x_of(step), y)

        changes = [each for step, _ in tally.scores[1:] for each in (step - 1, step)]
        steps = [0, *changes[:: 1 + len(changes) // 400], last]
        yield Path((tuple(map(at, steps)),), Style(colour, 5))
        count = max(1, round(self._plot.w / _MARK_SPACING))
        for step in {round(last * (number + share) / count) for number in range(count)}:
            yield mark(ink, at(step), _MARK + 3, theme.PAPER)
            yield mark(ink, at(step), _MARK, colour)

    def _y_of(self, score: int, top: int) -> float:
        return self._plot.y + self._plot.h * (1 - score / top)

    def _place(self, x: float, y: float) -> Vector:
        """A point of the panel, measured from the middle of the graph's box as `Art` needs it."""
        return x - self.box.middle[0], y - self.box.middle[1]


def _number(box: Box, number: int, align: float = CENTRE) -> Text:
    return Text(box, str(number), 19, theme.PENCIL, Face.PLAIN, align)
