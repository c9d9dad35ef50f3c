"""A ring that is too large for the roll: traced once, kept in pencil, and inked turn by turn."""

import json
import math
import random
from itertools import pairwise

import pytest

from game.aim.closing import find_closings
from game.aim.compass import compass_trace, first_far_side, fit_compass
from game.aim.plan import SlicedSearch
from game.aim.sketch import find_pencil, next_stretch
from game.director import Director
from game.match import IllegalMoveError, Match, OutOfTurnError
from game.options import A4, LONGEST, THUMB, Options
from game.record import Sketch
from game.sketchbook import sketch_of
from game.storage.codec import dumps, loads
from game.vectors import distance_to, mix, whole
from tests.fingers import circle, dragged, sloppy_loop
from tests.games import across, new_match, polygon, triangle_across

MIDDLE = 7400, 5200
LOOP = circle(MIDDLE, 2300)


def start(roll=4, scoring="land", rounds=99):
    director = Director(new_match(2, Options(A4, rounds, scoring)), lambda: 6)
    director.roll(roll)
    return director


def ink(director, plan):
    director.draw(*plan.strokes, sketch=plan.sketch.ring if plan.sketch else ())
    return plan


def sketched(roll=4, **options):
    director = start(roll, **options)
    return director, ink(director, dragged(director.match, *LOOP)).sketch


def pencil(director):
    return SlicedSearch(find_pencil(director.match, 0)).run()


def tap(director):
    return ink(director, next_stretch(director.match, pencil(director)))


def next_turn(director, roll, *rivals):
    """Blue draws these strokes, a turn for each, and Red rolls."""
    for strokes in [[stroke] for stroke in rivals] or [[]]:
        director.end_turn()
        director.roll(6)
        director.draw(*strokes)
        director.end_turn()
        director.roll(roll)


@pytest.mark.parametrize("scoring", ["land", "dots"])
def test_a_greedy_loop_is_inked_as_traced_for_the_cost_and_the_points_first_shown(scoring):
    for seed in range(60):
        rng = random.Random(seed)
        roll = rng.randint(1, 6)
        director = start(roll, scoring)
        loop = sloppy_loop(seed, rng.uniform(1.9 * max(roll, 3), 26), MIDDLE)
        plan = ink(director, dragged(director.match, *loop, reach=rng.uniform(230, 380)))
        assert (plan.cost, plan.refusal, plan.shape) == (roll, None, None), seed
        assert math.dist(plan.strokes[0][0], loop[0]) < 1.5 * THUMB, seed
        for corner in plan.sketch.ring:
            assert min(distance_to(corner, *side) for side in pairwise(loop)) < 0.6 * THUMB, seed
        spent = 0
        while pencil(director):
            next_turn(director, rng.randint(1, 6))
            spent += tap(director).cost
        assert (spent, director.match.scores[0]) == (plan.sketch.cost, plan.sketch.points), seed


@pytest.mark.parametrize("roll", [3, 4, 5, 6])
def test_a_loop_that_the_roll_can_nearly_pay_for_is_a_ring_now(roll):
    match, radius = start(roll).match, roll * LONGEST / math.tau
    assert dragged(match, *circle(MIDDLE, radius * 1.2)).shape
    assert dragged(match, *circle(MIDDLE, radius * 1.45)).sketch


def test_a_wide_way_round_to_the_other_end_of_a_path_is_a_sketch_too():
    director, ring = start(3), polygon(MIDDLE, 12, 1150)
    director.draw(*ring[:3])
    next_turn(director, 2)
    plan = dragged(director.match, *(a for a, _ in ring[3:]), ring[0][0])
    assert (plan.cost, plan.sketch.cost) == (2, 7)
    assert set(plan.sketch.inked) >= set(director.match.sheet.dots)


