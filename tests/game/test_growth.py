"""Awkward sheets get the right answers, for work that grows no faster than the sheet."""

import random
import sys
from collections import Counter

import numpy as np
import pytest

from game.computer import array_geometry
from game.computer.array_geometry import as_points, enclosed, near_pairs
from game.computer.ground import FreeGround
from game.computer.levels import STYLES
from game.computer.player import choose
from game.computer.position import Position
from game.computer.sheet_arrays import SheetArrays
from game.geometry import Outline, edges, twice_area
from game.match import Match
from game.options import A5, Options, ScoringRule
from game.picture.figures import Ground, HoledGround
from game.picture.illustrator import Illustrator
from game.players import Level, inks_of
from game.review.cuts import CutFinder, cut_by
from game.review.story import read
from game.review.timeline import Timeline
from tests import awkward
from tests.awkward import KINDS, awkward_record
from tests.brute_force import BruteForce, holds
from tests.games import random_match

CAPTURES = ScoringRule.CAPTURES


def replayed(kind, lines, scoring=CAPTURES):
    return Match.replay(awkward_record(kind, lines, scoring))


def figures_of(match):
    return Illustrator(match.sheet, match.options.sheet, inks_of(match.players), "dead").figures()


def work(task):
    """How many lines of Python a task runs: unlike its time, the same on any machine."""
    events = Counter()

    def count(_frame, event, _argument):
        events[event] += 1
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        task()
    finally:
        sys.settrace(before)
    return events["line"]


@pytest.mark.parametrize(
    "kind", [awkward.nested_rings, awkward.nested_hooks, awkward.spiral, awkward.ring_round_all]
)
def test_replaying_and_picturing_take_about_the_same_work_for_each_line(kind):
    def work_for_each_line(lines):
        record = awkward_record(kind, lines, CAPTURES)
        strokes = sum(len(turn.strokes) for turn in record.turns)
        return work(lambda: figures_of(Match.replay(record))) / strokes

    Match(["pymunk is", "imported"])
    assert work_for_each_line(2000) <= 1.5 * work_for_each_line(200)


def test_reading_a_game_does_not_walk_a_long_path_at_every_cut():
    def work_for_each_step(lines):
        timeline = Timeline(awkward_record(awkward.cut_path, lines, CAPTURES))
        return work(lambda: list(read(timeline))) / timeline.last

    assert work_for_each_step(2000) <= 1.5 * work_for_each_step(200)


@pytest.mark.parametrize("ties", [False, True])
def test_cuts_are_as_long_as_walking_each_path_finds(ties):
    lengths = set()
    for seed in range(6):
        timeline = Timeline(random_match(seed, 3, Options(A5, 0, ties=ties), turns=60).record())
        finder = CutFinder(sheet := timeline.match.sheet)
        for at, step in enumerate(timeline.steps):
            timeline.wind(at)
            if step.stroke:
                cut, to_beat = cut_by(sheet, timeline.outcomes[-1]), at % 3
                expected = cut.lines if cut and cut.lines > to_beat else None
                assert finder.longer_than(timeline.outcomes[-1], to_beat) == expected
                lengths.add(expected)
    assert lengths >= {None, 1, 2, 3, 4}


@pytest.mark.parametrize("scoring", [CAPTURES, ScoringRule.LAND])
@pytest.mark.parametrize(
    "kind", [awkward.nested_rings, awkward.nested_hooks, awkward.ring_round_all]
)
def test_rings_score_as_brute_force_does_also_after_winding_back(kind, scoring):
    record = awkward_record(kind, 130, scoring)
    brute = BruteForce(record.options)
    for number, turn in enumerate(record.turns):
        for stroke in turn.strokes:
            brute.draw(number % 2, stroke)
    timeline = Timeline(record)
    for back_to in timeline.last // 2, 0, timeline.last:
        timeline.wind(timeline.last)
        points = [shape.points for shape in timeline.match.sheet.shapes]
        assert points == [shape.points for shape in brute.shapes]
        timeline.wind(back_to)
    assert len(points) >= 3


