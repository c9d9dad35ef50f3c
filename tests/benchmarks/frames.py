"""Time the real window's frames under scripted fingers, and print the times as JSON.

After each frame of the game comes one bare blit and flip, so that both meet the same machine.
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
from game.dice import fair_die
from game.storage.loading import open_match
from game.storage.store import Store
from game.vectors import mix, polar, resample
from scenes.input.events import Command
from scenes.shell.app import App
from scenes.shell.window import Display
from scenes.ui.widgets import Action
from tests.benchmarks.sheets import FREE
from tests.fingers import sloppy_loop

SIZE = 1920, 1080
FRAME = 1 / 60
GESTURES = 16


def megabytes():
    """The most memory that this process has held, where the system tells."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) * 1024 / 1e6 for line in lines if "VmHWM" in line), None)


class Rig:
    def __init__(self, display, app):
        self.display, self.app = display, app
        self.scene = app.manager.top
        self.times = defaultdict(lambda: ([], []))
        self.backdrop = display.window.get_surface().copy()
        self.rng = random.Random(1)
        self.rings = 0

    def frame(self, name, *touches):
        for kind, finger, (x, y) in touches:
            event = pygame.Event(kind, touch_id=1, finger_id=finger, x=x / SIZE[0], y=y / SIZE[1])
            pygame.event.post(event)
        begun = time.perf_counter()
        self.display.frame(self.app, FRAME)
        drawn = time.perf_counter()
        self.display.window.get_surface().blit(self.backdrop)
        self.display.window.flip()
        self.times[name][0].append(drawn - begun)
        self.times[name][1].append(time.perf_counter() - drawn)
        return drawn - begun

    def settle(self, name):
        while self.scene.animating:
            self.frame(name)

    def stroke(self, name, path, lifted):
        """Draw along a path of the sheet, then take back whatever that drew."""
        shapes = len(self.scene.match.sheet.shapes)
        pixels = [self.scene.table.pixel_of(point) for point in path]
        self.frame(name, (pygame.FINGERDOWN, 1, pixels[0]))
        for pixel in pixels[1:]:
            self.frame(name, (pygame.FINGERMOTION, 1, pixel))
        self.frame(lifted, (pygame.FINGERUP, 1, pixels[-1]))
        self.settle(lifted)
        self.rings += len(self.scene.match.sheet.shapes) - shapes
        if self.scene.match.can_undo:
            self.scene.act(Action("undo"))
            self.app.needs_drawing = True
            self.settle("undoing")

    def two_fingers(self, name, before, after):
        """Returns the seconds from the fingers' last move to sharp ink, at 60 frames a second."""
        self.frame(name, *((pygame.FINGERDOWN, finger, at) for finger, at in enumerate(before)))
        for step in range(1, 31):
            moved = [mix(a, b, step / 30) for a, b in zip(before, after, strict=True)]
            self.frame(
                name, *((pygame.FINGERMOTION, finger, at) for finger, at in enumerate(moved))
            )
        lifts = ((pygame.FINGERUP, finger, at) for finger, at in enumerate(after))
        seconds = max(FRAME, self.frame(name, *lifts))
        while not self.scene.view.sharp:
            seconds += max(FRAME, self.frame(name))
        return seconds

    def anywhere(self):
        return [self.rng.uniform(1500, side - 1500) for side in self.scene.match.options.sheet]

    def draw(self):
        match, rng = self.scene.match, self.rng
        for _ in range(GESTURES):
            while not isinstance(start := start_at(match, self.anywhere(), 380), tuple):
                pass
            angle = rng.uniform(0, math.tau)
            swing = [polar(start, angle + turn / 10, 1100) for turn in range(6)]
            self.stroke("dragging", resample([start, *swing], 40), "lifting")
        # Loops anywhere mostly run into ink, which is the most work for the fitting.
        for seed in range(GESTURES):
            self.stroke("tracing", sloppy_loop(seed, 3 + seed % 4, self.anywhere()), "lifting")
        for seed in range(GESTURES // 2):
            self.stroke("tracing", sloppy_loop(seed, 3 + seed % 4, FREE), "closing a ring")
        assert self.rings >= GESTURES // 2

    def think(self):
        """Frames while the master works out a hint, the start of its process included."""
        for _ in range(GESTURES // 2):
            self.scene.act(Action("hint"))
            self.app.needs_drawing = True
            self.settle("the computer thinks")

    def zoom_and_pan(self):
        waits = []
        for _ in range(GESTURES // 4):
            x, y = self.rng.uniform(500, 950), self.rng.uniform(400, 700)
            narrow, wide = (
                [(x - half, y), (x + half, y)] for half in (100, self.rng.uniform(115, 350))
            )
            waits.append(self.two_fingers("zooming", narrow, wide))
            for shift in 300, -300:
                self.two_fingers("panning", narrow, [(a + shift, b + shift / 2) for a, b in narrow])
            waits.append(self.two_fingers("zooming", wide, narrow))
        return max(waits)


def main(record, folder):
    display = Display()
    bare = pygame.Window(size=SIZE)
    bare.get_surface().fill("navy")
    bare.flip()
    bare_memory = megabytes()
    bare.destroy()
    with Store(Path(folder, "frames")) as store:
        app = App(store, fair_die(1))
        display.open(app, SIZE)
        display.frame(app, 0)
        display.settle_in(app)
        app.play(open_match(record))
        display.frame(app, 0)
        rig = Rig(display, app)
        rig.settle("opening")
        rig.draw()
        rig.think()
        app.context.stop_thinking()
        rig.scene.command(Command.BACK)
        sharp = rig.zoom_and_pan()
    print(
        json.dumps(
            {"frames": rig.times, "sharp": sharp, "memory": megabytes(), "bare memory": bare_memory}
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
