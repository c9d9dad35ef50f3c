"""Positions with a known right answer. Red is to play, and Blue has just played."""

from dataclasses import replace

import pytest

from game.computer.player import choose
from game.options import A4, A6, Options, Scoring
from game.players import Level
from game.rules import judge
from game.sheet import Outcome
from game.vectors import heading, mix, polar, whole
from tests.games import new_match, polygon

LAND = Options(A4, scoring=Scoring.LAND)
RING = polygon((7000, 5000), 12, 1190)


def play(*turns, roll, options=LAND, rounds_left=5, level=Level.MASTER):
    """Red and Blue draw these turns on sixes, and then the computer plays Red's roll."""
    match = new_match(2, replace(options, rounds=len(turns) // 2 + rounds_left))
    for strokes in turns:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    match.roll(roll)
    match.draw(*choose(match, level))
    return match


def across(stroke):
    middle, angle = mix(*stroke, 0.5), heading(*stroke) + 1.57
    return whole(polar(middle, angle, 450)), whole(polar(middle, angle, -450))


def room_for_rings(match):
    """How many squares of a grid could still be drawn."""
    width, height = match.options.sheet
    spots = ((x, y) for x in range(0, width, 200) for y in range(0, height, 200))
    return sum(
        all(
            isinstance(judge(match.sheet, match.options, 1, stroke, 1), Outcome)
            for stroke in polygon(spot, 4)
        )
        for spot in spots
    )


def lines_of(match, seat):
    return [line for line in match.sheet.lines if line.owner == seat]


@pytest.mark.parametrize("level", Level)
def test_every_level_closes_a_large_ring_on_its_last_turn(level):
    match = play(RING[:6], [], RING[6:10], [], roll=2, rounds_left=1, level=level)
    assert match.scores[0] >= 60


def test_it_cuts_a_long_path_for_good():
    match = play([], RING[:6], [], RING[6:10], roll=5)
    assert any(line.cut_for_good for line in lines_of(match, 1)[2:-2])


def test_a_beginner_misses_that_threat():
    match = play([], RING[:6], [], RING[6:10], roll=5, level=Level.BEGINNER)
    assert all(line.superior for line in lines_of(match, 1))


def test_a_two_cuts_a_path_that_has_one_turn_left():
    match = play([], RING[:6], [], RING[6:9], roll=2, rounds_left=1)
    assert not all(line.superior for line in lines_of(match, 1))


@pytest.mark.parametrize("ties", [False, True])
def test_it_wins_a_crossing_back_before_closing(ties):
    turns = RING[:6], [], RING[6:10], [across(RING[5])]
    match = play(*turns, roll=4, options=replace(LAND, ties=ties), rounds_left=1)
    assert match.scores[0] >= 60


def test_it_closes_no_dead_ring():
    match = play(RING[:6], [], RING[6:11], [across(RING[5])], roll=1, rounds_left=1)
    assert not match.sheet.shapes


def test_a_one_goes_into_a_ring_that_a_two_finishes():
    options = Options(A6)
    match = play(roll=1, options=options)
    assert len(match.sheet.lines) == 1
    assert play([match.turn.strokes[0]], [], roll=2, options=options).scores == [3, 0]


def test_it_starts_nothing_on_its_last_turn():
    assert not play(roll=2, rounds_left=1).sheet.lines


def test_it_builds_over_several_turns_where_area_scores():
    match = play(roll=4)
    assert (len(match.sheet.lines), match.sheet.shapes) == (4, [])


def test_it_rings_loose_dots_under_captures():
    turns = [], [((5000, 5000), (5800, 5000)), ((5800, 5000), (5400, 5700))]
    match = play(*turns, roll=6, options=Options(A4, scoring=Scoring.CAPTURES), rounds_left=1)
    assert match.scores[0] == 9


def test_with_little_room_it_packs_when_behind_and_sprawls_when_ahead():
    options = Options(A6)
    lead = [polygon((x, 1100), 6, 810) for x in (1100, 3100)]
    ahead = play(lead[0], [], lead[1], [], roll=6, options=options, rounds_left=8)
    behind = play([], lead[0], [], lead[1], roll=6, options=options, rounds_left=8)
    assert 0 < room_for_rings(ahead) < 0.7 * room_for_rings(behind)


@pytest.mark.parametrize(("leader", "draws"), [(1, False), (0, True)])
def test_it_passes_to_end_a_game_only_if_it_leads(leader, draws):
    match = new_match(2, Options(A4, rounds=0))
    for seat in 0, 1, None:
        match.roll(3)
        match.draw(*(polygon((3000, 3000), 3) if seat == leader else []))
        match.end_turn()
    match.roll(6)
    assert bool(choose(match, Level.MASTER)) is draws
