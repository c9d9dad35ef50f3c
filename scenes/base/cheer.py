"""The celebration of a task well done: stars, because round confetti would be taken for dots."""

import math
from collections.abc import Sequence

import pygame

from game.vectors import Vector, centre, polar
from scenes.base.context import Context
from scenes.base.table import Table
from scenes.render.brush import Brush
from scenes.render.effects import Effect, confetti
from scenes.render.stars import gold_star
from scenes.sound import Sound

_STARS = 14
_DELAY = 0.3


def cheer(context: Context, table: Table, *, finale: bool, around: Sequence[Vector] = ()) -> None:
    """Send a ring of stars out from `around` some points, or else the player's ink.

    A `finale` adds a shower of them.
    """
    camera, unit = table.view.camera, context.screen.unit
    seat = table.match.seat
    own = around or [dot.at for dot in table.match.sheet.dots.values() if dot.owner == seat]
    middle = camera.to_screen(centre(own)) if own else camera.rect.center
    clear = max((math.dist(middle, camera.to_screen(at)) for at in own), default=0) + 40 * unit

    def burst(surface: pygame.Surface, brush: Brush, share: float) -> None:
        flown = 1 - (1 - share) ** 3
        for number in range(_STARS):
            reach, size = (210, 26) if number % 2 else (120, 17)
            at = polar(middle, number * math.tau / _STARS, clear + reach * unit * flown)
            brush.paint(surface, gold_star(number), size * unit, at, min(1, 3 * (1 - share)))

    table.animate(Effect(1, burst, _DELAY))
    table.sound_after(_DELAY, Sound.WIN if finale else Sound.TURN)
    if finale:
        shower = confetti(camera.rect, [*map(gold_star, range(4))], 1.5 * unit, context.chance)
        table.animate(Effect(3, shower, 1))
