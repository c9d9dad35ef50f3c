"""What is celebrated, called out and remarked on."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.banter import QUIET_ROUNDS, Banter, Occasion, Remark
from game.geometry import edges
from game.match import Match
from game.moments import RingSize, cuts, last_round_begins, ring_size, takes_the_lead
from game.options import A5, Options, ScoringRule
from game.players import Level, Player
from game.sheet import Shape
from tests.games import random_match
from tests.scenes.positions import CUT, LINE, TRIANGLE, position

SQUARE = tuple(edges([(1000, 3000), (2000, 3000), (2000, 4000), (1000, 4000)]))
OTHER_TRIANGLE = tuple(edges([(5000, 3000), (6000, 3000), (5500, 3900)]))
SNIPS = Player("", computer=Level.HARD)


@pytest.mark.parametrize(
    ("scoring", "big", "huge"),
    [(ScoringRule.DOTS, 6, 9), (ScoringRule.CAPTURES, 8, 14), (ScoringRule.LAND, 15, 35)],
)
def test_a_rings_size_depends_on_how_it_is_scored(scoring, big, huge):
    shapes = (Shape(0, (), True, points, 0) for points in (big - 1, big, huge - 1, huge))
    sizes = [ring_size(shape, scoring) for shape in shapes]
    assert sizes == [RingSize.PLAIN, RingSize.BIG, RingSize.BIG, RingSize.HUGE]


@pytest.mark.parametrize(
    ("before", "ring", "takes"),
    [
        ([], TRIANGLE, False),
        ([TRIANGLE], SQUARE, True),
        ([TRIANGLE], OTHER_TRIANGLE, False),
        ([SQUARE], TRIANGLE, False),
        ([SQUARE, TRIANGLE], OTHER_TRIANGLE, False),
        ([TRIANGLE, OTHER_TRIANGLE], SQUARE, True),
    ],
    ids=["first points", "overtakes", "draws level", "trails", "led already", "breaks a tie"],
)
def test_the_lead_is_taken_only_from_a_rivals_points(before, ring, takes):
    match = position(*before, rolled=6)
    assert takes_the_lead(match, match.draw(*ring)) is takes


def test_crossing_and_winning_back_cut_but_a_tie_or_more_strength_does_not():
    match = position([LINE], rolled=6)
    assert [cut.line.owner for cut in cuts(match.draw(CUT))] == [0]
    assert not cuts(match.draw(CUT))
    match = position([LINE], [CUT], rolled=6)
    assert [cut.line.owner for cut in cuts(match.draw(LINE))] == [1]
    match = position([LINE], [CUT], rolled=6, ties=True)
    assert not cuts(match.draw(LINE))


def test_the_last_round_begins_once():
    begins = [last_round_begins(position(*[[]] * turns, rounds=2)) for turns in range(5)]
    assert begins == [False, False, True, False, False]
    assert not last_round_begins(position([], [], rolled=1, rounds=2))
    assert not last_round_begins(position(rounds=1))
    assert not last_round_begins(position([LINE], [], rounds=0))


def test_a_character_speaks_of_a_cut_and_a_person_does_not():
    for players, remark in (
        (("Ann", SNIPS), Remark(1, Level.HARD, Occasion.CUTS)),
        ((SNIPS, "Bob"), Remark(0, Level.HARD, Occasion.IS_CUT)),
        ((replace(SNIPS, away=True), "Bob"), None),
        (("Ann", "Bob"), None),
    ):
        match = position([LINE], rolled=6, players=players)
        assert Banter().remark(match, match.draw(CUT)) == remark


@pytest.mark.parametrize("seed", range(4))
def test_remarks_are_rare_and_never_repeat(seed):
    record = random_match(seed, 3, Options(A5, 14), turns=42).record()
    match = Match([SNIPS, SNIPS, Player("", computer=Level.EASY)], record.options, record.first)
    banter, said = Banter(), []
    for index, turn in enumerate(record.turns):
        match.roll(turn.roll)
        for gesture in turn.gestures:
            remark = banter.remark(match, match.draw(*gesture))
            if remark:
                said.append((index, remark[1:]))
        match.end_turn()
    assert len({words for _, words in said}) == len(said) > 1
    assert all(b[0] - a[0] >= 3 * QUIET_ROUNDS for a, b in pairwise(said))
