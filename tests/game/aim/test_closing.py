from itertools import pairwise

from game.aim.closing import closing_after, find_closings
from game.aim.cursor import Cursor
from game.aim.plan import SlicedSearch, plan_path
from tests.games import random_match

BEND = [((3000, 3000), (4000, 3000)), ((4000, 3000), (4500, 3850))]


def closings(match):
    return SlicedSearch(find_closings(match)).run()


def test_the_richest_and_the_quickest_way_are_offered_from_both_ends(position):
    found = closings(position(5, red=BEND))
    assert {(way.cost, way.points) for way in found} == {(5, 7), (2, 4)}
    assert {way.start for way in found} == {(3000, 3000), (4500, 3850)}


def test_nothing_is_offered_that_the_roll_cannot_close(position):
    assert closings(position(1, red=BEND)) == []


def test_a_path_that_would_close_dead_is_not_offered(position):
    assert closings(position(red=BEND[:1], blue=[((3500, 2500), (3500, 3500))])) == []


def test_every_way_closes_live_for_the_points_that_it_promises():
    tried = 0
    for seed in range(15):
        match = random_match(seed, turns=9)
        match.roll(2 + seed % 5)
        for way in closings(match):
            outcomes = match.draw(*pairwise(way.path))
            assert outcomes[-1].shape.live
            assert outcomes[-1].shape.points == way.points
            match.undo()
            tried += 1
    assert tried > 20


def test_a_line_that_leaves_one_more_to_close_says_so(position):
    match = position(2, red=BEND)
    then = closing_after(match, plan_path(match, [(4500, 3850), (3400, 3950)]), [])
    assert (then.cost, then.points) == (1, 4)


def test_confirming_again_and_again_draws_the_richest_ring(position):
    match = position(5)
    cursor = Cursor(match)
    assert cursor.put_down() is None
    while match.lines_left:
        plan = cursor.plan(closings(match))
        match.draw(*plan.strokes)
        cursor.carry_on(plan)
    assert match.scores == [5, 0]
    assert cursor.anchor is None


def test_the_cursor_jumps_between_own_dots_and_beaten_lines(position):
    match = position(red=BEND[:1], blue=[((3500, 2500), (3500, 3500))])
    cursor, visited = Cursor(match), set()
    for _ in range(3):
        cursor.jump(1, [])
        visited.add(cursor.at)
    assert visited == {(3000, 3000), (4000, 3000), (3500, 3000)}
    cursor.at = 3500, 3000
    assert cursor.plan([]).outcomes[0].strength == 3