def test_an_inner_ring_is_sealed_again_once_the_outer_is_taken_back():
    timeline = Timeline(awkward_record(awkward.nested_rings, 30, CAPTURES))
    sheet, middle = timeline.match.sheet, (awkward.SIDE // 2,) * 2
    timeline.wind(timeline.last)
    while len(sheet.shapes) > 1:
        timeline.wind(timeline.at - 1)
    assert sheet.is_sealed(middle)
    assert set(sheet.loose_dots()) == sheet.dots.keys() - set(sheet.shapes[0].ring)


@pytest.mark.parametrize("kind", [awkward.long_ring, awkward.spiral, awkward.nested_hooks])
def test_a_long_ring_encloses_what_brute_force_says(kind):
    ring, chance = replayed(kind, 150).sheet.shapes[-1].ring, random.Random(1)
    offsets = 0, 0, 1, -1, 256, 405, -405, -900
    points = [(x + chance.choice(offsets), y + chance.choice(offsets)) for x, y in ring * 4]
    expected = [holds(ring, point) for point in points]
    assert list(map(Outline(ring).encloses, points)) == expected
    assert set(expected) == {True, False}

    clear = [(x + 7, y + 7) for x, y in points]
    [inside] = enclosed(as_points([*ring, ring[0]])[None], as_points(clear))
    assert inside.tolist() == [holds(ring, point) for point in clear]


def test_near_pairs_are_the_same_by_cells_as_by_comparing_all(monkeypatch):
    chance = np.random.default_rng(1)
    some, others = (chance.integers(-2000, 9000, (size, 2)) @ [1, 1j] for size in (200, 300))
    expected = np.argwhere(np.abs(some[:, None] - others) < 1400).T.tolist()
    for few in 10**6, 0:
        monkeypatch.setattr(array_geometry, "FEW_PAIRS", few)
        assert np.array(near_pairs(some, others, 1400)).tolist() == expected


@pytest.mark.parametrize("kind", [awkward.nested_rings, awkward.nested_hooks, awkward.spiral])
def test_the_free_ground_is_all_that_lies_outside_the_shapes(kind):
    match = replayed(kind, 300)
    free = FreeGround(SheetArrays(match.sheet, match.options)).spots
    match.sheet.shapes.clear()
    between_lines = FreeGround(SheetArrays(match.sheet, match.options)).spots
    outside = [at for at in between_lines if not match.sheet.is_sealed((at.real, at.imag))]
    assert free.tolist() == outside
    assert len(outside) < len(between_lines)


@pytest.mark.parametrize("scoring", ScoringRule)
def test_a_path_round_many_things_is_closed_for_the_points_foreseen(scoring):
    match = replayed(awkward.ring_round_all, 200, scoring)
    [prospect] = Position(match, STYLES[Level.MASTER]).prospects(match.seat)
    for cost, closing in prospect.closings.items():
        with match.pencilling(match.seat, closing.strokes(), cost) as outcomes:
            assert outcomes[-1].shape.points == prospect.points[cost]


def test_among_thousands_of_paths_the_computer_studies_few_and_closes_the_longest():
    match = replayed(awkward.path_round_all, 2000)
    position = Position(match, STYLES[Level.MASTER])
    position.prospects()
    assert position.studies < 350
    match.draw(*choose(match, Level.EASY))
    assert match.scores[0] > 4000


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_awkward_sheet_is_legal(kind):
    match = replayed(kind, KINDS[kind] // 10)
    assert (match.seat, match.lines_left) == (0, 5)


def test_the_ground_of_deeply_nested_rings_is_painted_about_once():
    match = replayed(awkward.nested_rings, 3000)
    grounds = [each for each in figures_of(match) if isinstance(each, Ground | HoledGround)]
    # Small rings are coloured in stroke by stroke. An even wash covers the same ground.
    even = [
        each if isinstance(each, HoledGround) else HoledGround(*each[:2], ()) for each in grounds
    ]
    washes, hatches = zip(*(each.draw(1) for each in even), strict=True)
    area = twice_area(grounds[0].ring) / 2

    def signed_area(part):
        return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(part)) / 2

    assert area <= sum(abs(sum(map(signed_area, wash.parts))) for wash in washes) <= 2 * area
    strokes = np.array([stroke for hatch in hatches for stroke in hatch.parts]) @ [1, 1j]
    spacing = 125
    assert area <= np.abs(np.diff(strokes)).sum() * spacing <= 2 * area
