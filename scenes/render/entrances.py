"""How a celebration's pictures come and go. Positions are in pixels, and times in seconds."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial

import pygame

from game.players import Ink
from game.vectors import Vector, clamp, mix
from scenes.render.brush import Brush, Sprite
from scenes.render.effects import Painter
from scenes.render.flourishes import coin
from scenes.render.surfaces import quarter_turned

_FADE_SECONDS = 0.15
_POP_SECONDS = 0.16
_COIN_FLIGHT = 0.55
"""The share of a stream of coins for which each is in the air."""


def call_out(
    make: Callable[[], pygame.Surface], at: Vector, turn: int, seconds: float, *, lively: bool
) -> Painter:
    """A picture that pops up, overshooting once, and shrinks away. Unless `lively`, it fades.

    `turn` is the quarter turns clockwise that make it face the player.
    """
    facing = cache(lambda: quarter_turned(make(), turn))

    def paint(surface: pygame.Surface, _: Brush, share: float) -> None:
        picture, age, left = facing(), share * seconds, (1 - share) * seconds
        if not lively:
            picture = _faded(picture, min(age, left) / _FADE_SECONDS)
        elif age < _POP_SECONDS:
            grown = math.sin(2 * (0.2 + 0.8 * age / _POP_SECONDS)) / math.sin(2)
            picture = pygame.transform.scale_by(picture, grown)
        elif left < _POP_SECONDS:
            picture = pygame.transform.scale_by(picture, math.sqrt(left / _POP_SECONDS))
        surface.blit(picture, picture.get_rect(center=at))

    return paint


def standing(make: Callable[[], Sequence[Sprite]], origin: Vector) -> Painter:
    """Sprites that stand still round an origin."""

    @cache
    def placed() -> list[Sprite]:
        return [(picture, (int(origin[0] + x), int(origin[1] + y))) for picture, (x, y) in make()]

    return lambda surface, _brush, _share: surface.fblits(placed())


def arc(start: Vector, end: Vector, lift: Vector, steps: int = 16) -> list[Vector]:
    """Points along a swoop, whose middle is pulled by `lift`."""
    x, y = mix(start, end, 0.5)
    over = x + lift[0], y + lift[1]
    shares = (step / steps for step in range(steps + 1))
    return [mix(mix(start, over, at), mix(over, end, at), at) for at in shares]


def arrival(number: int, count: int) -> float:
    """The share of a `coin_stream` at which one of its coins, counted from 0, lands."""
    return _COIN_FLIGHT + (1 - _COIN_FLIGHT) * number / max(1, count - 1)


def coin_stream(
    ink: Ink, count: int, track: Sequence[Vector], trail: Callable[[], list[Sprite]], unit: float
) -> Painter:
    """Coins that follow each other along a track, growing, over the pieces of their `trail`."""
    steps = len(track) - 1

    def paint(surface: pygame.Surface, brush: Brush, share: float) -> None:
        flown = [1 + (share - arrival(each, count)) / _COIN_FLIGHT for each in range(count)]
        tail, head = (int(clamp(each, 0, 1) * steps) for each in (flown[-1] - 0.15, flown[0]))
        surface.fblits(trail()[tail:head])
        for part in flown:
            if 0 < part < 1:
                step, rest = divmod(part * steps, 1)
                radius = round((12 + 2 * round(8 * part)) * unit)
                picture = brush.picture(("coin", ink, radius), partial(coin, ink, radius))
                at = mix(track[int(step)], track[int(step) + 1], rest)
                surface.blit(picture, picture.get_rect(center=at))

    return paint


def _faded(picture: pygame.Surface, opacity: float) -> pygame.Surface:
    if opacity >= 1:
        return picture
    view = picture.subsurface(picture.get_rect())
    view.set_alpha(round(255 * max(0, opacity)))
    return view
