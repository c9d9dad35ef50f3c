"""A thrown die, sliding and bouncing under pymunk. The throw never decides what it shows."""

import math
import random

import pygame
import pymunk

from game.geometry import edges
from game.picture.primitives import Disc, Style
from game.vectors import Vector, clamp, heading, polar
from scenes.render.brush import Brush
from scenes.render.die import REACH, resting_die, rolling_die

_SECONDS = 0.7
_TURNS = 1.9 * math.tau
_STEP = 1 / 240
_SHADOW = tuple(
    Disc((0, 0), 1.4 - step / 12, Style(fill="#1A0B05", opacity=0.045)) for step in range(6)
)


class Tumble:
    """A die that bounces around inside `area`, and keeps rolling until `land` gives it a value.

    Lengths are in pixels, and `velocity` in pixels a second. `half` is half the die's width.
    """

    def __init__(
        self, area: pygame.Rect, start: Vector, velocity: Vector, half: float, rng: random.Random
    ) -> None:
        self.half = half
        self.value: int | None = None
        self._space = pymunk.Space()
        self._space.damping = 0.03
        walls = area.inflate(half * 2, half * 2)
        for a, b in edges([walls.topleft, walls.topright, walls.bottomright, walls.bottomleft]):
            wall = pymunk.Segment(self._space.static_body, a, b, half)
            wall.elasticity, wall.friction = 0.85, 0.4
            self._space.add(wall)
        self._body = body = pymunk.Body()
        cube = pymunk.Poly.create_box(body, (half * 1.5, half * 1.5), half / 4)
        cube.mass, cube.elasticity, cube.friction = 1, 0.85, 0.4
        self._space.add(body, cube)
        room = area.inflate(-3 * half, -3 * half)
        body.position = (
            clamp(start[0], room.left, room.right),
            clamp(start[1], room.top, room.bottom),
        )
        self._way = heading((0, 0), velocity)
        body.velocity = polar((0, 0), self._way, clamp(math.hypot(*velocity), 9 * half, 60 * half))
        body.angular_velocity = rng.uniform(-9, 9)
        self._left = _SECONDS

    @property
    def at(self) -> Vector:
        return self._body.position.x, self._body.position.y

    @property
    def spin(self) -> float:
        """Its angle on the table, in radians."""
        return self._body.angle

    @property
    def settled(self) -> bool:
        return self._left <= 0

    def land(self, value: int) -> None:
        """Let it come to rest with this value on top."""
        self.value = value

    def hurry(self) -> None:
        """Stop it at once, if it has its value."""
        if self.value is not None:
            self._left = 0

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass. Returns whether it is time for a knock: one for each half turn."""
        if self.settled:
            return False
        half_turns = int(self._tumble() / math.pi)
        self._left = max(0, self._left - dt)
        if self.value is None and self._tumble() < math.tau:
            # Until there is a value, add whole turns: the die looks the same, so nothing jumps.
            self._left = _SECONDS * math.sqrt((self._tumble() + math.tau) / _TURNS)
        for _ in range(round(min(dt, 0.1) / _STEP)):
            self._space.step(_STEP)
        if self._left < _SECONDS / 3:
            brake = 0.0005**dt
            self._body.velocity *= brake
            self._body.angular_velocity *= brake
        turn = math.remainder(self._body.velocity.angle - self._way, math.tau)
        self._way += turn * min(1, 20 * dt)
        return int(self._tumble() / math.pi) != half_turns

    def _tumble(self) -> float:
        """The radians that it has yet to roll."""
        return _TURNS * (self._left / _SECONDS) ** 2

    def draw(self, surface: pygame.Surface, brush: Brush) -> None:
        x, y = self.at
        if self.settled:
            picture = resting_die(brush, self.value or 1, self.half)
            surface.blit(picture, picture.get_rect(center=(x, y)))
            return
        left = self._left / _SECONDS
        hop = abs(math.sin(self._tumble())) * left
        brush.paint(surface, _SHADOW, self.half, (x + self.half * hop / 3, y + self.half * 0.22))
        pose = rolling_die(self.value or 1, self._tumble())
        # The spin unwinds, so that the die comes to rest lit from the lamp's side.
        zoom = 2 * REACH * self.half * (1 + hop / 4) / pose.width
        picture = pygame.transform.rotozoom(pose, -math.degrees(self.spin) * left, zoom)
        surface.blit(picture, picture.get_rect(center=(x, y - hop * self.half / 2)))
