"""The graph of a person's rating, against the lines at which the characters stand."""

from collections.abc import Iterator, Sequence

from game.picture.inks import PENS
from game.picture.primitives import Disc, Path, Primitive, Style, segment
from game.players import Ink
from game.solo.rating import ANCHORS
from game.vectors import Vector
from scenes.render import theme
from scenes.render.characters import own_ink
from scenes.ui.layout import Box, box_at
from scenes.ui.widgets import LEFT, Art, Plate, Portrait, Text, Widget

_MOST_GAMES, _LEAST_STEPS = 60, 8
_LEGEND = 150
_HEADROOM = 120
"""In rating points."""


def rating_graph(box: Box, values: Sequence[float]) -> Iterator[Widget]:
    """The latest values from left to right. It reaches up to the next character to be passed."""
    values = values[-_MOST_GAMES:]
    target = min((each for each in ANCHORS.values() if each > max(values)), default=max(values))
    low, high = min(values) - 1.5 * _HEADROOM, target + _HEADROOM
    legend, plot = box.inset(22, 18).right(_LEGEND, 8)
    origin = box.middle

    def at(share: float, value: float) -> Vector:
        y = plot.y + plot.h * (high - value) / (high - low)
        return plot.x + plot.w * share - origin[0], y - origin[1]

    yield Plate(box, theme.WHITE, theme.RULE, 14, 2)
    drawing: list[Primitive] = []
    for level, value in ANCHORS.items():
        if low < value < high:
            dashes = Style(PENS[own_ink(level)].on_paper, 2.5, dash=(8, 10))
            drawing.append(segment(at(0, value), at(1, value), dashes))
            row = box_at((legend.middle[0], at(0, value)[1] + origin[1]), _LEGEND, 76).inside(box)
            figure, number = row.left(76, 2)
            yield Portrait(figure, level)
            yield Text(number, str(value), 22, theme.PENCIL, align=LEFT)
    steps, red = max(_LEAST_STEPS, len(values) - 1), PENS[Ink.RED].on_paper
    points = tuple(at(step / steps, value) for step, value in enumerate(values))
    drawing.append(Path((points,), Style(red, 6)))
    drawing += [Disc(point, 7, Style(fill=red)) for point in points[-21:]]
    drawing.append(Disc(points[-1], 12, Style(theme.OUTLINE, 3, theme.MAIN)))
    yield Art(box, tuple(drawing), (box.w, box.h))
