"""How judging and replaying scale with the size of the game. docs/performance.md has the method."""

import gc
import math
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from game.geometry import Stroke
from game.match import Match
from game.options import THUMB, Options
from game.record import Record
from game.rules import judge
from game.sheet import Outcome
from game.vectors import polar, whole
from tests.benchmarks.figures import Figure
from tests.brute_force import BruteForce
from tests.games import new_match, polygon

PASSES = 15
PROBES_PER_PASS = 400
BRUTE_PROBES_PER_PASS = 30
ROLL = 6


def run() -> list[Figure]:
    return [*_judging(), _replaying()]


def _judging() -> list[Figure]:
    small, large = scattered_game(100, lines_per_thumb=1), scattered_game(1000, lines_per_thumb=1)
    brute = BruteForce(large.options)
    for index, turn in enumerate(large.turns):
        for stroke in turn.strokes:
            brute.draw(large.seat_of(index), stroke)

    def indexed(match: Match) -> Callable[[Stroke, int], object]:
        return partial(judge, match.sheet, match.options, 0)

    few, many = _probes(small), _probes(large)
    passes = [
        (
            _mean_time(indexed(small), few[number::PASSES]),
            _mean_time(indexed(large), many[number::PASSES]),
            _mean_time(partial(brute.judge, 0), many[number::PASSES][:BRUTE_PROBES_PER_PASS]),
        )
        for number in range(PASSES)
    ]
    on_100, on_1000, by_force = (median(times) * 1e6 for times in zip(*passes, strict=True))
    return [
        Figure.at_least(
            100,
            "Judging a stroke on 1,000 lines: brute force against the index",
            f"{by_force:,.0f} µs against {on_1000:.1f} µs",
            by_force / on_1000,
        ),
        Figure.at_most(
            1.5,
            "Judging a stroke: 1,000 lines against 100",
            f"{on_1000:.1f} µs against {on_100:.1f} µs",
            on_1000 / on_100,
        ),
    ]


def _replaying() -> Figure:
    # 6,000 lines fit the largest sheet only at this density or more.
    records = [scattered_game(strokes, lines_per_thumb=5 / 3).record() for strokes in (600, 6000)]
    passes = [[_replay_time(record) for record in records] for _ in range(7)]
    short, long = (median(times) * 1e3 for times in zip(*passes, strict=True))
    measured = f"{long:.0f} ms against {short:.1f} ms"
    return Figure.at_most(13, "Replaying: 6,000 strokes against 600", measured, long / short)


def _mean_time(judge_one: Callable[[Stroke, int], object], strokes: list[Stroke]) -> float:
    start = time.perf_counter()
    for stroke in strokes:
        judge_one(stroke, ROLL)
    return (time.perf_counter() - start) / len(strokes)


def _replay_time(record: Record) -> float:
    # A sheet is full of cycles: without this, one replay would pay for clearing up the last.
    gc.collect()
    start = time.perf_counter()
    Match.replay(record)
    return time.perf_counter() - start


def scattered_game(lines: int, lines_per_thumb: float) -> Match:
    """A two-player game of that many lines scattered at random, half of them in shapes."""
    side = round(THUMB * math.sqrt(lines / lines_per_thumb))
    match, chance = new_match(2, Options((side, side), rounds=0)), random.Random(lines)
    match.roll(ROLL)
    while (drawn := len(match.sheet.lines)) < lines:
        if drawn < lines // 2:
            middle = chance.uniform(0, side), chance.uniform(0, side)
            strokes = polygon(middle, chance.randint(3, 5), 900, chance.uniform(0, math.tau))
        else:
            strokes = [_random_stroke(match, chance)]
        if match.lines_left < max(2, len(strokes)):
            match.end_turn()
            match.roll(ROLL)
        with match.trying(strokes) as verdicts:
            legal = isinstance(verdicts[-1], Outcome)
        if legal:
            match.draw(*strokes)
    return match


def _probes(match: Match) -> list[Stroke]:
    """Distinct legal strokes for the first seat, so many that none is timed twice."""
    chance, probes = random.Random(0), dict[Stroke, None]()
    while len(probes) < PASSES * PROBES_PER_PASS:
        stroke = _random_stroke(match, chance)
        if isinstance(judge(match.sheet, match.options, 0, stroke, ROLL), Outcome):
            probes[stroke] = None
    return list(probes)


def _random_stroke(match: Match, chance: random.Random) -> Stroke:
    """As likely to start at a dot as on bare paper."""
    side = match.options.sheet[0]
    start = chance.randrange(side), chance.randrange(side)
    if chance.random() < 0.5:
        start = chance.choice(match.sheet.lines).b
    return start, whole(polar(start, chance.uniform(0, math.tau), chance.uniform(800, 1200)))
