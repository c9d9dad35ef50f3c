"""Time the real window's frames under scripted fingers: WxH FOLDER RECORD PART…

Before each gesture it prints an empty line and waits to read one, so that two can take turns.
At the end it prints the times as JSON. It runs on this checkout and on the first release alike,
whichever is on Python's path, so it uses only released names.
"""

import json
import math
import random
import sys
import time
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pygame

from game.aim.snap import start_at
from game.dice import fair_die
from game.storage.loading import open_match
from game.storage.store import Store
from game.vectors import mix, polar, resample
from scenes.input.events import Command
from scenes.ui.widgets import Action
from tests.benchmarks.sheets import FREE
from tests.fingers import sloppy_loop

FRAME = 1 / 60
GESTURES = 16
BETWEEN = "opening", "settling", "undoing"
"""The frames between two gestures. No figure is made of them."""
clock = time.perf_counter


def megabytes():
    """The most memory that this process has held, where the system tells."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) * 1024 / 1e6 for line in lines if "VmHWM" in line), None)


def wait_for_its_turn():
    print(flush=True)
    sys.stdin.readline()


class TimedWindow:
    """A window that adds up the seconds of its flips."""

    def __init__(self, window):
        self._window, self.flipping = window, 0

    def __getattr__(self, name):
        return getattr(self._window, name)

    def flip(self):
        begun = clock()
        self._window.flip()
        self.flipping += clock() - begun


class Rig:
    def __init__(self, display, app):
        self.display, self.app = display, app
        self.window = display.window = TimedWindow(display.window)
        self.scene = app.manager.top
        self.times = defaultdict(lambda: {"own": [], "whole": [], "processor": []})
        self.pace = pygame.time.Clock()
        self.rng = random.Random(1)
        self.sharp = 0

    def frame(self, name, *touches):
        """One frame, at 60 a second unless it is only waited through. Returns its seconds."""
        processor = time.process_time()
        self.pace.tick(0 if name in BETWEEN else 60)
        width, height = self.app.context.screen.size
        for kind, finger, (x, y) in touches:
            event = pygame.Event(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height)
            pygame.event.post(event)
        self.window.flipping, begun = 0, clock()
        self.display.frame(self.app, FRAME)
        seconds, times = clock() - begun, self.times[name]
        times["whole"].append(seconds)
        times["own"].append(seconds - self.window.flipping)
        times["processor"].append(time.process_time() - processor)
        return seconds

    def settle(self, name):
        self.frame(name)
        while self.scene.animating:
            self.frame(name)

    def stroke(self, name, path, lifted="lifting"):
        """Draw along a path of the sheet, and take that back. Returns the points that it made."""
        wait_for_its_turn()
        match = self.scene.match
        before = sum(match.scores)
        pixels = [self.scene.table.pixel_of(point) for point in path]
        self.frame(name, (pygame.FINGERDOWN, 1, pixels[0]))
        for pixel in pixels[1:]:
            self.frame(name, (pygame.FINGERMOTION, 1, pixel))
        self.frame(lifted, (pygame.FINGERUP, 1, pixels[-1]))
        while self.scene.table.effects or self.scene.view.busy:
            self.frame(lifted)
        self.settle("settling")
        points = sum(match.scores) - before
        if match.can_undo:
            self.press("undo", "undoing")
        return points

    def press(self, action, name):
        self.scene.act(Action(action))
        self.app.needs_drawing = True
        self.settle(name)

    def two_fingers(self, name, before, after):
        wait_for_its_turn()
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
        self.sharp = max(self.sharp, seconds)

    def anywhere(self):
        return [self.rng.uniform(1500, side - 1500) for side in self.scene.match.options.sheet]

    # The parts

    def drag(self):
        for _ in range(GESTURES):
            while not isinstance(start := start_at(self.scene.match, self.anywhere(), 380), tuple):
                pass
            angle = self.rng.uniform(0, math.tau)
            swing = [polar(start, angle + turn / 10, 1100) for turn in range(6)]
            self.stroke("dragging", resample([start, *swing], 40))

    def trace(self):
        # Loops anywhere mostly run into ink, which is the most work for the fitting.
        for seed in range(GESTURES):
            self.stroke("tracing", sloppy_loop(seed, 3 + seed % 4, self.anywhere()))
        for seed in range(GESTURES // 2):
            assert self.stroke("tracing", sloppy_loop(seed, 3 + seed % 4, FREE))

    def close(self):
        """Close the ring that the game's first turns left one line short."""
        first, second, *_others = self.scene.match.turns[::4]
        gap = second.strokes[-1][1], first.strokes[0][0]
        for _ in range(GESTURES // 2):
            assert self.stroke("aiming", resample(gap, 40), "celebrating a huge ring") >= 35

    def think(self):
        """Frames while the master works out a hint, the start of its process included."""
        for _ in range(GESTURES // 4):
            wait_for_its_turn()
            self.press("hint", "the computer thinks")
        self.app.context.stop_thinking()
        self.scene.command(Command.BACK)

    def zoom(self):
        for _ in range(GESTURES // 4):
            x, y = self.rng.uniform(500, 950), self.rng.uniform(400, 700)
            narrow, wide = (
                [(x - half, y), (x + half, y)] for half in (100, self.rng.uniform(115, 350))
            )
            self.two_fingers("zooming", narrow, wide)
            for shift in 300, -300:
                self.two_fingers("panning", narrow, [(a + shift, b + shift / 2) for a, b in narrow])
            self.two_fingers("zooming", wide, narrow)

    def scrub(self):
        """Slide along a review's graph, to the start and back, in three seconds each way."""
        self.scene.reel.analysis.stop()
        wait_for_its_turn()
        places, pixel = self.scene.table.places, self.app.context.screen.pixel
        x, y = places.strip.x + places.graph.x, places.strip.y + places.graph.y + places.graph.h
        shares = [abs(step) / 180 for step in range(-180, 181)]
        pixels = [pixel((x + places.graph.w * share, y - 4)) for share in shares]
        steps = set()
        self.frame("scrubbing", (pygame.FINGERDOWN, 1, pixels[0]))
        for at in pixels:
            self.frame("scrubbing", (pygame.FINGERMOTION, 1, at))
            steps.add(self.scene.timeline.at)
        self.frame("scrubbing", (pygame.FINGERUP, 1, pixels[-1]))
        while self.scene.animating:
            self.frame("scrubbing")
        assert min(steps) < self.scene.timeline.last / 2 < self.scene.timeline.at


def main(size, folder, record, *parts):
    display = import_module("scenes.window").Display()
    with Store(Path(folder)) as store:
        app = import_module("scenes.app").App(store, fair_die(1))
        display.open(app, tuple(map(int, size.split("x"))))
        display.frame(app, 0)
        display.settle_in(app)
        app.play(open_match(record))
        display.frame(app, 0)
        rig = Rig(display, app)
        rig.settle("opening")
        for part in parts:
            getattr(rig, part)()
        app.close()
    print(json.dumps({"frames": rig.times, "sharp": rig.sharp, "memory": megabytes()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
