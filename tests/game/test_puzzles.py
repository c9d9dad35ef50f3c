import json
import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from build_spec.puzzles.finds import finds_in
from build_spec.puzzles.selection import select
from game.match import Match
from game.options import Options, ScoringRule
from game.players import Player
from game.puzzles.attempt import Attempt, Standing
from game.puzzles.codec import puzzle_line, read_game_or_puzzle, read_puzzle
from game.puzzles.ideas import ideas_of
from game.puzzles.library import FILE, number_for, puzzle_lines, puzzle_numbered
from game.puzzles.log import PuzzleLog, as_log, log_fields
from game.puzzles.puzzle import Goal, Puzzle, Theme
from game.puzzles.rush import SECONDS, SKIP_SECONDS, Rush
from game.record import Record, Turn
from game.storage.codec import RecordError, dumps

A, B, C, D, E = (2000, 2000), (3000, 2000), (3500, 2900), (2500, 3500), (1600, 2900)
CUT = (2500, 1500), (2500, 2400)
RIVAL = (6000, 1000), (7000, 1000)
FAR = ((9000, 5000), (10000, 5000)), ((10000, 5000), (9500, 5900)), ((9500, 5900), (9000, 5000))
WON_BACK = (A, B), (D, E), (E, A)
DAY = date(2027, 3, 10)


def puzzle(goal, roll=4, solution=()):
    """Red's path of three lines is cut, and Blue has one more line elsewhere."""
    turns = Turn(3, (((A, B), (B, C), (C, D)),)), Turn(3, ((CUT, RIVAL),)), Turn(roll, open=True)
    record = Record((Player("Red"), Player("Blue")), Options(), turns=turns)
    return Puzzle(record, goal, solution)


@pytest.fixture(scope="module")
def shipped():
    return [read_puzzle(line) for line in puzzle_lines()]


# What is shipped


def test_there_are_enough_in_little_room_and_each_has_a_position_of_its_own(shipped):
    assert len(shipped) >= 371
    assert FILE.stat().st_size < 2_000_000
    assert [each.number for each in shipped] == [*range(1, len(shipped) + 1)]
    sheets = {frozenset(s for turn in each.record.turns for s in turn.strokes) for each in shipped}
    assert len(sheets) == len(shipped)


def test_every_theme_is_there_and_none_crowds_the_others_out(shipped):
    themes = Counter(each.theme for each in shipped)
    assert themes.keys() == {*Theme}
    assert 10 <= min(themes.values()) <= max(themes.values()) <= len(shipped) / 5


def test_each_solution_has_its_idea_and_points_to_spare(shipped):
    for each in shipped:
        attempt = Attempt(each)
        ideas = ideas_of(attempt.match, each.solution)
        assert each.goal.cut or attempt.idea in ideas
        assert attempt.wins_the_game or each.theme is not Theme.LAST_TURN
        attempt.director.draw(*each.solution)
        assert attempt.mark() is Standing.SOLVED
        assert each.goal.points <= min(attempt.gained - 1, 0.85 * attempt.gained)


@pytest.mark.parametrize(
    "first", [date(2026, 12, 28), date(2028, 2, 3), date.min, date(9998, 1, 1)]
)
def test_no_daily_puzzle_returns_within_a_year(first):
    assert len({number_for(first + timedelta(days)) for days in range(366)}) == 366


