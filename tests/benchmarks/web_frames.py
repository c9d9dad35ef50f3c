"""The fingers of `bench web`, which run alike in the page and in a window: WxH FOLDER RECORD.

As a program it opens the window, and prints each frame's processor time as JSON.
"""

import json
import math
import random
import sys
import time
from collections import defaultdict
from pathlib import Path

import pygame

from game.aim.snap import start_at
from game.vectors import mix, polar, resample
from scenes.ui.widgets import Action

DRAGS, PINCHES = 10, 4
DOWN, MOVE, UP = "pointerdown", "pointermove", "pointerup"


def gestures(app):
    """For each frame, what is being done, and the touches: (type, finger, x, y), as shares."""
    scene, chance, size = app.manager.top, random.Random(1), app.context.screen.size

    def touches(kind, *pixels):
        return [(kind, finger, x / size[0], y / size[1]) for finger, (x, y) in enumerate(pixels)]

    def settle():
        yield "settling", []
        while scene.animating or scene.working:
            yield "settling", []

    yield from settle()
    previewed = 0
    for _ in range(DRAGS):
        start = None
        while not isinstance(start, tuple):
            anywhere = [chance.uniform(1500, side - 1500) for side in scene.match.options.sheet]
            start = start_at(scene.match, anywhere, 380)
        angle = chance.uniform(0, math.tau)
        swing = [polar(start, angle + turn / 10, 1100) for turn in range(6)]
        first, *others = map(scene.table.pixel_of, resample([start, *swing], 40))
        yield "drag", touches(DOWN, first)
        yield from (("drag", touches(MOVE, pixel)) for pixel in others)
        previewed += scene.engaged()
        yield "settling", touches(UP, others[-1])
        if scene.match.can_undo:
            scene.act(Action("undo"))
            app.needs_drawing = True
        yield from settle()
    assert previewed > DRAGS / 2
    for _ in range(PINCHES):
        x, y = size[0] * chance.uniform(0.3, 0.45), size[1] * chance.uniform(0.4, 0.6)
        halves = size[0] * 0.05, size[0] * chance.uniform(0.08, 0.18)
        narrow, wide = ([(x - half, y), (x + half, y)] for half in halves)
        for before, after in (narrow, wide), (wide, narrow):
            scale = scene.view.camera.scale
            yield "pinch", touches(DOWN, *before)
            for step in range(1, 31):
                moved = (mix(a, b, step / 30) for a, b in zip(before, after, strict=True))
                yield "pinch", touches(MOVE, *moved)
            yield "pinch", touches(UP, *after)
            assert scene.view.camera.scale != scale
            while not scene.view.sharp:
                yield "pinch", []


def main(size, folder, record):
    from game.dice import fair_die
    from game.storage.loading import open_match
    from game.storage.store import Store
    from scenes.shell.app import App
    from scenes.shell.window import Display

    kinds = {DOWN: pygame.FINGERDOWN, MOVE: pygame.FINGERMOTION, UP: pygame.FINGERUP}
    display, pace, times = Display(), pygame.time.Clock(), defaultdict(list)
    with Store(Path(folder)) as store:
        app = App(store, fair_die(1))
        display.open(app, tuple(map(int, size.split("x"))))
        display.frame(app, 0)
        display.settle_in(app)
        app.play(open_match(record))
        display.frame(app, 0)
        for name, touches in gestures(app):
            dt = min(0.25, pace.tick(60) / 1000)
            for kind, finger, x, y in touches:
                pygame.event.post(pygame.Event(kinds[kind], touch_id=1, finger_id=finger, x=x, y=y))
            begun = time.thread_time()
            display.frame(app, dt)
            times[name].append(time.thread_time() - begun)
        app.close()
    print(json.dumps(times))


if __name__ == "__main__":
    main(*sys.argv[1:])
