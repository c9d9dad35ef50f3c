"""Scraps of paper in a player's ink: stars, strips, curls and the player's own mark."""

import math
import random
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from game.picture import svg
from game.picture.inks import PENS, mark
from game.picture.primitives import Path, Style
from game.players import Ink
from game.vectors import Vector, polar
from scenes.render import theme
from scenes.render.brush import Brush, Sprite, rasterise
from scenes.render.effects import Painter
from scenes.render.slices import Steps
from scenes.render.stars import star_corners

Scraps = list[list[pygame.Surface]]
"""Each kind of scrap, in each pose of its tumble."""

_POSES = 10
_SLOW, _TICK = 0.16, 0.037
"""The share of a burst after which its scraps only drift, and the share that two frames take."""
_LEAVING = 0.08
"""The share of an effect in which a scrap shrinks away."""


def scraps(inks: Sequence[Ink], unit: float) -> Steps[Scraps]:
    """The pictures of scraps in these inks, and in gold and white."""
    shapes = [
        (
            svg.elements(
                (Path((star_corners((0, 0), 5, 1, 0.5),), Style(fill=theme.MAIN), closed=True),)
            ),
            size,
        )
        for size in (22, 13)
    ]
    shapes += [(_strip(theme.MAIN), 15), (_strip(theme.ON_INK), 13), (_curl(theme.MAIN), 25)]
    for ink in inks:
        full, light = PENS[ink].on_paper, PENS[ink].on_card
        marks = (svg.elements((mark(ink, (0, 0), 0.8, each),)) for each in (full, light))
        shapes += [*zip(marks, (13, 15), strict=True), (_strip(light), 14), (_curl(light), 22)]
    kinds = []
    for body, size in shapes:
        kinds.append([_pose(body, size * unit, pose / _POSES) for pose in range(_POSES)])
        yield
    return kinds


def burst(
    kinds: Callable[[], Scraps],
    count: int,
    middle: Vector,
    radii: tuple[float, float],
    down: Vector,
    rng: random.Random,
) -> Painter:
    """Scraps that fly out from the first radius, some as far as the second, and sink by `down`."""
    flights = []
    for number in range(count):
        angle = (number + rng.random()) * math.tau / count
        start = polar(middle, angle, radii[0])
        way = polar((0, 0), angle, (radii[1] - radii[0]) * rng.uniform(0.12, 1))
        flights.append((number, start, way, rng.uniform(0.75, 1), rng.uniform(-22, 22)))

    @lru_cache(3)
    def half(first: int, share: float) -> list[Sprite]:
        pictures, flown, sunk = kinds(), 1 - (1 - share) ** 4, share * (share - 0.35)
        return [
            _placed(
                pictures[number % len(pictures)],
                number + spin * share,
                (x + dx * flown + down[0] * sunk, y + dy * flown + down[1] * sunk),
                life - share,
            )
            for number, (x, y), (dx, dy), life, spin in flights[first::2]
            if share < life
        ]

    def paint(surface: pygame.Surface, _: Brush, share: float) -> None:
        # Once they are slow, the two halves take turns to move, which halves what is repainted.
        for first in 0, 1:
            ticks = math.floor(share / _TICK + first / 2) - first / 2
            surface.fblits(half(first, share if share < _SLOW else ticks * _TICK))

    return paint


def shower(
    kinds: Callable[[], Scraps],
    count: int,
    edge: tuple[Vector, Vector],
    down: Vector,
    rng: random.Random,
) -> Painter:
    """Scraps that flutter from between the two ends of an `edge`, as far as `down` at most."""
    (x, y), (right, low) = edge
    falls = [
        (rng.random(), rng.uniform(0, 0.4), rng.uniform(0.45, 1), rng.uniform(25, 45))
        for _ in range(count)
    ]

    def paint(surface: pygame.Surface, _: Brush, share: float) -> None:
        pictures = kinds()
        for number, (along, wait, depth, spin) in enumerate(falls):
            if 0 < (fallen := (share - wait) / 0.6) < 1:
                across, sunk = along + 0.015 * math.sin(spin * fallen / 3), depth * fallen**0.8
                at = (
                    x + (right - x) * across + down[0] * sunk,
                    y + (low - y) * across + down[1] * sunk,
                )
                surface.blit(
                    *_placed(pictures[number % len(pictures)], spin * fallen, at, 1 - fallen)
                )

    return paint


def _placed(poses: list[pygame.Surface], pose: float, at: Vector, left: float) -> Sprite:
    """A scrap's picture and its corner, with the share `left` of its life to go."""
    picture = poses[int(pose) % _POSES]
    if left < _LEAVING:
        picture = pygame.transform.scale_by(picture, left / _LEAVING)
    return picture, (int(at[0]) - picture.width // 2, int(at[1]) - picture.height // 2)


def _strip(colour: str) -> str:
    return f'<rect x="-.9" y="-.38" width="1.8" height=".76" fill="{colour}"/>'


def _curl(colour: str) -> str:
    return (
        f'<path d="M-.85 0q.2 -.5 .42 0t.42 0t.42 0t.42 0" fill="none" stroke="{colour}" '
        'stroke-width=".19" stroke-linecap="round"/>'
    )


def _pose(body: str, radius: float, share: float) -> pygame.Surface:
    flat = 0.78 + 0.22 * math.cos(2 * math.tau * share)
    turned = f'<g transform="rotate({360 * share}) scale(1 {flat:.3f})">{body}</g>'
    side = math.ceil(radius * 2.2)
    face = rasterise((side, side), radius, (side / 2, side / 2), turned)
    picture = face.copy()
    picture.fill((40, 20, 10, 70), special_flags=pygame.BLEND_RGBA_MULT)
    picture.scroll(1, max(1, round(radius / 9)))
    picture.blit(face)
    return picture
