"""The levels differ in how they play, and not only in how well."""

from dataclasses import replace
from functools import cache

from game.computer.levels import STYLES
from game.computer.self_play import play, schedule
from game.options import Mode
from game.players import Level
from tests.benchmarks.manner import mean_manner


@cache
def manner(level):
    """Over a few games against easy, which leaves plenty to cut."""
    entrants = [STYLES[level], STYLES[Level.EASY]]
    trials = schedule(entrants, replace(Mode.LAND.options(2), rounds=8), games=6, seed=7)
    return mean_manner(list(map(play, trials)), 0)


def test_easy_is_greedy_and_medium_plays_safe():
    greedy, safe = manner(Level.EASY), manner(Level.MEDIUM)
    assert greedy.at_stake > safe.at_stake
    assert greedy.largest_ring > safe.largest_ring


def test_hard_cuts_where_the_others_seldom_do():
    others = (manner(level).cuts for level in (Level.BEGINNER, Level.EASY, Level.MEDIUM))
    assert manner(Level.HARD).cuts > max(others) + 1
