"""What every level promises, whatever the position."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from game.computer.baseline import choose_plainly
from game.computer.levels import STYLES
from game.computer.novice import choose_naively
from game.computer.player import choose
from game.computer.position import Position
from game.match import Match
from game.options import A5, A6, DiceRule, Mode, Options, ScoringRule
from game.players import Level
from tests.game.snapshot import snapshot
from tests.games import Scribbler, full_sheet, new_match, random_match, roll_at_random


def any_options(chance):
    return Options(
        sheet=chance.choice([(3000, 3000), (3000, 9000), A6, A5, (60_000, 60_000)]),
        rounds=chance.choice([0, 4, 10]),
        scoring=chance.choice(list(ScoringRule)),
        dice=chance.choice(list(DiceRule)),
        ties=chance.random() < 0.5,
    )


def play_checked_turn(match, scribbler, chance, level, seed, taking_over):
    """`taking_over` is the share of turns that are part drawn. Returns the strokes' count."""
    roll_at_random(match, chance)
    if chance.random() < taking_over:
        match.draw(*next(scribbler.gestures(), []))
    before = snapshot(match)
    strokes = choose(match, level, seed)
    assert snapshot(match) == before
    match.draw(*strokes)
    match.end_turn()
    return len(strokes)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seed", range(6))
def test_no_stroke_is_illegal_and_thinking_leaves_no_trace(level, seed):
    chance = random.Random(f"{level} {seed}")
    match = new_match(chance.randint(2, 8), any_options(chance))
    scribbler, drawn = Scribbler(match, chance), 0
    while not match.over and len(match.turns) < 18:
        if len(match.turns) % 3:
            scribbler.play_turn()
            continue
        drawn += play_checked_turn(match, scribbler, chance, level, seed, taking_over=0.3)
    assert drawn


@pytest.mark.parametrize("level", Level)
def test_the_move_depends_on_the_seed_and_the_position_alone(level):
    match = random_match(3, options=Mode.LAND.options(2), turns=6)
    match.roll(5)
    first = choose(match, level, 7)
    assert choose(match, level, 7) == first
    assert choose(Match.replay(match.record()), level, 7) == first


def test_seeds_of_any_size_vary_the_move():
    match = new_match(2, Mode.QUICK.options(2))
    match.roll(4)
    assert len({tuple(choose(match, Level.EASY, seed)) for seed in (0, -1, 10**30)}) == 3


def test_there_is_nothing_to_draw_before_the_roll():
    assert choose(new_match(), Level.MASTER) == []


@pytest.mark.parametrize("scoring", ScoringRule)
@pytest.mark.parametrize("level", [Level.BEGINNER, Level.MASTER])
def test_a_game_with_no_round_limit_ends(level, scoring):
    match, chance = new_match(2, Options((4500, 3500), 0, scoring, ties=True)), random.Random(1)
    while not match.over:
        assert match.round < 40
        match.roll(chance.randint(1, 6))
        match.draw(*choose(match, level))
        match.end_turn()
    assert match.sheet.shapes


@pytest.mark.parametrize(("roll", "points"), [(1, 0), (2, 0), (3, 2), (4, 5), (5, 9), (6, 14)])
def test_the_baseline_closes_the_largest_ring_there_is(roll, points):
    match = new_match(2, Mode.LAND.options(2))
    match.roll(roll)
    match.draw(*choose_plainly(match))
    assert match.scores == [points, 0]


@pytest.mark.parametrize(("roll", "dots"), [(1, 0), (2, 0), (3, 3), (4, 4), (5, 5), (6, 5)])
def test_the_novice_draws_one_small_ring_or_nothing(roll, dots):
    match = new_match(2, Mode.QUICK.options(2))
    match.roll(roll)
    match.draw(*choose_naively(match))
    assert (match.scores[0], len(match.sheet.lines)) == (dots, dots)


def test_medium_overlooks_short_rival_paths_only_on_a_littered_sheet():
    def shortest(match):
        prospects = Position(match, STYLES[Level.MEDIUM]).prospects(1 - match.seat)
        return min(len(each.path.lines) for each in prospects)

    assert (shortest(random_match(3)), shortest(full_sheet(2))) == (1, 3)


def test_the_package_alone_does_not_load_numpy():
    script = "import sys, game.computer, scenes.cli; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True)
