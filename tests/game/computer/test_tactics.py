"""Positions with a known right answer. Red is to play, and Blue has just played."""

from dataclasses import replace

import pytest

from game.computer.baseline import choose_plainly
from game.computer.levels import STYLES
from game.computer.player import choose, choose_in_style
from game.geometry import edges
from game.match import Match
from game.options import A4, A6, Options, ScoringRule
from game.players import Level
from game.rules import judge
from game.sheet import Outcome
from game.vectors import heading, mix, polar, whole
from tests.games import new_match, polygon

LAND = Options(A4, scoring=ScoringRule.LAND)
RING = polygon((7000, 5000), 12, 1190)


def play(*turns, roll, options=LAND, rounds_left=5, level=Level.MASTER, **changes):
    """Red and Blue draw these turns on sixes, and then the computer plays Red's roll."""
    match = new_match(2, replace(options, rounds=len(turns) // 2 + rounds_left))
    for strokes in turns:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    match.roll(roll)
    match.draw(*choose_in_style(match, replace(STYLES[level], **changes)))
    return match


def wins_of_six(match):
    """On how many of Blue's last rolls Red wins, with master playing them."""
    match.end_turn()
    wins = 0
    for roll in range(1, 7):
        game = Match.replay(match.record())
        game.roll(roll)
        game.draw(*choose(game, Level.MASTER))
        game.end_turn()
        wins += game.winners == [0]
    return wins


def hexagons(count):
    """Each is worth 14 squares."""
    return [polygon((1600 + 2800 * number, 1400), 6, 1190) for number in range(count)]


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


def test_a_careless_turn_still_closes_a_ring_and_otherwise_draws_small():
    careless = {"level": Level.BEGINNER, "carelessness": 1}
    assert play(RING[:6], [], RING[6:10], [], roll=2, **careless).scores[0] >= 60
    assert play(roll=6, options=Options(A6), **careless).scores[0] == 3


def test_it_cuts_a_long_path_for_good():
    match = play([], RING[:6], [], RING[6:10], roll=5, starts_dashes=False)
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
    turns = [match.turn.strokes[0]], []
    assert play(*turns, roll=2, options=options, rounds_left=1).scores == [3, 0]


def test_it_starts_nothing_on_its_last_turn():
    assert not play(roll=2, rounds_left=1).sheet.lines


def test_it_builds_over_several_turns_where_area_scores():
    match = play(roll=4)
    assert (len(match.sheet.lines), match.sheet.shapes) == (4, [])


def test_it_rings_loose_dots_under_captures():
    turns = [], [((5000, 5000), (5800, 5000)), ((5800, 5000), (5400, 5700))]
    match = play(*turns, roll=6, options=Options(A4, scoring=ScoringRule.CAPTURES), rounds_left=1)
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


def test_on_its_last_turn_it_gives_up_points_for_a_better_chance_to_win():
    """Closing its octagon leaves Red at 54, which Blue passes with a 3. A cut makes that a 5."""
    first, second = hexagons(2)
    turns = first, [], second, RING[:6], polygon((12000, 8000), 8, 1190)[:6], RING[6:9]
    for_the_win = play(*turns, roll=2, rounds_left=1)
    for_the_margin = play(*turns, roll=2, rounds_left=1, counts_odds=False, hugs=False)
    assert for_the_win.scores[0] + 25 < for_the_margin.scores[0]
    assert (wins_of_six(for_the_win), wins_of_six(for_the_margin)) == (4, 2)


@pytest.mark.parametrize(("ahead", "replies", "banks"), [(1, 5, True), (0, 5, False), (0, 0, True)])
def test_the_replies_make_it_bank_a_ring_when_ahead_and_gamble_when_behind(ahead, replies, banks):
    lead = [turn for ring in hexagons(2) for turn in ((ring, []) if ahead else ([], ring))]
    path = polygon((7000, 6500), 9, 1190)[:5]
    match = play(*lead, path, [], roll=4, rounds_left=2, replies=replies, hugs=False)
    assert (match.scores[0] > 28 * ahead) is banks


def test_it_joins_two_paths_into_one_ring():
    turns = RING[:4], [], RING[6:10], []
    assert play(*turns, roll=4, rounds_left=1).scores[0] >= 50
    assert play(*turns, roll=4, rounds_left=1, hugs=False).scores[0] >= 50
    assert play(*turns, roll=4, rounds_left=1, hugs=False, joins=0).scores[0] < 30


def test_two_stray_lines_and_a_two_make_a_square():
    square = polygon((3000, 3000), 4)
    match = play(square[:1], [], square[2:3], [], roll=2, options=Options(A6))
    assert match.scores == [4, 0]


def test_it_finds_a_ring_that_only_just_fits():
    """Blue's block leaves a strip 560 high, and the flattest triangle is 529."""
    xs, ys = (310, 1500, 2690), (200, 1120, 2040)
    corners = (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)
    block = list(edges([(xs[column], ys[row]) for column, row in corners]))
    turns, options = ([], block[:4], [], block[4:]), Options((3000, 3000))
    assert play(*turns, roll=3, options=options, rounds_left=1).scores[0] == 3
    match = play(*turns, roll=3, options=options, rounds_left=1, squeezes=0)
    assert not match.turn.strokes
    assert (len(choose_plainly(match)), len(choose_plainly(match, squeezing=False))) == (3, 0)


@pytest.mark.parametrize("roll", [1, 2])
def test_on_a_careless_turn_medium_builds_rather_than_pass(roll):
    careless = {"roll": roll, "level": Level.MEDIUM, "carelessness": 1}
    assert not play(**careless, looks_again=False).sheet.lines
    assert len(play(**careless).sheet.lines) == roll
