"""Each player rolls each face once in six rounds, and everyone can use what is left."""

from collections import Counter
from dataclasses import replace

import pytest

from game.aim.plan import SlicedSearch
from game.computer.levels import STYLES
from game.computer.odds import next_roll
from game.computer.player import chance_for
from game.computer.search import Search
from game.dice import FACES, fair_die, throw
from game.director import Director
from game.match import IllegalMoveError, Match
from game.options import A5, Options
from game.players import Level, Player
from game.record import Ledger
from game.review.story import read
from game.review.timeline import Timeline
from tests.games import polygon


def after(*rolls, rounds=12, first=0):
    match = Match(["Ana", "Bo"], Options(A5, rounds, "land", "even"), first)
    for roll in rolls:
        match.roll(roll)
        match.end_turn()
    return match


@pytest.mark.parametrize("seed", range(5))
def test_everyone_gets_each_face_once_in_six_rounds_helped_or_sitting_out(seed):
    players = Player("Ana", helped=True), Player("Bo", away=True), Player("Cy")
    director = Director(Match(players, Options(rounds=18, dice="even"), seed % 3), fair_die(seed))
    director.begin()
    while not director.match.over:
        assert len(director.roll()) == 1
        director.end_turn()
    rolls = [turn.roll for turn in director.match.turns]
    sets = [tuple(rolls[start + at : start + 18 : 3]) for start in (0, 18, 36) for at in range(3)]
    assert all(sorted(each) == list(FACES) for each in sets)
    assert len(set(sets)) > 6


def test_the_faces_left_follow_the_seat_and_come_back_after_the_sixth():
    match = after(1, 6, 2, 5, 3, 4, 4, 3, 5, 2, first=1)
    assert (match.faces_left(1), match.faces_left(0)) == ((6,), (1,))
    with pytest.raises(IllegalMoveError, match="turn 11: wrong-roll"):
        match.roll(5)
    match.roll(6)
    assert (match.faces_left(1), match.faces_left(0)) == (tuple(FACES), (1,))


def test_each_face_that_is_left_is_as_likely_as_any_other():
    die = fair_die(1)
    thrown = Counter(throw(die, (1, 2, 6)) for _ in range(3000))
    assert thrown.keys() == {1, 2, 6}
    assert all(900 < times < 1100 for times in thrown.values())


def test_an_edited_ledger_cannot_force_a_face_that_is_gone():
    match = after(4, 2)
    match.ledger = Ledger(rolls_ahead=(4,))
    assert Director(match, iter([4, 5]).__next__).roll() == [5]


def test_the_computer_expects_only_the_faces_that_are_left():
    match = after(1, 6, 2, 5, 3, 4, 4, 3)
    match.roll(5)
    assert next_roll(match, 0).tolist() == [0, 0, 0, 0, 0, 1]
    assert next_roll(match, 1).tolist() == [0.5, 0.5, 0, 0, 0, 0]


def test_a_helping_hand_is_expected_of_a_person_and_not_of_a_computer_in_their_seat():
    match = Match([Player("Ana", helped=True), Player("Bo", helped=True, computer=Level.EASY)])
    assert [next_roll(match, seat)[0] for seat in (0, 1)] == [0, 1 / 6]


def expected_scores(rival_holds, path=()):
    """As master sees them, once Ana has drawn this path with her 6. Each has one roll to come."""
    theirs = [face for face in FACES if face != rival_holds]
    rolls = [roll for pair in zip(theirs, (1, 2, 3, 4), strict=False) for roll in pair]
    match = after(*rolls, theirs[-1], rounds=6, first=1)
    match.roll(6)
    match.draw(*path)
    evaluation = Search(match, STYLES[Level.MASTER], chance_for(match, 0))._evaluation
    return evaluation.standings(evaluation.turns, evaluation.waiting(0))


def test_the_computer_counts_on_the_faces_left_for_points_and_for_cuts():
    assert expected_scores(1) == pytest.approx([9, 0])
    assert expected_scores(6) == pytest.approx([9, 14])
    half_a_ring = polygon((5000, 3700), 11, 1190)[:6]
    assert expected_scores(1, half_a_ring)[0] > expected_scores(6, half_a_ring)[0] + 5


@pytest.mark.parametrize(
    ("rounds", "ended", "luck"), [(12, False, [0, 0]), (12, True, [-4, 4]), (3, False, [-3, 3])]
)
def test_low_faces_are_no_bad_luck_while_the_high_ones_are_still_to_come(rounds, ended, luck):
    record = replace(after(1, 6, 2, 5, rounds=rounds).record(), ended=ended)
    story = SlicedSearch(read(Timeline(record))).run()
    assert [tally.luck for tally in story.tallies] == luck
