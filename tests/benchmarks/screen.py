"""Frames, start-up, idling and memory, each beside a bare pygame program in the same run.

With Xorg installed it uses a 1920x1080 screen of its own; otherwise, the desktop.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from game.storage.codec import dumps
from tests.benchmarks.figures import Figure
from tests.benchmarks.sheets import packed_sheet

ROOT = Path(__file__).resolve().parents[2]
STARTS = 15
IDLE_SECONDS = 10

BARE = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("navy")
window.flip()
print("drawn", flush=True)
clock = pygame.time.Clock()
"""
BARE_LOOP = "while not pygame.event.get(pygame.QUIT): clock.tick(60)"
GAME = """
import sys
from scenes.cli import main
from scenes.shell.window import Display
frame = Display.frame
def first(*args):
    frame(*args)
    print("drawn", flush=True)
    Display.frame = frame
Display.frame = first
main(sys.argv[1:])
"""
# Each measures itself over the same quiet stretch, on a thread that sleeps meanwhile.
IDLER = f"""
import os, threading, time
def idle():
    time.sleep(4)
    before = time.process_time()
    time.sleep({IDLE_SECONDS})
    print((time.process_time() - before) / {IDLE_SECONDS}, flush=True)
    os._exit(0)
threading.Thread(target=idle).start()
"""


@contextmanager
def display():
    # A player's copy starts from compiled modules, as pygame's does.
    quiet = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}
    if shutil.which("Xorg") and not os.environ.get("DISPLAY"):
        from tests.touchscreen import Touchscreen

        with Touchscreen(1920, 1080) as screen:
            yield screen.env | quiet
    else:
        yield os.environ | quiet


def python(env, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def seconds_to_first_frame(env, *arguments):
    begun = time.perf_counter()
    with python(env, "-c", *arguments) as program:
        assert program.stdout.readline() == "drawn\n"
        seconds = time.perf_counter() - begun
        program.kill()
    return seconds


def last_line(env, *arguments):
    return python(env, *arguments).communicate()[0].splitlines()[-1]


def frame_figures(frames):
    for name, limit in (
        ("dragging", 3),
        ("tracing", 3),
        ("the computer thinks", 3),
        ("zooming", 4),
        ("panning", 4),
        ("closing a ring", 4),
    ):
        game, bare = (statistics.quantiles(times, n=100)[98] * 1000 for times in frames[name])
        usual = statistics.median(frames[name][1]) * 1000
        measured = f"{game:.1f} ms against {bare:.1f} ms (the bare median is {usual:.1f} ms)"
        yield Figure.at_most(
            limit,
            f"99th-percentile frame while {name}, against a bare blit and flip",
            measured,
            game / bare,
        )


def run():
    with display() as env, tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "full.json")
        record.write_text(dumps(packed_sheet().record()))
        report = json.loads(last_line(env, "-m", "tests.benchmarks.frames", str(record), folder))
        figures = list(frame_figures(report["frames"]))
        sharp = report["sharp"]
        figures.append(
            Figure.at_most(
                1, "Sharp ink after a zoom, at worst, against 0.5 s", f"{sharp:.2f} s", sharp / 0.5
            )
        )
        if report["memory"]:
            memory, bare = report["memory"], report["bare memory"]
            measured = f"{memory:.0f} MB at its peak (a bare window takes {bare:.0f} MB)"
            figures.append(Figure.at_most(1, "Memory, against 200 MB", measured, memory / 200))

        flags = "--size", "1920x1080", "--data-dir", str(Path(folder, "fresh"))
        starts = [
            (seconds_to_first_frame(env, GAME, *flags), seconds_to_first_frame(env, BARE))
            for _ in range(STARTS)
        ]
        game, bare = (statistics.median(times) * 1000 for times in zip(*starts, strict=True))
        measured = f"{game:.0f} ms against {bare:.0f} ms"
        figures.append(
            Figure.at_most(2, "First frame, against a bare window's", measured, game / bare)
        )

        game = float(last_line(env, "-c", IDLER + GAME, "play", str(record), *flags))
        bare = float(last_line(env, "-c", IDLER + BARE + BARE_LOOP))
        measured = f"{game:.1%} of a core (a bare loop takes {bare:.1%})"
        figures.append(
            Figure.at_most(1, "Waiting for input, against 2% of a core", measured, game / 0.02)
        )
    return figures
