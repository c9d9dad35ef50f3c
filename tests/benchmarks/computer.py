"""How long the computer thinks on crowded A4 sheets, on one core."""

import time
from dataclasses import replace
from itertools import product
from statistics import fmean

from game.computer.player import choose
from game.dice import FACES
from game.match import Match
from game.options import ScoringRule
from game.players import Level
from tests.benchmarks.figures import Figure
from tests.benchmarks.sheets import packed_sheet
from tests.games import full_sheet


def crowded_positions():
    """About 300 lines, packed or scribbled; each scoring and roll; midway and at the end."""
    for record in packed_sheet().record(), full_sheet(2).record(), full_sheet(8).record():
        # Whole rounds only, so that in the last round every rival is still to play.
        rounds = sum(not turn.open for turn in record.turns) // len(record.players)
        turns = record.turns[: rounds * len(record.players)]
        for scoring, limit, roll in product(ScoringRule, (0, rounds + 1), FACES):
            options = replace(record.options, scoring=scoring, rounds=limit)
            match = Match.replay(replace(record, options=options, turns=turns))
            match.roll(roll)
            yield match


def seconds(level):
    # With one seed, a level would be alert on all the turns of a sheet or on none.
    for seed, match in enumerate(crowded_positions()):
        began = time.process_time()
        choose(match, level, seed)
        yield time.process_time() - began


def run():
    master, medium = list(seconds(Level.MASTER)), list(seconds(Level.MEDIUM))
    for name, measured, allowed in (
        ("Master's mean turn", fmean(master), 1),
        ("Master's longest turn", max(master), 2),
        ("Medium's mean turn", fmean(medium), 0.1),
    ):
        title = f"{name}, of {len(master)} on crowded A4 sheets"
        yield Figure.at_most(1, title, f"{measured:.3f} s against {allowed} s", measured / allowed)
