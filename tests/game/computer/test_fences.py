"""Fences on the Quick sheet. Red is to play."""

import random
from dataclasses import replace
from itertools import chain, pairwise, product

import numpy as np
import pytest

from game.computer.array_geometry import as_points
from game.computer.fences.evaluation import can_be_fenced
from game.computer.fences.finder import Fences
from game.computer.fences.race import AMPLE, Stakes, fenced_chance, open_chance
from game.computer.ground import FreeGround
from game.computer.player import advise, choose
from game.computer.sheet_arrays import SheetArrays
from game.dice import FACES
from game.geometry import edges
from game.open_paths import open_paths
from game.options import A6, DiceRule, Mode, Options, ScoringRule
from game.players import Level
from game.review.critic import miss_of
from tests.game.computer.test_player import play_checked_turn
from tests.games import Scribbler, after_sixes, new_match, polygon

QUICK = Mode.QUICK.options(2)
FENCE = list(
    edges(
        [(200 + 1170 * step, 200) for step in range(6)]
        + [(7220, 200 + 970 * step) for step in range(5)]
        + [(7220 - 1170 * step, 5050) for step in range(6)]
        + [(200, 5050 - 970 * step) for step in range(5)]
    )
)
"""22 lines along the edge."""
HEXAGONS = [polygon((x, y), 6, 820) for y in (1500, 3700) for x in (1600, 3700, 5800)]


def position(red, blue, roll, rounds=10):
    """Each list has the strokes of one player's turns, drawn on sixes."""
    return after_sixes(replace(QUICK, rounds=rounds), chain(*zip(red, blue, strict=True)), roll)


def in_turns(strokes, turns):
    return [strokes[6 * turn : 6 * turn + 6] for turn in range(turns)]


def rings(count, turns):
    return HEXAGONS[:count] + [[]] * (turns - count)


def fences_of(match, seat):
    longest = max(open_paths(match.sheet, seat), key=lambda path: len(path.lines))
    return Fences(SheetArrays(match.sheet, match.options)).finishing(longest)


def test_master_starts_along_the_edge_where_a_hint_closes_a_ring():
    match = position([], [], 5)
    assert advise(match)[0][0] == advise(match)[-1][1]
    match.draw(*choose(match, Level.MASTER))
    assert (len(match.sheet.lines), match.scores) == (5, [0, 0])
    assert all(min(x, y, A6[0] - x, A6[1] - y) < 400 for x, y in match.sheet.dots)


def test_under_shared_dice_it_starts_no_fence():
    match = new_match(2, replace(QUICK, dice=DiceRule.SHARED))
    match.roll(5)
    match.draw(*choose(match, Level.MASTER))
    assert match.scores == [5, 0]


@pytest.mark.parametrize("think", [advise, lambda match: choose(match, Level.MASTER)])
def test_a_leader_closes_the_fence_and_leaves_no_room(think):
    match = position(in_turns(FENCE[:20], 4), rings(3, 4), 2)
    match.draw(*think(match))
    match.end_turn()
    match.roll(6)
    assert match.scores == [22, 18]
    assert choose(match, Level.MASTER) == []


def test_whoever_trails_keeps_the_fence_open_and_scores_inside_it():
    match = position(in_turns(FENCE[:21], 5), rings(5, 5), 4)
    match.draw(*choose(match, Level.MASTER))
    assert 0 < match.scores[0] <= 4
    assert min(fence.cost for fence in fences_of(match, 0)) == 1


def test_spare_lines_score_inside_the_fence_before_it_closes():
    match = position(in_turns(FENCE[:21], 4), rings(4, 4), 6, rounds=5)
    match.draw(*choose(match, Level.MASTER))
    assert match.scores == [27, 24]


def test_it_builds_on_a_path_whose_ends_no_bow_can_join():
    match = position(in_turns(FENCE[:11], 2), rings(2, 2), 5)
    match.draw(*choose(match, Level.MASTER))
    assert [len(path.lines) for path in open_paths(match.sheet, 0)] == [16]


