import multiprocessing
from functools import partial

import pytest

from game.computer.player import choose
from game.computer.thinker import Thinker
from game.match import Match
from game.options import A5
from game.players import Level
from game.review.analysis import Analysis
from game.review.critic import LEAST_GAIN, Appraiser, criticise, miss_of
from game.review.misses import Deeds, Miss, Why, key_turns
from game.review.timeline import Timeline
from tests.game.review.test_timeline import RULES, with_bob_away_for_a_round
from tests.game.snapshot import snapshot
from tests.games import polygon, random_match
from tests.scenes.positions import LINE, TRIANGLE, position
from tests.waiting import eventually


def finished(analysis):
    eventually(lambda: analysis.catch_up() and not analysis.running)
    assert not multiprocessing.active_children()
    return analysis


@pytest.mark.parametrize(("players", "options"), RULES)
def test_a_better_move_is_legal_and_better_and_does_what_is_said(players, options):
    record = random_match(5, players, options, turns=7).record()
    timeline, misses = Timeline(record), list(filter(None, criticise(record)))
    assert misses
    for miss in misses:
        match = Match.replay(timeline.branch(timeline.rolls[miss.turn]))
        assert (miss.seat, miss.played.strokes) == (match.seat, record.turns[miss.turn].strokes)
        better, played = (
            Appraiser(match).forecast(deeds.strokes) for deeds in (miss.better, miss.played)
        )
        assert miss.gain == pytest.approx(better.lead - played.lead)
        assert miss.gain >= LEAST_GAIN[options.scoring]
        score = match.scores[miss.seat]
        crossed = {
            line.owner for each in match.draw(*miss.better.strokes) for line in each.crossings
        }
        assert match.scores[miss.seat] - score == miss.better.points
        assert miss.why is not Why.SCORES or miss.better.points > miss.played.points
        assert miss.why is not Why.CUTS or miss.rival in crossed
        whose = miss.rival if miss.why in (Why.CUTS, Why.BLOCKS) else miss.seat
        assert (better.scores[whose] > played.scores[whose]) == (whose == miss.seat)


def test_on_the_last_turn_the_gain_is_exactly_the_points_left_undrawn():
    match = position([LINE], rolled=6, rounds=1)
    before = snapshot(match)
    miss = miss_of(match, TRIANGLE)
    assert (miss.why, miss.played.points, miss.better.points) == (Why.SCORES, 3, 6)
    assert miss.gain == pytest.approx(3)
    assert snapshot(match) == before


def test_a_large_ring_that_was_left_to_close_should_have_been_cut():
    ring = polygon((5000, 3700), 13, 1150)
    match = position(ring[:6], [], ring[6:12], rolled=4, sheet=A5, rounds=3, scoring="land")
    miss = miss_of(match, [])
    assert (miss.why, miss.rival, miss.better.cut.lines) == (Why.CUTS, 0, 12)


def test_the_masters_own_game_has_nothing_to_improve():
    match = position(rounds=2)
    for roll in 4, 2, 5, 3:
        match.roll(roll)
        match.draw(*choose(match, Level.MASTER, seed=7))
        match.end_turn()
    assert list(criticise(match.record())) == [None] * 4


def test_only_turns_that_were_played_and_ended_are_checked():
    match = with_bob_away_for_a_round()
    match.roll(6)
    analysis = finished(Analysis(match.record()))
    assert analysis.checked == analysis.turns == 3
    assert {miss.turn for miss in analysis.key_turns} <= {0, 2, 3}


def test_key_turns_are_the_three_costliest_with_at_most_two_of_one_player():
    gains = [(0, 5), (1, 2), (0, 9), (1, 3), (0, 7), (1, 3)]
    misses = [
        Miss(turn, seat, Deeds(), Deeds(), gain, Why.SCORES, 0)
        for turn, (seat, gain) in enumerate(gains)
    ]
    assert [miss.turn for miss in key_turns(misses)] == [2, 3, 4]


def test_the_process_finds_the_same_key_turns_every_time():
    record = random_match(2, turns=6).record()
    expected = key_turns(filter(None, criticise(record)))
    assert finished(Analysis(record)).key_turns == expected != []


def test_a_job_goes_on_where_its_process_died_and_repeats_nothing():
    thinker, heard = Thinker(), []

    def hear(number):
        heard.append(number)
        if number == 3:
            for process in multiprocessing.active_children():
                process.kill()

    thinker.follow(partial(range, 50_000), hear).result(60)
    thinker.stop()
    assert heard == list(range(50_000))
