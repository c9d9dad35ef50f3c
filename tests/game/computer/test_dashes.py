"""Rings that master lays out in pieces. Red is to play, and Blue has just played."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from game.computer.claims.race import Race, totals
from game.computer.levels import STYLES, Weights
from game.computer.player import advise, chance_for, choose
from game.computer.search import Search
from game.dice import FACES
from game.open_paths import open_paths
from game.options import Mode
from game.players import Level
from tests.games import after_sixes, new_match, polygon

LAND = Mode.LAND.options(2)
RING = polygon((7000, 5200), 18, 1190)
PIECES = RING[:5], RING[6:11], RING[12:17]
"""All of the ring but three gates."""


def after(*turns, roll, options=LAND):
    return after_sixes(options, turns, roll)


def laid_by(seat):
    return [turn for piece in PIECES for turn in ((piece, []), ([], piece))[seat]]


def layouts_of(match):
    return Search(match, STYLES[Level.MASTER], chance_for(match, 0)).evaluation.layouts


def test_left_alone_it_keeps_its_pieces_short_and_joins_them_in_one_roll():
    match, longest = new_match(2, LAND), 0
    while not (match.scores[0] or match.over):
        longest = max((len(path.lines) for path in open_paths(match.sheet, 0)), default=0)
        match.roll(4)
        match.draw(*choose(match, Level.MASTER))
        match.end_turn()
        match.roll(1)
        match.end_turn()
    ring = match.sheet.shapes[-1].ring
    assert len(ring) >= 12
    assert longest <= len(ring) / 2


def test_a_hint_starts_no_dashed_ring_but_finishes_one():
    match = after(roll=5)
    match.draw(*advise(match))
    assert len(open_paths(match.sheet, 0)) <= 1
    match = after(*laid_by(0), roll=3)
    match.draw(*advise(match))
    assert match.scores[0] > 140


def test_each_ring_costs_and_scores_what_it_says():
    cut = [((7000, 1300), (7100, 2300))]
    match = after(PIECES[0], polygon((7000, 5200), 5), PIECES[2], cut, roll=2)
    rings = layouts_of(match).rings(0)
    assert max(len(ring.pieces) for ring in rings) > 1
    for ring in rings:
        cost = ring.cost(match.options)
        with match.pencilling(0, ring.closing(match.options), cost) as outcomes:
            assert sum(outcome.cost for outcome in outcomes) == cost
            assert outcomes[-1].shape.points == pytest.approx(ring.points, abs=1)


def test_it_sees_a_rivals_dashed_ring_and_makes_it_dearer():
    match = after(*laid_by(1), roll=4)
    before, _worth = layouts_of(match).best(1)
    assert (before.cost(match.options), len(before.pieces)) == (3, 3)
    match.draw(*choose(match, Level.MASTER))
    match.end_turn()
    match.roll(3)
    match.draw(*choose(match, Level.MASTER))
    assert match.scores[1] < 70


def test_stray_lines_of_a_rival_are_not_taken_for_a_plan():
    assert (
        layouts_of(after([], [RING[0], RING[5], RING[10]], [], [RING[14]], roll=1)).rings(1) == []
    )


def test_of_a_path_that_is_cut_for_good_it_uses_one_part_only():
    cutter = polygon(RING[3][0], 3, 1000)
    match = after(PIECES[0], [], PIECES[1], cutter, PIECES[2], [], roll=1)
    parts = [set(path.lines) for path in open_paths(match.sheet, 0)]
    assert len(parts) == 4
    rings = layouts_of(match).rings(0)
    assert rings
    for ring in rings:
        with match.pencilling(0, ring.closing(match.options), 30) as outcomes:
            assert outcomes[-1].shape.live


@pytest.mark.parametrize("even", [False, True])
def test_the_totals_of_three_rolls_are_those_of_every_order(even):
    left = (2, 5) if even else tuple(FACES)
    orders = [each for each in product(left, left, FACES) if not (even and each[0] == each[1])]
    counts = np.bincount([sum(each) for each in orders], minlength=19)
    assert totals(left, 3, even=even) == pytest.approx(counts / len(orders))


def test_a_leader_prefers_a_smaller_ring_than_whoever_trails():
    race = Race(after(roll=1, options=replace(LAND, rounds=8)), Weights(), seat=0, room=600)
    costs = np.arange(8.0, 27)
    best = [race.worths(lead, costs, 0.4 * costs**2, 0 * costs).argmax() for lead in (20, -80)]
    assert best[0] + 3 < best[1]
