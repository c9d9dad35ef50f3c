import math

from game.aim.plan import SlicedSearch
from game.aim.room import can_draw, find_opening
from game.geometry import edges
from tests.games import polygon

SMALL = {"sheet": (3000, 3000)}
# It leaves only a rim too thin for any dot.
BORDER = list(
    edges(
        [(x, 300) for x in (300, 1500)]
        + [(2700, y) for y in (300, 1500)]
        + [(x, 2700) for x in (2700, 1500)]
        + [(300, y) for y in (2700, 1500)]
    )
)


def opening(match, known=None):
    return SlicedSearch(find_opening(match, known)).run()


def test_a_clear_sheet_has_room(position):
    match = position()
    assert opening(match)
    assert can_draw(match)
    assert not match.sheet.lines


def test_a_covered_sheet_has_none(position):
    match = position(blue=BORDER, **SMALL)
    assert opening(match) is None
    assert not can_draw(match)


def test_a_path_that_can_still_be_closed_is_room(position):
    assert opening(position(blue=BORDER[:-1], **SMALL)).seat in (0, 1)


def test_a_corridor_around_a_shape_is_room_for_a_ring_around_it(position):
    match = position(blue=polygon((1500, 1500), 8, 810, math.pi / 8), **SMALL)
    assert len(opening(match).strokes) >= 8


def test_a_strip_too_thin_for_a_ring_still_takes_a_line(position):
    match = position(blue=BORDER, sheet=(3200, 3000))
    assert opening(match) is None
    assert can_draw(match)


def test_an_opening_that_was_drawn_over_is_not_trusted(position):
    stale = opening(position(**SMALL))
    assert opening(position(blue=BORDER, **SMALL), stale) is None
