import pytest

from game.aim.plan import SlicedSearch
from game.geometry import edges
from game.match import Match
from game.review.story import read
from game.review.timeline import Timeline
from tests.game.review.test_timeline import RULES, with_bob_away_for_a_round
from tests.games import random_match
from tests.scenes.positions import CUT, ELSEWHERE, LINE, TRIANGLE, position

SQUARE = tuple(edges([(500, 3500), (1500, 3500), (1500, 4500), (500, 4500)]))
PATH = ((1000, 2000), LINE[0]), LINE, (LINE[1], (4000, 2000))


def told(match):
    timeline = Timeline(match.record())
    return timeline, SlicedSearch(read(timeline)).run().tallies


def test_rolls_are_set_against_a_fair_die_and_points_against_the_lines_rolled():
    match = position(TRIANGLE, [LINE], rolled=2)
    _, (ann, bob) = told(match)
    assert (ann.faces, ann.rolled, ann.expected, ann.luck) == ({6: 1, 2: 1}, 8, 7, 1)
    assert (ann.rate, bob.rate, bob.luck) == (3 / 8, 0, 2.5)


def test_a_turn_passed_while_sitting_out_is_no_roll():
    _, (ann, bob) = told(with_bob_away_for_a_round())
    assert (ann.faces, bob.faces, bob.expected) == ({6: 1, 2: 1}, {1: 1}, 3.5)


def test_a_game_with_no_turns_has_no_figures():
    _, (ann, _bob) = told(position())
    assert (ann.luck, ann.rate, ann.ring, ann.cut, ann.score) == (0, None, None, None, 0)


def test_the_biggest_ring_is_found_at_the_stroke_that_closed_it():
    timeline, (ann, bob) = told(position(TRIANGLE, [LINE], SQUARE))
    assert (ann.ring.size, timeline.steps[ann.ring.step].stroke, bob.ring) == (4, SQUARE[-1], None)


def test_a_dead_ring_is_nobodys_biggest():
    closing = (LINE[1], (3000, 1000)), ((3000, 1000), (2000, 1000)), ((2000, 1000), LINE[0])
    match = position([LINE], [CUT], closing)
    assert [shape.live for shape in match.sheet.shapes] == [False]
    assert told(match)[1][0].ring is None


def test_the_best_cut_is_that_of_the_longest_path():
    short_cut = (5500, 3500), (5500, 4500)
    timeline, (ann, bob) = told(position([*PATH, ELSEWHERE], [short_cut, CUT], [LINE]))
    assert (bob.cut.size, timeline.steps[bob.cut.step].stroke) == (3, CUT)
    assert (ann.cut.size, timeline.steps[ann.cut.step].stroke) == (1, LINE)


def test_a_line_that_is_beaten_already_is_not_cut_again():
    longer = (4000, 2000), (4000, 3000)
    _, (_ann, bob) = told(position(PATH, [CUT], [longer], [CUT]))
    assert bob.cut.size == 3


@pytest.mark.parametrize(("players", "options"), RULES)
def test_the_graph_has_the_scores_of_every_step(players, options):
    game = random_match(3, players, options, turns=24)
    timeline, tallies = told(game)
    assert [tally.score for tally in tallies] == game.scores != [0] * players
    for step in range(0, timeline.last, 3):
        scores = Match.replay(timeline.branch(step)).scores
        assert [tally.score_at(step) for tally in tallies] == scores
