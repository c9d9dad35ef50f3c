"""Past games with 10 and with 10,000 games, and with the largest record that the format allows."""

import gc
import statistics
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import pygame

from game.geometry import edges
from game.options import Mode, Options
from game.players import Player
from game.record import Record, Turn
from game.storage.codec import MAX_TURNS, dumps
from scenes.base.routes import ToMenu, ToPastGames
from tests.benchmarks.figures import Figure
from tests.games import random_match
from tests.stage import FRAME, Stage

OPENINGS = 9
TURNS = 20


def largest_record():
    """20,000 turns on the largest sheet: 2,500 rings, and then two lines drawn over and over."""
    spots = [(x, y) for x in range(400, 58_000, 1150) for y in range(2000, 58_000, 1150)]
    rings = (edges([(x, y), (x + 850, y), (x + 425, y + 740)]) for x, y in spots)
    turns = [Turn(3, (tuple(ring),)) for ring in rings]
    while len(turns) < MAX_TURNS:
        x = 1000 + len(turns) % 2 * 2000
        turns.append(Turn(6, ((((x, 500), (x + 1000, 500)),) * 6,)))
    return Record((Player("Red"), Player("Blue")), Options((60_000, 60_000), 0), 0, tuple(turns))


def fill(folder, count):
    games = [dumps(random_match(seed, 2, Mode.QUICK.options(2)).record()) for seed in range(8)]
    (folder / "games").mkdir()
    for number, text in enumerate(islice(cycle(games), count)):
        name = f"{2000 + number // 600}-01-01_00{number % 600 // 60:02}{number % 60:02}.json"
        (folder / "games" / name).write_text(text, encoding="utf-8")


def frames_until_still(stage, *events):
    """The seconds that each frame takes, at 60 a second, until the page is whole and at rest.

    Every frame is drawn, because one that is skipped cannot be late.
    """
    frames = []
    while not frames or stage.scene.working or stage.scene.animating:
        start = time.perf_counter()
        stage.step(*events, pygame.Event(pygame.WINDOWEXPOSED))
        frames.append(time.perf_counter() - start)
        events = ()
        time.sleep(max(0, FRAME - frames[-1]))
    return frames


def opening(stage):
    stage.app.manager.go(ToMenu())
    start = time.perf_counter()
    stage.app.manager.go(ToPastGames())
    frames = frames_until_still(stage)
    return time.perf_counter() - start, frames


def turning(stage, ways):
    """Frames while the wheel turns the pages."""
    wheel = (pygame.Event(pygame.MOUSEWHEEL, y=way) for way in islice(cycle(ways), TURNS))
    return [frame for event in wheel for frame in frames_until_still(stage, event)]


def slowest(frames):
    """The 99th percentile."""
    return statistics.quantiles(frames, n=100, method="inclusive")[-1]


def versus(name, limit, one, other):
    return Figure.at_most(
        limit, name, f"{one * 1e3:.1f} ms against {other * 1e3:.1f} ms", one / other
    )


def run():
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        fill(Path(few), 10)
        fill(Path(many), 10_000)
        with (
            closing(Stage(Path(few), (1920, 1080))) as small,
            closing(Stage(Path(many), (1920, 1080))) as large,
        ):
            # As the real window does once it is up.
            gc.freeze()
            pairs = [(opening(large)[0], opening(small)[0]) for _ in range(OPENINGS)]
            waits = map(statistics.median, zip(*pairs, strict=True))
            yield versus("Past games: the first page whole, 10,000 games against 10", 1.5, *waits)
            frames = turning(large, [-1])
            name = "Past games: slow frames (p99) while paging 10,000 games, against 1/60 s"
            yield versus(name, 1, slowest(frames), FRAME)
            name = "Past games: the same, against paging with nothing to read"
            yield versus(name, 2, slowest(frames), slowest(turning(large, [1, -1])))

            huge = Path(few, "games", "2100-01-01_000000.json")
            huge.write_text(dumps(largest_record()), encoding="utf-8")
            name = "Past games: slow frames (p99) while the largest record is read, against 1/60 s"
            yield versus(name, 1, slowest(opening(small)[1]), FRAME)
    gc.unfreeze()
