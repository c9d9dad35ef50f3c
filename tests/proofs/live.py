"""The real program, from its command line to its window, with a script in place of its clock."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from scenes.cli import main
from scenes.shell.window import Display
from tests.stage import FRAME, Stage

ROOT = Path(__file__).parents[2]


class LiveStage(Stage):
    """A `Stage` around the program's own window. It never waits for the disk."""

    def __init__(self, display, app):
        self.display, self.app = display, app
        self.context, self.store = app.context, app.context.store
        self.surface = display.window.get_surface()
        self.draws_one_in = 1
        self.frames = 0

    def step(self, *events, dt=FRAME):
        self.frames += 1
        if self.frames % self.draws_one_in:
            self.app.step(events, dt)
            return
        for event in events:
            pygame.event.post(event)
        self.display.frame(self.app, dt)

    def wait(self, seconds, dt=0.1):
        while seconds > 0:
            self.step(dt=dt)
            seconds -= dt


def run_live(folder, script, *flags):
    """Start the game, and hand `script` a stage after the first frame. Returns what it returns."""
    results = []

    def run(display, app):
        display.frame(app, 0)
        display.settle_in(app)
        try:
            results.append(script(LiveStage(display, app)))
        finally:
            app.close()
            pygame.quit()

    with patch.object(Display, "run", run):
        assert main(["--data-dir", str(folder), *flags]) == 0
    return results[0]


@contextmanager
def in_a_process(function, *arguments):
    """Call a module's function with these strings in a new Python, whose output is piped."""
    name = function.__name__
    # With -m, each thinking process would import the module again, and pygame with it.
    code = f"import sys; from {function.__module__} import {name}; {name}(*sys.argv[1:])"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
