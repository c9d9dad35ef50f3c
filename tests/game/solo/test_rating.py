"""Glicko against fixed anchors, and the choice of the next opponent."""

import random

import pytest

from game.players import Level
from game.solo.duel import Duel, Verdict
from game.solo.rating import ANCHORS, Rating, after_game, ratings, suitable_level


def duel(level, verdict, **flags):
    return Duel("", level, verdict, finished=True, **flags)


def test_it_gives_the_worked_example_of_glickmans_paper():
    # The paper rates three games at once, and gets 1464 and 151.4. One by one differs a little.
    rating = Rating(1500, 200)
    for opponent, score, weight in (1400, 1, 0.9955), (1550, 0, 0.9531), (1700, 0, 0.7242):
        rating = after_game(rating, opponent, score, weight)
    assert rating == pytest.approx((1464, 151.4), abs=1)


@pytest.mark.parametrize("strength", [500, 1100, 1900, 2500])
def test_it_finds_a_simulated_player_and_a_rival_that_suits_them(strength):
    chance, duels = random.Random(strength), []
    for _game in range(60):
        level = suitable_level(duels)
        wins = chance.random() < 1 / (1 + 10 ** ((ANCHORS[level] - strength) / 400))
        duels.append(duel(level, Verdict.WIN if wins else Verdict.LOSS))
    value, deviation = ratings(duels)[-1]
    assert deviation < 200
    assert abs(value - strength) < 2 * deviation


def test_a_newcomer_meets_the_beginner_and_a_clear_win_moves_them_up():
    assert suitable_level([]) is Level.BEGINNER
    assert suitable_level([duel(Level.BEGINNER, Verdict.CLEAR_WIN)]) is Level.EASY
    assert suitable_level([duel(Level.MASTER, Verdict.CLEAR_WIN)]) is Level.MASTER
    losses = [duel(Level.EASY, Verdict.LOSS)] * 3
    assert suitable_level([duel(Level.BEGINNER, Verdict.CLEAR_WIN), *losses]) is Level.BEGINNER


def test_an_unrated_game_changes_nothing_and_own_dice_count_for_less():
    assert ratings([duel(Level.HARD, Verdict.WIN, rated=False)]) == [Rating()]
    even, own = (
        ratings([duel(Level.MEDIUM, Verdict.WIN, even_dice=each)])[-1] for each in (True, False)
    )
    assert Rating().value < own.value < even.value
