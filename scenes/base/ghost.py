"""The ghost finger: a hand that makes a gesture a few times, then rests where it starts."""

from collections.abc import Sequence
from functools import cache

import pygame

from game.picture.inks import PAPER
from game.picture.primitives import Disc, Drawing, Path, Style
from game.vectors import Vector, clamp, heading, mix, path_length, polar, resample
from scenes.base.context import Context
from scenes.render.theme import DARK, MAIN

_ARRIVE, _PRESS, _LEAVE, _PAUSE = 0.4, 0.3, 0.4, 0.3
"""Seconds for each part of one showing, besides the movement itself."""
_SHOWINGS = 4
_PITCH = 24
"""The distance between the trail's dots. Like the drawings here, it is in layout units."""
_HOVER = 46
_HALO = (Disc((0, 0), 30, Style(MAIN, 5, MAIN, opacity=0.6)),)


class Ghost:
    """The hand that shows one gesture. With reduced motion it only rests, beside an arrow.

    `colour` is the learner's ink. The finger moves for `travel` seconds in each showing, and first
    appears after `delay` seconds.
    """

    def __init__(self, context: Context, colour: str, travel: float, delay: float = 0) -> None:
        self._context, self._colour, self._travel = context, colour, max(travel, 0.3)
        self._cycle = _ARRIVE + _PRESS + self._travel + _LEAVE + _PAUSE
        self._age = -delay if context.lively else 0

    @property
    def moving(self) -> bool:
        return self._context.lively and self._age < _SHOWINGS * self._cycle + _ARRIVE

    @property
    def lifts_after(self) -> float:
        """The seconds from its appearing until the finger first reaches the end of its path."""
        return _ARRIVE + _PRESS + self._travel

    def update(self, dt: float) -> None:
        self._age += dt if self.moving else 0

    def draw(
        self, surface: pygame.Surface, path: Sequence[Vector], size: float, *, left: bool
    ) -> None:
        """Paint the hand on its way along `path`, in pixels. A path of one point is a tap.

        `size` is a share of its usual size, and `left` makes it a left hand.
        """
        if self._age < 0:
            return
        context, unit = self._context, self._context.screen.unit * size
        time = self._age % self._cycle if self.moving else _ARRIVE
        moved = time - _ARRIVE - _PRESS
        gone = clamp((moved - self._travel) / _LEAVE, 0, 1)
        raised = max(1 - time / _ARRIVE, gone)
        share = clamp(moved / self._travel, 0, 1)
        tip = self._trail(surface, path, unit, share, 1 - gone) if len(path) > 1 else path[0]
        if not raised or len(path) == 1:
            context.brush.paint(surface, _HALO, unit, tip)
        side = -1 if left else 1
        away = _HOVER * unit * raised**2
        at = tip[0] + side * away * 0.6, tip[1] + away
        context.brush.paint(surface, _hand(side), unit, at, min(0.9, 2 * (1 - raised)))

    def _trail(
        self,
        surface: pygame.Surface,
        path: Sequence[Vector],
        unit: float,
        share: float,
        fresh: float,
    ) -> Vector:
        """Paint dots along the path, inked for `share` of the way. Returns the pixel reached."""
        brush = self._context.brush
        dots = resample(path, max(2, round(path_length(path) / unit / _PITCH)))
        reached = share * (len(dots) - 1)
        faint = (Disc((0, 0), 5, Style(fill=self._colour, opacity=0.4)),)
        inked = (Disc((0, 0), 8, Style(fill=self._colour, opacity=0.7)),)
        for number, dot in enumerate(dots):
            brush.paint(surface, faint, unit, dot)
            if number < reached:
                brush.paint(surface, inked, unit, dot, fresh)
        if not self.moving:
            back = heading(dots[-1], dots[-2])
            head = polar((0, 0), back - 0.6, 30), (0, 0), polar((0, 0), back + 0.6, 30)
            arrow = Path((head,), Style(self._colour, 7, opacity=0.6))
            brush.paint(surface, (arrow,), unit, dots[-3] if path[0] == path[-1] else dots[-1])
        before = min(int(reached), len(dots) - 2)
        return mix(dots[before], dots[before + 1], reached - before)


@cache
def _hand(side: int) -> Drawing:
    """A pointing hand with its fingertip at the origin: round-ended strokes, outlined as one."""

    def stroke(style: Style, *points: Vector) -> Path:
        leaning = tuple((side * (0.92 * x + 0.39 * y), 0.92 * y - 0.39 * x) for x, y in points)
        return Path((leaning,), style)

    limbs: list[tuple[float, tuple[Vector, ...]]] = [
        (28, ((0, 8), (0, 110))),
        (26, ((27, 66), (27, 110))),
        (25, ((52, 75), (52, 112))),
        (23, ((75, 87), (74, 125))),
        (27, ((-36, 98), (-14, 128), (8, 152))),
        (70, ((21, 122), (50, 126), (40, 148), (28, 146))),
    ]
    creases = ((14, 68), (14, 94)), ((40, 76), (40, 98)), ((64, 87), (64, 103))
    return (
        *(stroke(Style(DARK, width + 9), *points) for width, points in limbs),
        *(stroke(Style(PAPER, width), *points) for width, points in limbs),
        *(stroke(Style(DARK, 3.5), *crease) for crease in creases),
        stroke(Style(DARK, 31), (6, 184), (62, 184)),
        stroke(Style(MAIN, 22), (6, 184), (62, 184)),
    )
