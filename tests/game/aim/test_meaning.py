"""A gesture draws what it shows, wherever it is made and however large a finger is on the sheet."""

import math
import random
from itertools import pairwise

import pytest

from game.aim.closing import find_closings, leaves_narrow_gap
from game.aim.plan import SlicedSearch, plan_path
from game.options import LONGEST, SHORTEST, THUMB
from game.rules import Reason
from game.vectors import heading, intersection, mix, polar, whole
from tests.fingers import circle, dragged
from tests.games import polygon

ACROSS = (4500, 5000), (5500, 5000)


def any_line(rng):
    a = whole((rng.uniform(4500, 6500), rng.uniform(4500, 5500)))
    return a, whole(polar(a, rng.uniform(0, math.tau), rng.uniform(SHORTEST + 2, LONGEST - 2)))


def by_hand(rng, *corners):
    """A drag that misses each corner a little, and shakes on the way."""

    def near(point, within):
        return polar(point, rng.uniform(0, math.tau), rng.uniform(0, within))

    corners, steps = [near(corner, 120) for corner in corners], rng.randint(3, 14)
    legs = [mix(a, b, step / steps) for a, b in pairwise(corners) for step in range(steps)]
    return [near(point, 30) for point in (*legs, corners[-1])]


def any_reach(rng):
    """From that of the largest window to that of the smallest."""
    return rng.uniform(230, 380)


@pytest.mark.parametrize("scoring", ["dots", "land"])
def test_a_drag_from_end_to_end_through_a_closing_spot_closes_the_ring(position, scoring):
    for seed in range(100):
        rng = random.Random(seed)
        line = any_line(rng) if seed > 20 else ((4000, 1500), (4850, 1500))
        match = position(rng.randint(2, 6), red=[line], scoring=scoring)
        closings = SlicedSearch(find_closings(match)).run()
        for way in closings:
            path = by_hand(rng, way.start, way.spot, way.path[-1])
            plan = dragged(match, *path, reach=any_reach(rng), closings=closings)
            assert plan.shape, seed
            if math.dist(way.spot, way.path[-1]) <= LONGEST:
                assert len(plan.shape.ring) == 3, seed
                assert math.dist(plan.strokes[0][1], way.spot) < 0.4 * THUMB, seed


def test_a_drag_along_an_own_line_still_reinforces_it(position):
    for seed in range(100):
        rng = random.Random(seed)
        line = any_line(rng)
        plan = dragged(position(red=[line]), *by_hand(rng, *line), reach=any_reach(rng))
        assert [outcome.reinforces for outcome in plan.outcomes] == [True], seed


def slash(rng, line):
    """A drag of up to five thumbs across the line, and the point at which it crosses."""
    at = mix(*line, rng.uniform(0.3, 0.7))
    angle = heading(*line) + rng.choice((1, -1)) * rng.uniform(0.9, math.pi - 0.9)
    begin, end = polar(at, angle, -rng.uniform(450, 3000)), polar(at, angle, rng.uniform(350, 2000))
    return by_hand(rng, begin, end), at


@pytest.mark.parametrize("scoring", ["dots", "land"])
def test_a_slash_of_any_length_draws_the_cut_and_nothing_else(position, scoring):
    for seed in range(200):
        rng = random.Random(seed)
        line = any_line(rng)
        match = position(rng.randint(2, 6), blue=[line], scoring=scoring)
        path, at = slash(rng, line)
        plan = dragged(match, *path, reach=any_reach(rng))
        assert [len(outcome.crossings) for outcome in plan.outcomes] == [1], seed
        assert plan.refusal is None
        assert math.dist(intersection(*plan.strokes[0], *line), at) < 0.4 * THUMB, seed


def test_a_slash_that_cannot_be_paid_for_draws_nothing_and_says_why(position):
    for seed in range(100):
        rng = random.Random(seed)
        line, roll = any_line(rng), rng.randint(1, 3)
        plan = dragged(position(roll, blue=[line] * roll), *slash(rng, line)[0])
        assert not plan.outcomes, seed
        assert (plan.refusal.reason, plan.refusal.cost) == (Reason.NOT_ENOUGH_LINES, roll + 1)


@pytest.mark.parametrize(("begin", "end", "first"), [(2000, 8000, 5000), (8000, 2000, 5450)])
def test_a_slash_across_two_lines_cuts_only_the_first(position, begin, end, first):
    match = position(blue=[ACROSS, ((4500, 5450), (5500, 5450))])
    (outcome,) = dragged(match, (5000, begin), (5000, end)).outcomes
    assert [line.a[1] for line in outcome.crossings] == [first]


def test_a_slash_near_the_edge_or_the_end_of_a_line_is_moved_until_it_is_legal(position):
    match = position(blue=[((4500, 450), (5500, 450))])
    (outcome,) = dragged(match, (4540, 3500), (4540, 100)).outcomes
    assert outcome.crossings


def test_a_drag_from_an_own_dot_along_a_bend_or_into_a_ring_is_still_a_chain(position):
    match = position(red=[((4000, 2500), (5000, 2500))], blue=[ACROSS])
    assert len(dragged(match, (5000, 2500), (5000, 6500)).outcomes) > 2
    bend = circle((3000, 5000), 2000, begin=-0.9, sweep=2.2)
    assert len(dragged(position(blue=[ACROSS]), *bend).outcomes) > 2
    ring = position(blue=polygon((5000, 6000), 4, 1000, 0.3))
    assert len(dragged(ring, (5000, 2000), (5000, 8000)).outcomes) > 1


def test_going_back_to_the_start_forgets_the_spot_that_was_visited(position):
    match = position(2, red=[ACROSS])
    closings = SlicedSearch(find_closings(match)).run()
    start, spot, end = closings[0].path
    (outcome,) = dragged(match, start, spot, start, end, closings=closings).outcomes
    assert outcome.reinforces


@pytest.mark.parametrize("scoring", ["dots", "land"])
def test_a_trace_that_falls_short_is_flagged_just_when_its_gap_is_too_short(position, scoring):
    flagged = 0
    for seed in range(200):
        rng = random.Random(seed)
        match = position(rng.randint(2, 6), scoring=scoring)
        radius = (match.lines_left + rng.uniform(0.4, 1.3)) * THUMB / math.tau
        sweep = math.tau - rng.uniform(0.8, 1.3) * THUMB / radius
        path = circle((5000, 5000), radius, rng.uniform(0, math.tau), sweep)
        plan = dragged(match, *path, reach=any_reach(rng))
        if len(plan.outcomes) > 1 and not plan.shape:
            narrow = leaves_narrow_gap(match, plan)
            match.draw(*plan.strokes)
            refusal = plan_path(match, (plan.strokes[-1][1], plan.strokes[0][0])).refusal
            assert narrow == bool(refusal and refusal.reason is Reason.TOO_SHORT), seed
            flagged += narrow
    assert flagged > 10


def test_the_end_of_another_path_makes_no_gap(position):
    match = position(red=[ACROSS])
    assert not leaves_narrow_gap(match, plan_path(match, [(5500, 6500), (5500, 5500)]))
    assert leaves_narrow_gap(match, plan_path(match, [(5500, 5000), (4700, 5500)]))