def test_every_week_rises_from_monday_to_sunday(shipped):
    monday = date(2026, 12, 28)
    for week in range(len(shipped) // 7):
        days = (monday + timedelta(7 * week + day) for day in range(7))
        assert [shipped[number_for(day) - 1].difficulty for day in days] == [1, 2, 2, 3, 3, 4, 5]


def test_the_miner_finds_a_shipped_puzzle_again_in_its_game(shipped):
    known = next(each for each in shipped if each.theme is Theme.WIN_BACK)
    *before, last = known.record.turns
    game = replace(known.record, turns=(*before, replace(last, open=False)))
    finds = list(finds_in(game, 0))
    assert (len(game.turns), Theme.WIN_BACK) in {
        (len(each.puzzle.record.turns), each.puzzle.theme) for each in finds
    }
    with pytest.raises(ValueError, match="of 7 puzzles"):
        select([finds], 1)


# The file


def test_a_line_comes_back_as_it_was_written(shipped):
    assert [puzzle_line(each) for each in shipped[:20]] == [*puzzle_lines()[:20]]


def test_a_record_without_the_key_is_a_game():
    record = puzzle(Goal(5)).record
    assert read_game_or_puzzle(dumps(record)).record().turns[-1] == record.turns[-1]
    with pytest.raises(RecordError, match='"puzzle" is missing'):
        read_puzzle(dumps(record))


def edited(**changes):
    fields = json.loads(puzzle_line(puzzle(Goal(5), solution=WON_BACK)))
    return json.dumps(fields | {"puzzle": fields["puzzle"] | changes})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"goal": 5}, '"goal" must be an object'),
        ({"goal": {}}, "met before anything is drawn"),
        ({"goal": {"points": -1}}, '"points" must be 0 to'),
        ({"goal": {"points": 6}}, '"solution" does not solve'),
        ({"goal": {"cut": [[1, 2, 3]]}}, '"cut": stroke 1'),
        ({"goal": {"cut": [[*B, *C]]}}, "lines that a rival has drawn"),
        ({"goal": {"cut": [[1, 2, 3, 4]]}}, "lines that a rival has drawn"),
        ({"solution": [[0, 0, 10**30, 1]]}, '"solution" does not solve'),
        ({"solution": [[*A, *B]] * 1001}, "must be 0 to 1000"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(changes, cause):
    with pytest.raises(RecordError, match=cause):
        read_game_or_puzzle(edited(**changes))


def test_a_puzzle_whose_turn_is_begun_is_refused():
    fields = json.loads(edited())
    fields["turns"][-1]["strokes"] = [[*A, *B]]
    with pytest.raises(RecordError, match="open turn with no strokes"):
        read_puzzle(json.dumps(fields))


def test_labels_and_the_solution_are_optional():
    read = read_puzzle(edited(theme="new", difficulty=9, number=None, solution=None))
    assert (read.theme, read.difficulty, read.number, read.solution) == (None, 0, 0, ())


# Tries


@pytest.mark.parametrize(
    ("goal", "roll", "strokes", "standing"),
    [
        (Goal(5), 4, WON_BACK, Standing.SOLVED),
        (Goal(5), 4, WON_BACK[:2], Standing.OPEN),
        (Goal(5), 2, WON_BACK[1:], Standing.DEAD_RING),
        (Goal(5), 4, WON_BACK[1:], Standing.DEAD_RING),
        (Goal(5), 3, FAR, Standing.TOO_FEW_POINTS),
        (Goal(5), 2, FAR[:2], Standing.NO_RING),
        (Goal(3), 4, FAR, Standing.SOLVED),
        (Goal(3, (RIVAL,)), 3, FAR, Standing.NO_CUT),
        (Goal(3, (RIVAL,)), 5, FAR, Standing.OPEN),
        (Goal(0, (CUT, RIVAL)), 4, [((6500, 500), (6500, 1500))], Standing.SOLVED),
        (Goal(0, (CUT[::-1],)), 4, WON_BACK[:1], Standing.SOLVED),
        (Goal(lead=1), 3, FAR, Standing.TO_APPRAISE),
    ],
)
def test_a_try_is_marked_and_can_be_taken_back(goal, roll, strokes, standing):
    attempt = Attempt(puzzle(goal, roll))
    for stroke in strokes:
        attempt.director.draw(stroke)
    assert attempt.mark() is standing
    attempt.start_over()
    assert (attempt.match.lines_left, attempt.gained, attempt.mark()) == (roll, 0, Standing.OPEN)


def test_a_first_small_ring_is_no_wrong_try_while_a_second_could_follow():
    two = puzzle(Goal(3), 6)
    two = replace(two, record=replace(two.record, options=Options(scoring=ScoringRule.LAND)))
    attempt = Attempt(two)
    attempt.director.draw(*FAR)
    assert (attempt.gained, attempt.mark()) == (1, Standing.OPEN)


def test_a_solution_is_a_tap_and_a_drag_and_the_hint_points_at_both():
    attempt = Attempt(puzzle(Goal(5), solution=WON_BACK))
    assert [each.path for each in attempt.gestures] == [((2500, 2000),), (D, E, A)]
    assert (attempt.idea, attempt.places) == (Theme.WIN_BACK, [(2500, 2000), D, A])
    assert ideas_of(Match.replay(attempt.puzzle.record), FAR) == []


# The log and the rush


def solved(*offsets, delay=0):
    log = PuzzleLog()
    for day in (DAY + timedelta(offset) for offset in offsets):
        log = log.plus(PuzzleLog.of_one(day, day + timedelta(delay)))
    return log


def test_a_streak_lasts_through_the_next_day_and_an_old_puzzle_does_not_mend_it():
    log = solved(-5, -4, -2, -1, 0)
    assert [log.streak(DAY + timedelta(days)) for days in range(3)] == [3, 3, 0]
    caught_up = log.plus(solved(-3, delay=3))
    assert (caught_up.streak(DAY), caught_up.best_streak, len(caught_up.days)) == (3, 3, 6)
    assert caught_up.latest_unsolved(DAY) == DAY - timedelta(6)
    assert as_log(json.loads(json.dumps(log_fields(caught_up)))) == caught_up


def test_a_changed_clock_or_time_zone_loses_nothing():
    log = solved(-2, -1, 0)
    assert [log.streak(day) for day in (DAY - timedelta(1), date(1970, 1, 1))] == [3, 3]
    # A date that a flight skipped is solved on the day after it.
    assert log.plus(solved(1, delay=1)).plus(solved(2)).streak(DAY + timedelta(2)) == 5
    assert log.plus(solved(4000)).streak(DAY) == 3
    assert log.plus(solved(0, delay=30)) == log


def test_a_rush_gets_harder_repeats_nothing_and_charges_for_a_skip():
    rush, seen = Rush(random.Random(1), spared=range(1, 50)), []
    for _ in range(16):
        seen.append(rush.puzzle)
        rush.solved()
    grades = [each.difficulty for each in seen]
    assert (grades, grades[0], grades[-1]) == (sorted(grades), 1, 5)
    assert len({each.number for each in seen if each.number >= 50}) == rush.score == 16
    rush.skip()
    assert (rush.seconds, rush.score, rush.over) == (SECONDS - SKIP_SECONDS, 16, False)
    rush.tick(SECONDS)
    assert rush.over


def test_a_rush_that_runs_out_of_puzzles_is_over():
    rush = Rush(random.Random(1), spared=range(22, 1000))
    while not rush.over:
        rush.solved()
    assert rush.score == 15
    assert puzzle_numbered(rush.puzzle.number) == rush.puzzle
