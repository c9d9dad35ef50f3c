"""Frames, start-up, idling and memory, beside the first release or a bare program in the same run.

With Xorg installed it uses screens of its own; otherwise, the desktop.
"""

import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.storage.codec import dumps
from tests.benchmarks.figures import Figure
from tests.benchmarks.rules import scattered_game
from tests.benchmarks.sheets import huge_ring_sheet, packed_sheet

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "55ac46c"
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
STARTS = 15
IDLE_SECONDS = 10
SETTLING_SECONDS = 12
"""Before the game waits, it works out the stakes and looks for room. A slow machine needs this."""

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
from scenes import cli
open_window = cli._open_window
def watched(*given):
    # Imported when the game itself would import it, by which time the collector is off.
    from scenes.shell.window import Display
    frame = Display.frame
    def first(*args):
        frame(*args)
        print("drawn", flush=True)
        Display.frame = frame
    Display.frame = first
    return open_window(*given)
cli._open_window = watched
cli.main(sys.argv[1:])
"""
# Each measures itself over the same quiet stretch, on a thread that sleeps meanwhile.
IDLER = f"""
import os, pathlib, threading, time
def resident(process):
    lists = process.glob("task/*/children")
    children = [process.parent / pid for each in lists for pid in each.read_text().split()]
    pages = int((process / "statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") + sum(map(resident, children))
def idle():
    time.sleep({SETTLING_SECONDS})
    before = time.process_time()
    time.sleep({IDLE_SECONDS})
    share = (time.process_time() - before) / {IDLE_SECONDS}
    print(share, resident(pathlib.Path("/proc/self")) / 1e6, flush=True)
    os._exit(0)
threading.Thread(target=idle).start()
"""


@contextmanager
def display(width=1920, height=1080):
    # A player's copy starts from compiled modules, as pygame's does.
    quiet = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}
    # SDL's dummy device takes the mixer's output in real time, so the music plays on any machine.
    quiet["SDL_AUDIODRIVER"] = "dummy"
    if shutil.which("Xorg") and not os.environ.get("DISPLAY"):
        from tests.touchscreen import Touchscreen

        with Touchscreen(width, height) as screen:
            yield screen.env | quiet
    else:
        yield os.environ | quiet


def python(env, *arguments):
    command = [sys.executable, *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=env, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)


def seconds_to_first_frame(env, *arguments):
    begun = time.perf_counter()
    with python(env, "-c", *arguments) as program:
        assert program.stdout.readline() == "drawn\n"
        seconds = time.perf_counter() - begun
        program.kill()
    return seconds


def last_line(env, *arguments):
    return python(env, *arguments).communicate()[0].splitlines()[-1]


def released(folder):
    """The first release's files, out of this checkout's history."""
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        sys.exit(f"bench screen needs a git clone whose history holds commit {RELEASE}.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def frames(match, parts, *games):
    """What `frames.py` reports of each game, which is a tree and a size of screen.

    The machine's speed drifts within a minute, so the games take turns, gesture by gesture.
    """
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (record := folder / "game.json").write_text(dumps(match.record()))
        script, running = Path(__file__).with_name("frames.py"), {}
        for number, (tree, (width, height)) in enumerate(games):
            env = stack.enter_context(display(width, height)) | {"PYTHONPATH": str(tree)}
            arguments = script, f"{width}x{height}", folder / str(number), record, *parts
            running[number] = stack.enter_context(python(env, "-P", *arguments))
            running[number].stdout.readline()
        reports = {}
        while running:
            for number, game in list(running.items()):
                print(file=game.stdin, flush=True)
                if (line := game.stdout.readline()) != "\n":
                    reports[number] = json.loads(line)
                    running.pop(number).wait()
        return [reports[number] for number in range(len(games))]


def slow_frame(report, name):
    """The 99th percentile of the game's own work, in milliseconds."""
    return statistics.quantiles(report["frames"][name]["own"], n=100)[98] * 1000


def against(limit, name, ours, theirs, unit="ms"):
    measured = f"{ours:.1f} {unit} against {theirs:.1f} {unit}"
    return Figure.at_most(limit, name, measured, ours / theirs)


def frame_figures(old_tree):
    def own_work(limit, name):
        words = f"Own work in a 99th-percentile frame while {name}, against {RELEASE}"
        return against(limit, words, slow_frame(new, name), slow_frame(old, name))

    theirs, ours = (old_tree, FULL_HD), (ROOT, FULL_HD)
    old, new = frames(huge_ring_sheet(), ["close"], theirs, ours)
    yield own_work(0.5, "celebrating a huge ring")
    old, new = frames(packed_sheet(), ["drag", "trace", "think", "zoom"], theirs, ours)
    yield from (own_work(0.5, name) for name in ("dragging", "tracing", "zooming"))
    yield from (own_work(1, name) for name in ("panning", "the computer thinks"))
    used = (statistics.mean(each["frames"]["dragging"]["processor"]) * 1000 for each in (new, old))
    yield against(0.6, f"Processor time for each frame of a drag, against {RELEASE}", *used)
    yield against(
        1, "Sharp ink after a zoom, at worst, against its limit", new["sharp"] * 1000, 500
    )
    if new["memory"]:
        yield against(1, "Peak memory, against its limit", new["memory"], 200, "MB")

    sizes = frames(packed_sheet(), ["drag"], (ROOT, ULTRA_HD), ours)
    slow = (slow_frame(report, "dragging") for report in sizes)
    yield against(2, "Own work while dragging at 4K, against 1080p", *slow)

    long_game = scattered_game(6000, lines_per_thumb=5 / 3)
    long_game.stop()
    times = frames(long_game, ["scrub"], ours)[0]["frames"]["scrubbing"]["whole"]
    longest, usual = max(times) * 1000, statistics.median(times) * 1000
    yield against(2, "Scrubbing 6,000 lines: the longest frame, against the median", longest, usual)


def run():
    with display() as env, tempfile.TemporaryDirectory() as folder:
        yield from frame_figures(released(Path(folder, "released")))

        flags = "--size", "1920x1080", "--data-dir", str(Path(folder, "fresh"))
        starts = [
            (seconds_to_first_frame(env, GAME, *flags), seconds_to_first_frame(env, BARE))
            for _ in range(STARTS)
        ]
        medians = (statistics.median(times) * 1000 for times in zip(*starts, strict=True))
        yield against(2, "First frame, against a bare window's", *medians)

        record = Path(folder, "full.json")
        record.write_text(dumps(packed_sheet().record()))
        waiting = last_line(env, "-c", IDLER + GAME, "play", str(record), *flags)
        game, megabytes = map(float, waiting.split())
        bare = float(last_line(env, "-c", IDLER + BARE + BARE_LOOP).split()[0])
        measured = f"{game:.1%} of a core (a bare loop takes {bare:.1%})"
        yield Figure.at_most(
            1, "Waiting with music on, against 2% of a core", measured, game / 0.02
        )
        yield against(1, "Waiting, all processes' memory, against its limit", megabytes, 200, "MB")
