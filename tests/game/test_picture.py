import math
from itertools import combinations

import pytest

from game.geometry import encloses
from game.match import Match
from game.options import A5, Options
from game.picture.figures import Count, Ground, Link, Spot, Worth
from game.picture.illustrator import Illustrator
from game.picture.inks import PAPER, PENS, hatching
from game.players import Ink, inks_of
from game.storage.codec import read_record
from game.vectors import whole
from tests.game.test_cases import CASES
from tests.games import new_match, polygon, random_match


def figures(case, kind):
    match = Match.replay(read_record(next(path for path in CASES if path.stem == case)))
    illustrator = Illustrator(match.sheet, match.options.sheet, inks_of(match.players), "dead")
    return [figure for figure in illustrator.figures() if isinstance(figure, kind)]


def test_a_dead_shape_is_grey_with_hollow_dots_and_its_beaten_line_dashed():
    assert [ground.live for ground in figures("dead-shape", Ground)] == [False]
    assert [spot.hollow for spot in figures("dead-shape", Spot) if spot.ink is Ink.RED] == [
        True
    ] * 4
    assert [(link.a, link.faded) for link in figures("dead-shape", Link) if link.beaten] == [
        ((2000, 2000), True)
    ]
    assert [worth.text for worth in figures("dead-shape", Worth)] == ["dead"]


def test_a_line_that_a_shape_cut_for_good_is_faded():
    (cut,) = (link for link in figures("won-back-then-closed", Link) if link.ink is Ink.BLUE)
    assert (cut.beaten, cut.faded) == (True, True)


@pytest.mark.parametrize(
    ("case", "ink", "text"),
    [
        ("answer-three-to-two", Ink.BLUE, "3 : 2"),
        ("three-at-one-point-won", Ink.GREEN, "3 : 2 : 1"),
        ("tie-is-beaten", None, "2 : 2"),
    ],
)
def test_a_crossing_shows_its_count_in_the_leaders_ink(case, ink, text):
    assert [(count.ink, count.text) for count in figures(case, Count)] == [(ink, text)]


def test_points_stand_clear_of_a_surrounded_shape():
    outer, inner = figures("ring-around-a-shape", Ground)
    (twelve,) = (worth for worth in figures("ring-around-a-shape", Worth) if worth.text == "12")
    assert encloses(outer.ring, whole(twelve.at))
    assert not encloses(inner.ring, whole(twelve.at))


@pytest.mark.parametrize("degrees", [0, 30, 45, 90])
def test_hatching_covers_a_ring_evenly(degrees):
    square = [start for start, _ in polygon((0, 0), 4, 1000, 0.2)]
    inked = sum(math.dist(a, b) for a, b in hatching(square, degrees, 20))
    assert inked * 20 == pytest.approx(1000**2, rel=0.02)


def test_every_ink_stands_out_from_the_paper():
    def luminance(colour):
        levels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    assert all(luminance(PAPER) / luminance(pen.on_paper) >= 4.5 for pen in PENS.values())


def test_rings_that_hug_each_other_each_have_their_points_on_their_own_ground():
    match = new_match(2, Options((30_000, 30_000), rounds=0))
    for corners in 72, 78:
        for stroke in polygon((15_000, 15_000), corners):
            match.roll(1)
            match.draw(stroke)
            match.end_turn()
            match.roll(1)
            match.end_turn()
    inner, outer = match.sheet.shapes
    at = whole(Illustrator(match.sheet, match.options.sheet, tuple(Ink), "").heart(outer))
    assert encloses(outer.ring, at)
    assert not encloses(inner.ring, at)


def test_counts_that_are_close_together_do_not_cover_each_other():
    match = random_match(3, 8, Options(A5, 6), 48)
    figures = Illustrator(match.sheet, A5, tuple(Ink), "").figures()
    counts = [figure.at for figure in figures if isinstance(figure, Count)]
    assert min(math.dist(*pair) for pair in combinations(counts, 2)) > 200
