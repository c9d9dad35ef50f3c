"""Short animations over the table. None of them holds up the game.

Positions and sizes are in pixels, and `unit` is the pixels of one layout unit.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.picture.primitives import Disc, Drawing, Label, Style
from game.vectors import Vector, mix, polar
from scenes.render.brush import Brush
from scenes.render.die import resting_die
from scenes.render.surfaces import blank
from scenes.render.theme import ON_INK, OUTLINE

Painter = Callable[[pygame.Surface, Brush, float], None]
"""Paints an effect at a share of its life, 0 to 1."""


@dataclass(slots=True)
class Effect:
    """An animation that waits for `delay` seconds, and then lasts for `seconds`."""

    seconds: float
    paint: Painter | None = None
    delay: float = 0
    then: Callable[[], None] | None = None
    """Runs when it ends, even if it is skipped."""
    showy: bool = False
    """True if a tap during it is meant to skip it, and so must not draw."""
    age: float = 0
    under: bool = False
    """True if it lies under the panels."""
    calls: bool = False
    """True if it is a call-out: large words over the table."""


class Effects:
    """The effects that are running or waiting to start. It is false while there are none."""

    def __init__(self) -> None:
        self._running: list[Effect] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    @property
    def showy(self) -> bool:
        return any(effect.showy for effect in self._running)

    @property
    def calling(self) -> bool:
        """Whether a call-out is up or due. Other words should wait, or it might cover them."""
        return any(effect.calls for effect in self._running)

    @property
    def dim(self) -> bool:
        """Whether something lies between the sheet and the panels, such as a spotlight."""
        return any(effect.under for effect in self._running)

    def add(self, effect: Effect, behind: bool = False) -> None:
        """Start an effect, in front of the others or `behind` them."""
        self._running.insert(0 if behind else len(self._running), effect)

    def skip(self) -> None:
        """End every effect at once, running each one's `then`."""
        self.update(math.inf)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass, and end the effects whose time is up."""
        for effect in self._running[:]:
            effect.age += dt
            if effect.age >= effect.delay + effect.seconds:
                self._running.remove(effect)
                if effect.then:
                    effect.then()

    def draw(self, surface: pygame.Surface, brush: Brush, under: bool = False) -> None:
        """Paint the effects that lie over the panels, or else those `under` them."""
        for effect in self._running:
            if effect.paint and effect.under == under and effect.age >= effect.delay:
                effect.paint(surface, brush, (effect.age - effect.delay) / effect.seconds)


def _ease(share: float) -> float:
    share = max(0, share)
    return share * share * (3 - 2 * share)


def flying_points(
    text: str, colour: str, start: Vector, end: Vector, unit: float, turn: int
) -> Painter:
    """A coin that pops up over a ring, then swoops to its owner's score.

    `turn` is the quarter turns clockwise that make its text face the player.
    """
    swoop = (start[0] + end[0]) / 2, min(start[1], end[1]) - 90 * unit
    radius = 22 + 8 * len(text)
    coin = (
        Disc((1, 4), radius + 3, Style(fill=OUTLINE, opacity=0.3)),
        Disc((0, 0), radius, Style(ON_INK, 5, colour)),
        Label((0, 0), text, 42, ON_INK),
    )

    def paint(surface: pygame.Surface, brush: Brush, share: float) -> None:
        flown = _ease((share - 0.35) / 0.65)
        at = mix(mix(start, swoop, flown), mix(swoop, end, flown), flown)
        pop = math.sin(min(1, share / 0.3) * 2) * 1.25
        picture, _ = brush.kept((coin, unit), lambda: brush.sprite(coin, unit))
        picture = pygame.transform.rotozoom(picture, -90 * turn, max(0.05, pop - 0.45 * flown))
        surface.blit(picture, picture.get_rect(center=at))

    return paint


def snap(at: Vector, colour: str, size: float, rng: random.Random) -> Painter:
    """Splinters of a line that was just cut. They fly up to `size` away."""
    splinters = [
        (step * math.tau / 9 + rng.uniform(-0.3, 0.3), rng.uniform(0.6, 1)) for step in range(9)
    ]

    def paint(surface: pygame.Surface, _: Brush, share: float) -> None:
        head, reaches = 1 - (1 - share) ** 3, math.ceil(size * 1.1)
        picture, middle = blank((2 * reaches, 2 * reaches), colour), (reaches, reaches)
        for angle, reach in splinters:
            ends = (polar(middle, angle, size * reach * (0.2 + 0.8 * at)) for at in (share, head))
            width = max(1, round(size / 11 * (1 - share)))
            pygame.draw.aaline(picture, colour, next(ends), next(ends), width)
        surface.blit(picture, picture.get_rect(center=at))

    return paint


def die_going_home(value: int, start: Vector, spin: float, half: float, home: Vector) -> Painter:
    """The die lies for a moment where it stopped, then slides to its place beside the sheet.

    `half` is half its width. A die at rest lies one way, whatever its `spin`.
    """

    def paint(surface: pygame.Surface, brush: Brush, share: float) -> None:
        slid = _ease((share - 0.6) / 0.4)
        picture = resting_die(brush, value, half)
        surface.blit(picture, picture.get_rect(center=mix(start, home, slid)))

    return paint


def confetti(area: pygame.Rect, pieces: list[Drawing], unit: float, rng: random.Random) -> Painter:
    """Copies of `pieces`, such as the winners' marks, thrown up from the area's lower corners."""
    throws = [
        (
            rng.choice(pieces),
            rng.choice((0, 1)),
            rng.uniform(0.1, 1),
            rng.uniform(0.55, 1.05),
            rng.uniform(0, 0.3),
        )
        for _ in range(110)
    ]

    def paint(surface: pygame.Surface, brush: Brush, share: float) -> None:
        for piece, side, across, up, wait in throws:
            flown = (share - wait) / 0.7
            if 0 < flown < 1:
                out = across * (1 - (1 - flown) ** 2)
                x = (
                    area.left
                    + area.w * (1 - out if side else out)
                    + 14 * unit * math.sin(flown * 25 * up)
                )
                y = area.bottom - area.h * up * 4 * flown**0.6 * (1 - flown**0.6)
                brush.paint(
                    surface, piece, unit * (10 + round(up * 8)), (x, y), min(1, 5 * (1 - flown))
                )

    return paint
