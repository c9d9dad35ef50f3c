"""The scripted opponents. Red is the script, and Blue has just played."""

from dataclasses import replace

import pytest

from game.computer.self_play import Trial, play
from game.computer.sparring import choose_as_claimer, choose_as_hugger
from game.options import GAP, Mode
from tests.game.computer.test_claims import after
from tests.game.snapshot import snapshot
from tests.games import polygon

LAND = Mode.LAND.options(2)
RING = polygon((7000, 5000), 12, 1190)
SCRIPTS = choose_as_claimer, choose_as_hugger


def on_the_edge(strokes):
    width, height = LAND.sheet
    return [x in (GAP, width - GAP) or y in (GAP, height - GAP) for _, (x, y) in strokes]


@pytest.mark.parametrize("mode", [Mode.LAND, Mode.SHOWDOWN])
def test_they_play_a_legal_game_and_the_same_one_for_a_seed(mode):
    trial = Trial(SCRIPTS, replace(mode.options(2), rounds=6), deal=3, starter=0)
    result = play(trial)
    assert all(result.scores)
    assert play(trial).record.turns == result.record.turns


def test_the_claimer_builds_in_the_open_and_the_hugger_along_the_edge():
    match = after(roll=4, options=LAND)
    assert on_the_edge(choose_as_claimer(match)) == [False] * 4
    assert on_the_edge(choose_as_hugger(match)) == [True] * 4


@pytest.mark.parametrize("script", SCRIPTS)
def test_they_cut_a_large_claim_and_leave_no_trace_of_thinking(script):
    match = after([], RING[:6], [], RING[6:10], roll=5, options=LAND)
    before = snapshot(match)
    strokes = script(match, 0)
    assert snapshot(match) == before
    match.draw(*strokes)
    assert any(not line.superior for line in match.sheet.lines if line.owner == 1)


@pytest.mark.parametrize("script", SCRIPTS)
def test_they_close_a_large_claim(script):
    match = after(RING[:6], [], RING[6:10], [], roll=3, options=LAND)
    match.draw(*script(match, 0))
    assert match.scores[0] >= 60
