import math

import pytest

from game.aim.closing import find_closings
from game.aim.plan import Plan, SlicedSearch
from game.rules import Reason
from tests.fingers import dragged
from tests.games import polygon

LINE = (3000, 3000), (4000, 3000)


@pytest.mark.parametrize(("pulled", "drawn"), [(450, 802), (1000, 1000), (1700, 1198)])
def test_the_length_is_held_between_the_limits(position, pulled, drawn):
    plan = dragged(position(), (3000, 3000), (3000 + pulled, 3000))
    assert plan.strokes == [((3000, 3000), (3000 + drawn, 3000))]


def test_land_grab_leans_to_the_longest_line(position):
    plan = dragged(position(scoring="land"), (3000, 3000), (3500, 3000))
    assert plan.strokes == [((3000, 3000), (4198, 3000))]


def test_going_back_to_the_start_cancels(position):
    assert dragged(position(), (3000, 3000), (4100, 3000), (3100, 3150)) == Plan()


def test_a_wobbly_tap_draws_nothing(position):
    assert dragged(position(), (3000, 3000), (3200, 3100), (2850, 3150), (3250, 2900)) == Plan()


def test_a_press_near_an_own_dot_starts_there(position):
    plan = dragged(position(red=[LINE]), (4150, 3180), (4000, 4000))
    assert plan.strokes == [((4000, 3000), (4000, 4000))]


def test_a_press_on_a_rivals_line_starts_at_the_nearest_free_spot(position):
    plan = dragged(position(blue=[LINE]), (3500, 3060), (3500, 4200))
    ((start, _),) = plan.strokes
    assert start[1] >= 3200
    assert math.dist(start, (3500, 3060)) < 160


def test_taps_choose_lines_even_at_a_dot(position):
    (outcome,) = dragged(position(red=[LINE]), (3950, 3050)).outcomes
    assert (outcome.stroke, outcome.strength) == (LINE, 2)


def test_drags_choose_dots_even_on_a_line(position):
    plan = dragged(position(red=[LINE]), (3600, 3020), (4000, 4000))
    assert plan.strokes == [((4000, 3000), (4000, 4000))]


def test_the_end_snaps_to_an_own_dot_and_closes(position):
    match = position(red=[LINE, ((4000, 3000), (3500, 3850))])
    assert dragged(match, (3500, 3850), (3150, 3450)).shape.points == 3


def test_a_new_start_gives_way_to_reach_an_own_dot(position):
    plan = dragged(position(roll=1, red=[LINE]), (4000, 4450), (4020, 3050))
    assert plan.strokes == [((4000, 4198), (4000, 3000))]


def test_an_own_dot_out_of_reach_is_bridged_or_explained(position):
    path = [((3000, 3000), (3700, 2300)), ((3700, 2300), (4400, 3000))]
    assert (
        dragged(position(2, red=path), (3000, 3000), (3700, 3100), (4400, 3000)).shape.points == 4
    )
    assert (
        dragged(position(1, red=path), (3000, 3000), (4400, 3000)).refusal.reason is Reason.TOO_LONG
    )


def test_the_end_snaps_to_a_closing_spot(position):
    match = position(2, red=[LINE])
    closings = SlicedSearch(find_closings(match)).run()
    plan = dragged(match, (4000, 3000), (3620, 3800), closings=closings)
    assert plan.strokes == [((4000, 3000), (3500, 3866))]


def test_an_end_is_nudged_off_a_rivals_dot(position):
    plan = dragged(position(blue=[LINE]), (5000, 3000), (4050, 3000))
    ((_, end),) = plan.strokes
    assert 200 <= math.dist(end, (4000, 3000)) <= 260


def test_a_crossing_that_cannot_be_paid_is_refused_with_its_culprit(position):
    match = position(1, blue=[LINE])
    refusal = dragged(match, (3500, 2500), (3500, 3500)).refusal
    assert (refusal.reason, refusal.cost) == (Reason.NOT_ENOUGH_LINES, 2)
    assert refusal.culprit is match.sheet.lines[0]


def test_a_press_deep_inside_a_shape_is_refused_with_that_shape(position):
    match = position(blue=polygon((5000, 5000), 6))
    plan = dragged(match, (5000, 5000), (5800, 5000))
    assert not plan.outcomes
    assert plan.refusal.culprit is match.sheet.shapes[0]
