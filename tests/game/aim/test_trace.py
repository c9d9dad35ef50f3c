import math
import random
from itertools import pairwise

import pytest

from game.aim.drag import Drag
from game.aim.plan import Plan
from game.options import THUMB
from game.vectors import distance_to
from tests.fingers import circle, dragged, sloppy_loop
from tests.games import polygon, random_match

MIDDLE = 5000, 5000


def stray(ring, path):
    return max(min(distance_to(dot, a, b) for a, b in pairwise(path)) for dot in ring)


@pytest.mark.parametrize("scoring", ["dots", "land"])
@pytest.mark.parametrize("spare", [False, True], ids=["exact roll", "roll of 6"])
def test_sloppy_loops_close_live_near_what_was_traced(position, scoring, spare):
    matches = {roll: position(roll, scoring=scoring) for roll in range(3, 7)}
    closed = 0
    for seed in range(500):
        lines = 3 + seed // 2 % 4
        match, path = matches[6 if spare else lines], sloppy_loop(seed, lines, MIDDLE)
        plan = dragged(match, *path)
        match.draw(*plan.strokes)
        shapes = match.sheet.shapes
        closed += bool(shapes) and shapes[0].live and stray(shapes[0].ring, path) < THUMB / 2
        if plan.strokes:
            match.undo()
    assert closed >= 475


@pytest.mark.parametrize("corners", [3, 4, 5, 6])
def test_a_traced_polygon_keeps_its_corners(position, corners):
    ring = [start for start, _ in polygon(MIDDLE, corners, 1050, 0.3)]
    fitted = dragged(position(), *ring, ring[0]).shape.ring
    assert len(fitted) == corners
    assert all(min(math.dist(dot, corner) for corner in ring) < 220 for dot in fitted)


def test_a_loop_a_little_too_large_for_the_roll_shrinks_to_what_it_pays_for(position):
    plan = dragged(position(4), *circle(MIDDLE, 950))
    assert (plan.cost, plan.shape.points) == (4, 4)


def test_land_grab_stretches_a_ring_to_nearly_the_most_it_can_hold(position):
    # A regular hexagon with sides of 1200 holds 14.96 squares.
    assert dragged(position(scoring="land"), *circle(MIDDLE, 950)).shape.points == 14


def test_a_ring_moves_off_the_edge_and_off_a_neighbour(position):
    match = position(5, blue=polygon((2500, 1000), 4, angle=math.pi / 4))
    assert dragged(match, *circle((1150, 900), 800, begin=2)).shape.points == 5


def test_a_ring_that_cannot_fit_draws_no_part_of_itself(position):
    plan = dragged(position(blue=polygon(MIDDLE, 6)), *circle((5300, 5000), 900))
    assert plan.refusal
    assert not plan.outcomes


def test_an_open_trace_is_a_chain_that_keeps_its_corner(position):
    plan = dragged(position(), (2000, 2000), (4000, 2000), (4000, 3000))
    ends = [end for _, end in plan.strokes]
    wanted = (3000, 2000), (4000, 2000), (4000, 3000)
    assert all(math.dist(a, b) < 200 for a, b in zip(ends, wanted, strict=True))


def test_a_chain_lasts_as_long_as_the_roll(position):
    assert dragged(position(2), (2000, 2000), (8000, 2000)).cost == 2


def test_going_back_shortens_a_chain_and_then_cancels_it(position):
    out = (2000, 2000), (6000, 2000)
    assert dragged(position(), *out).cost == 4
    assert dragged(position(), *out, (5800, 2120), (4050, 2100)).cost == 2
    assert dragged(position(), *out, (5800, 2120), (2100, 2100)) == Plan()


@pytest.mark.parametrize("overshoot", [-200, 0, 400])
def test_a_trace_from_an_own_path_back_to_it_closes_it(position, overshoot):
    path = [((3000, 3000), (4000, 2600)), ((4000, 2600), (5000, 3000))]
    plan = dragged(
        position(4, red=path),
        (5050, 3050),
        (5200, 4000),
        (4000, 4600),
        (2850, 4000),
        (2950, 3000 - overshoot),
    )
    assert (plan.cost, plan.shape.points) == (4, 6)


def test_a_trace_may_start_by_going_over_the_path_that_it_closes(position):
    path = [((3000, 3000), (4000, 3000)), ((4000, 3000), (4000, 4000))]
    plan = dragged(
        position(2, red=path), (3000, 3000), (4000, 3050), (4050, 4000), (3000, 4000), (3000, 3050)
    )
    assert (plan.cost, plan.shape.points) == (2, 4)


@pytest.mark.parametrize("seed", range(12))
def test_no_preview_is_ever_illegal_or_changes_the_match(seed):
    match, rng = random_match(seed, 3, turns=6 + 2 * seed), random.Random(seed)
    match.roll(rng.randint(3, 6))
    before, previews = match.record(), 0
    for _ in range(6):
        middle = [rng.uniform(0, side) for side in match.options.sheet]
        path = sloppy_loop(rng.randrange(999), rng.randint(3, 7), middle)
        drag = Drag(match, path[0], 300)
        for point in path[1::3]:
            drag.move(point)
            if strokes := drag.think(steps=5).strokes:
                previews += 1
                match.draw(*strokes)
                match.undo()
    assert previews
    assert match.record() == before