def test_on_the_last_turn_even_a_long_thin_loop_is_the_best_ring_that_the_roll_pays_for():
    oval = [(x, MIDDLE[1] + (y - MIDDLE[1]) * 0.4) for x, y in circle(MIDDLE, 4000)]
    for loop in LOOP, oval:
        plan = dragged(start(6, rounds=1).match, *loop)
        assert (plan.cost, plan.shape.points, plan.sketch) == (6, 14, None)


def test_on_the_last_turn_a_tap_closes_what_is_inked():
    director, sketch = sketched(6, rounds=2)
    next_turn(director, 5)
    closings = SlicedSearch(find_closings(director.match)).run()
    plan = next_stretch(director.match, pencil(director), closings)
    assert plan.cost == 5 < sketch.cost
    assert plan.shape.points == max(way.points for way in closings)


def test_on_the_last_turn_a_tap_wins_a_line_back_if_the_ring_then_pays_more():
    director, sketch = sketched(6, rounds=2)
    next_turn(director, 6, across(*sketch.inked[2:4]))
    closings = SlicedSearch(find_closings(director.match)).run()
    plan = next_stretch(director.match, pencil(director), closings)
    assert set(plan.strokes[0]) == set(sketch.inked[2:4])
    assert plan.shape.points > max(way.points for way in closings)


def test_it_bends_round_new_ink_and_still_pays_what_it_then_says():
    bent = 0
    for seed in range(40):
        rng = random.Random(seed)
        director, sketch = sketched()
        side = rng.choice(list(pairwise(sketch.path))[1:-1])
        next_turn(director, 6, across(*side, rng.uniform(0, math.pi)))
        stake = pencil(director).stake
        assert stake.points > 0.8 * sketch.points, seed
        bent += stake.cost == len(stake.strokes)
        spent = tap(director).cost
        while pencil(director):
            next_turn(director, 6)
            spent += tap(director).cost
        assert (spent, director.match.scores[0]) == (stake.cost, stake.points), seed
    assert bent == 40


@pytest.mark.parametrize("corners", [4, 5, 6])
@pytest.mark.parametrize("place", [3, 5, 7])
def test_it_bends_round_a_whole_shape_that_lands_on_it(corners, place):
    director, sketch = sketched(2)
    next_turn(director, 6, *polygon(sketch.path[place], corners, 1170))
    assert pencil(director).stake.points > 0.6 * sketch.points


def test_it_follows_lines_that_are_drawn_by_hand_at_either_end():
    director, sketch = sketched()
    next_turn(director, 2)
    ends = [(end, whole(mix(corner, MIDDLE, 0.1))) for end, corner in _ends_of(sketch.path)]
    director.draw(*ends)
    stake = pencil(director).stake
    assert (stake.path[0], stake.path[-1]) == (ends[0][1], ends[1][1])
    assert stake.cost <= sketch.cost - 1
    assert stake.points > 0.85 * sketch.points


def _ends_of(path):
    return (path[0], path[1]), (path[-1], path[-2])


def test_a_beaten_line_is_won_back_first_and_the_ring_never_closes_dead():
    director, sketch = sketched()
    beaten = sketch.inked[1:3]
    next_turn(director, 1, across(*beaten))
    assert (pencil(director).stake.repairs, pencil(director).stake.cost) == (
        (beaten,),
        sketch.cost + 2,
    )
    for _line in range(sketch.cost - 1):
        assert tap(director).cost == 1
        next_turn(director, 1)
    assert next_stretch(director.match, pencil(director)).refusal.cost == 2
    next_turn(director, 3)
    assert tap(director).strokes[0] == beaten
    assert director.match.scores[0] == sketch.points


def test_it_says_when_it_is_cut_for_good():
    director, sketch = sketched()
    next_turn(director, 6, *triangle_across(*sketch.inked[1:3]))
    assert director.match.sheet.shapes
    assert pencil(director)[2:] == (None, True)
    assert not next_stretch(director.match, pencil(director)).outcomes


def test_it_says_when_it_is_blocked():
    director, _ = sketched()
    next_turn(director, 6, *polygon(MIDDLE, 16, 1190))
    assert pencil(director)[2:] == (None, False)


