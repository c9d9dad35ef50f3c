"""The executable's start-up beside the checkout's, in turns. It measures the last build."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from build_spec.licences import ROOT
from tests.benchmarks.figures import Figure
from tests.packaged.package import Package

STARTS = 21
# SDL's dummy driver writes out each frame, so neither program needs changing to report its first.
FILMED = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
}


def seconds_to_first_frame(program, env):
    with tempfile.TemporaryDirectory() as folder:
        command = [*program, "--size", "1920x1080", "--data-dir", Path(folder, "data")]
        begun = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, env=env | FILMED) as game:
            while not any(Path(folder).glob("*.bmp")):
                assert game.poll() is None, "the game has ended"
                time.sleep(0.002)
            seconds = time.perf_counter() - begun
            game.kill()
    return seconds


def seconds_to_check(program, env):
    command = [*program, "check", ROOT / "tests" / "cases" / "triangle.json"]
    begun = time.perf_counter()
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - begun


def run():
    # A player's checkout starts from compiled modules, and the first pair of starts makes them.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with tempfile.TemporaryDirectory() as place:
        programs = [Package(Path(place)).program], [sys.executable, ROOT / "main.py"]
        for name, timed in ("first frame", seconds_to_first_frame), ("`check`", seconds_to_check):
            pairs = [[timed(each, env) for each in programs] for _ in range(1 + STARTS)][1:]
            packaged, checkout = (statistics.median(times) for times in zip(*pairs, strict=True))
            measured = f"{packaged * 1000:.0f} ms against {checkout * 1000:.0f} ms"
            title = f"The executable's {name}, against the checkout's"
            yield Figure.at_most(1.5, title, measured, packaged / checkout)


if __name__ == "__main__":
    print(*run(), sep="\n")
