"""Every puzzle is solved by an unsteady finger in the real app, and few yield to a plain turn."""

import random
from collections import Counter
from contextlib import closing

from build_spec.puzzles.plain import plain_turns
from game.match import Match
from game.puzzles.library import puzzle_lines, puzzle_numbered
from tests.solver import solve
from tests.stage import Stage

SCREENS = (1280, 800), (1920, 1080), (1200, 1920)
"""A tablet, a monitor, and a tablet that is held upright."""


def tries_needed(stage, puzzle, chance, most=3):
    """How often the finger had to make the solution's gestures. None if it never got there."""
    for tries in range(1, most + 1):
        stage.open(puzzle)
        solve(stage, chance)
        if stage.scene.solved:
            return tries
    return None


def yields_to_a_plain_turn(puzzle):
    match = Match.replay(puzzle.record)
    return any(puzzle.goal.is_met_by(match, turn) for turn in plain_turns(match))


def prove(folder, count, seed):
    chance, everyone = random.Random(f"proof {seed}"), range(1, len(puzzle_lines()) + 1)
    numbers = sorted(chance.sample(everyone, min(count, len(everyone))))
    puzzles = [puzzle_numbered(number) for number in numbers]
    tries = {}
    with closing(Stage(folder, drawing=False)) as stage:
        for puzzle in puzzles:
            stage.resize(chance.choice(SCREENS))
            tries[puzzle.number] = tries_needed(stage, puzzle, chance)
    assert all(tries.values()), f"unsolved: {[key for key, value in tries.items() if not value]}"
    plain = sum(map(yields_to_a_plain_turn, puzzles))
    assert plain <= len(puzzles) / 4, f"a plain turn solves {plain} of {len(puzzles)}"
    counts = sorted(Counter(tries.values()).items())
    return [
        f"{len(puzzles)} puzzles solved by an unsteady finger",
        ", ".join(f"{solved} at try {number}" for number, solved in counts),
        f"the best plain ring, or a plain closing, solves {plain}",
    ]