def test_undo_and_redo_keep_the_pencil_in_step_with_the_ink():
    director, first = sketched()
    match = director.match
    director.undo()
    assert (match.sheet.lines, sketch_of(match, 0)) == ([], first.ring)
    assert pencil(director).stake.cost == first.cost + 4
    director.redo()

    next_turn(director, 2)
    second = ink(director, dragged(match, *circle((2500, 2500), 1800))).sketch
    director.rub_out()
    rings = [sketch_of(match, 0)]
    for step in director.undo, director.undo, director.redo, director.redo:
        step()
        rings.append(sketch_of(match, 0))
    assert rings == [(), second.ring, first.ring, second.ring, ()]
    assert not director.can_redo
    with pytest.raises(OutOfTurnError):
        director.rub_out()


def test_undoing_the_ring_brings_its_sketch_back():
    director, _ = sketched(6)
    next_turn(director, 6)
    tap(director)
    next_turn(director, 6)
    assert tap(director).shape
    assert pencil(director) is None
    director.undo()
    assert pencil(director).stake


def test_a_refused_stretch_changes_no_sketch():
    director, sketch = sketched()
    with pytest.raises(IllegalMoveError):
        director.draw(sketch.strokes[0], sketch=((1, 1), (2, 2), (3, 3)))
    assert director.match.sketches == (Sketch(0, sketch.ring),)


def test_a_sketch_is_saved_outside_the_rules():
    director, sketch = sketched()
    text = dumps(director.match.record())
    assert Match.replay(loads(text)).sketches == (Sketch(0, sketch.ring),)
    assert "sketch" not in json.dumps(json.loads(text)["rules"])


@pytest.mark.parametrize(
    "damaged",
    [
        7,
        [None],
        [{"seat": 2, "ring": [[1, 1]] * 3}],
        [{"seat": 0, "ring": [[1, 1]] * 2}],
        [{"seat": 0, "ring": [[1, 1]] * 121}],
        [{"seat": 0, "ring": [[1, 1], [2, 2], [3.5, 3]]}],
        [{"seat": 0, "ring": [[1, 1], [2, 2], [10**400, 3]]}],
    ],
)
def test_a_damaged_sketch_is_dropped_and_its_game_opens(damaged):
    record = sketched()[0].match.record()
    loaded = loads(json.dumps(json.loads(dumps(record)) | {"sketches": damaged}))
    assert (loaded.turns, loaded.sketches) == (record.turns, ())


def test_any_corners_from_a_file_are_safe_to_show_and_to_tap():
    for seed in range(25):
        rng = random.Random(seed)
        director, sketch = sketched()
        next_turn(director, 6, across(*sketch.path[3:5]))
        places = [*director.match.sheet.dots, *sketch.ring, (0, 0), (60000, 60000)]
        ring = tuple(rng.choices(places[: rng.randint(1, len(places))], k=rng.randint(3, 12)))
        director.match.sketches = (Sketch(0, ring),)
        plan = next_stretch(director.match, pencil(director))
        assert sum(outcome.cost for outcome in director.draw(*plan.strokes)) == plan.cost


@pytest.mark.parametrize("lines", [0, 1, 3])
def test_the_compass_goes_from_the_dot_through_the_cursor_and_closes_a_ring(lines):
    for seed in range(20):
        director = start(6)
        ring = polygon(MIDDLE, 10, 1100, random.Random(seed).uniform(0, math.tau))
        director.draw(*ring[:lines])
        next_turn(director, 2)
        match, anchor = director.match, ring[lines][0]
        far = first_far_side(match, anchor)
        trace = compass_trace(match, anchor, far)
        assert min(distance_to(far, *side) for side in pairwise(trace)) < 20
        assert math.dist(trace[0], anchor) + math.dist(trace[-1], ring[0][0]) < 1
        plan = SlicedSearch(fit_compass(match, anchor, trace)).run()
        assert plan.cost == 2
        assert plan.sketch.points > 12
