"""Paths as people's fingers make them, in sheet units."""

import math
import random

from game.aim.drag import Drag
from game.options import THUMB

WOBBLE = 0.15 * THUMB


def sloppy_loop(seed, lines, middle):
    """An oval of about that many thumbs around. It wobbles by 15% of a thumb, as a slow sway
    (even seeds) or as a jitter on every sample (odd), and it overshoots or falls short."""
    rng = random.Random(seed)
    radius = lines * THUMB * rng.uniform(0.9, 1.1) / math.tau
    squash, tilt = rng.uniform(0.85, 1.15), rng.uniform(0, math.tau)
    begin, way = rng.uniform(0, math.tau), rng.choice((1, -1))
    sweep = math.tau + rng.uniform(-0.5, 0.6) * THUMB / radius
    waves = [(rng.uniform(2, 7), rng.uniform(0, math.tau)) for _ in range(2)]
    samples = rng.randint(25, 70)
    path = []
    for step in range(samples + 1):
        angle = begin + way * sweep * step / samples
        x, y = radius * squash * math.cos(angle), radius / squash * math.sin(angle)
        x, y = x * math.cos(tilt) - y * math.sin(tilt), x * math.sin(tilt) + y * math.cos(tilt)
        if seed % 2:
            dx, dy = rng.uniform(-WOBBLE, WOBBLE), rng.uniform(-WOBBLE, WOBBLE)
        else:
            dx, dy = (WOBBLE * math.sin(rate * angle + phase) for rate, phase in waves)
        path.append((middle[0] + x + dx, middle[1] + y + dy))
    return path


def circle(middle, radius, begin=0.0, sweep=math.tau, samples=40):
    angles = (begin + sweep * step / samples for step in range(samples + 1))
    return [(middle[0] + radius * math.cos(at), middle[1] + radius * math.sin(at)) for at in angles]


def dragged(match, *path, reach=300, closings=()):
    """The plan that a finger along this path ends with."""
    drag = Drag(match, path[0], reach)
    for point in path[1:]:
        drag.move(point)
    return drag.think(closings)