def test_it_stands_in_the_way_of_a_rivals_fence():
    def lines_to_seal(strokes):
        with match.trying(strokes):
            return min((each.cost for each in fences_of(match, 1) if not each.room), default=99)

    match = position(rings(2, 3), in_turns(FENCE[:14], 3), 5)
    assert lines_to_seal([]) <= 8
    assert lines_to_seal(choose(match, Level.MASTER)) >= 11


def test_each_fence_closes_live_at_its_cost_for_its_points():
    in_the_way = [[], polygon((3000, 4400), 4, 850)]
    match = position(in_turns(FENCE[:11], 2), in_the_way, 6)
    fences = fences_of(match, 0)
    assert len(fences) > 8
    for fence in fences:
        with match.pencilling(0, fence.closing.strokes(), 99) as outcomes:
            assert sum(outcome.cost for outcome in outcomes) == fence.cost
            assert outcomes[-1].shape.points == fence.points


def test_only_lines_away_from_the_edge_are_weak():
    inland = list(pairwise((1500 + 1000 * step, 2600) for step in range(5)))
    for strokes, weak in (FENCE[:4], False), (inland, True):
        fences = fences_of(position([strokes], [[]], 6), 0)
        assert (min(fence.weakness for fence in fences) >= 2) == weak


def test_the_sweeps_round_a_ring_add_up_to_its_free_ground():
    match = position([HEXAGONS[0]], [[]], 1)
    ground = FreeGround(SheetArrays(match.sheet, match.options))
    ring = as_points([*(start for start, _ in FENCE), FENCE[0][0]])
    assert ground.swept(ring[:-1], ring[1:]).sum() == pytest.approx(ground.area, rel=0.04)
    assert ground.swept(ring[1:], ring[:-1]).sum() == pytest.approx(-ground.area, rel=0.04)


@pytest.mark.parametrize("lead", range(-7, 8))
def test_the_last_round_is_counted_out_exactly(lead):
    scoring = [roll * (roll >= 3) for roll in FACES]
    leads = np.array([lead + own - other for own, other in product(scoring, scoring)])
    wins = np.mean((leads > 0) + (leads == 0) / 2)
    assert open_chance(lead, 2, AMPLE, to_move=True) == pytest.approx(wins + 0.004 * lead)


def test_a_fence_is_worth_most_when_it_is_near_safe_and_tight():
    def chance(short=6, room=0, hazard=0.0):
        return fenced_chance(0, 9, short, Stakes(20, room, hazard), to_move=False)

    assert chance() > open_chance(0, 9, AMPLE, to_move=False) + 0.15
    assert chance() > max(chance(short=12), chance(room=20), chance(hazard=0.2)) + 0.05


def test_a_review_does_not_take_a_fence_for_wasted_lines():
    match = position([FENCE[:6]], [[]], 5)
    assert miss_of(match, FENCE[6:11]) is None
    assert miss_of(match, [])


def test_only_two_players_on_a_small_sheet_fence():
    assert can_be_fenced(new_match(2, QUICK))
    others = [
        replace(QUICK, rounds=0),
        replace(QUICK, scoring=ScoringRule.LAND),
        Mode.QUICK.options(3),
    ]
    assert not any(can_be_fenced(new_match(2, options)) for options in others)
    assert not can_be_fenced(new_match(3, QUICK))


@pytest.mark.parametrize("seed", range(8))
def test_no_stroke_of_a_siege_is_illegal_and_thinking_leaves_no_trace(seed):
    chance = random.Random(seed)
    options = Options(
        sheet=[A6, A6[::-1], (3000, 3000), (3000, 9000)][seed % 4],
        rounds=chance.choice([5, 8, 999]),
        scoring=chance.choice([ScoringRule.DOTS, ScoringRule.CAPTURES]),
        dice=chance.choice(list(DiceRule)),
        ties=chance.random() < 0.5,
    )
    match = new_match(2, options)
    scribbler = Scribbler(match, chance)
    while not match.over and match.round <= 8:
        if match.seat and chance.random() < 0.7:
            scribbler.play_turn()
        else:
            play_checked_turn(match, scribbler, chance, Level.MASTER, seed, taking_over=0.2)
    assert match.sheet.shapes
