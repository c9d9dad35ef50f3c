import json
import random
from contextlib import closing
from datetime import date, timedelta

import pygame
import pytest

from game.match import Match
from game.options import Mode, Options
from game.players import Level, Player
from game.puzzles.library import number_for, puzzle_lines, puzzle_numbered
from game.puzzles.puzzle import Goal
from game.review.misses import Why
from game.workers import INLINE
from scenes.base.puzzle_routes import ToDailyPuzzle, ToPuzzleRush
from scenes.base.routes import ToMenu
from scenes.cli import main
from tests.game.test_puzzles import FAR, WON_BACK, A, B, D, E, puzzle
from tests.proofs import puzzles as proof
from tests.solver import solve
from tests.stage import Stage

TODAY = date(2027, 3, 8)
WIN_BACK = puzzle(Goal(5), solution=WON_BACK)


def staged(folder, **options):
    stage = Stage(folder, (1920, 1080), drawing=False, workers=INLINE, **options)
    stage.context.today = lambda: TODAY
    return closing(stage)


@pytest.fixture
def stage(tmp_path):
    with staged(tmp_path) as stage:
        yield stage


def go(stage, route):
    stage.app.manager.go(route(ToMenu()))
    stage.wait(0.7)


def test_a_sample_is_solved_by_an_unsteady_finger_and_not_by_a_plain_turn(tmp_path):
    assert proof.prove(tmp_path, 24, 0)[0].startswith("24 puzzles solved")


def test_the_command_prints_all_or_one_day(capsys):
    assert main(["puzzles"]) == 0
    assert capsys.readouterr().out.splitlines() == [*puzzle_lines()]
    assert main(["puzzles", "--date", "2027-03-08"]) == 0
    assert json.loads(capsys.readouterr().out)["puzzle"]["number"] == number_for(TODAY)
    with pytest.raises(SystemExit, match="2"):
        main(["puzzles", "--date", "2027-02-30"])
    assert "real date" in capsys.readouterr().err


def test_a_dropped_puzzle_opens_and_leaves_the_saved_game_alone(stage, tmp_path):
    stage.open(Match.replay(WIN_BACK.record))
    saved = stage.saved()
    (file := tmp_path / "puzzle.json").write_text(puzzle_lines()[0] + "\r\n", "utf-16")
    stage.step(pygame.Event(pygame.DROPFILE, file=str(file)))
    stage.wait(0.7)
    solve(stage)
    stage.press("onward")
    assert (stage.showing, stage.saved(), stage.past_games()) == ("Drawing", saved, [])


def test_a_wrong_try_says_why_and_the_next_touch_draws_on_a_clean_sheet(stage):
    stage.open(WIN_BACK)
    assert "Score at least 5 points" in stage.words()
    assert "Win back" not in stage.words()
    stage.drag(D, E, A)
    assert "closed dead" in stage.words()
    stage.tap(stage.pixel((2800, 2000)))
    assert (stage.match.lines_left, stage.match.sheet.shapes, stage.scene.fault) == (2, [], "")
    stage.drag(D, E, A)
    assert "Solved!" in stage.words()


def test_a_wrong_try_goes_by_itself_and_its_reason_stays(stage):
    stage.open(puzzle(Goal(5), roll=3))
    stage.drag(*(start for start, _ in FAR), FAR[0][0])
    stage.wait(1)
    assert stage.match.lines_left == 3
    assert "That scored 3 of the 5" in stage.words()


@pytest.mark.parametrize("still", [False, True])
def test_two_hints_and_the_solution_leave_the_solving_to_the_player(stage, still):
    stage.context.change(reduced_motion=still)
    stage.open(WIN_BACK)
    stage.press("hint")
    assert "win it back" in stage.words()
    stage.press("hint")
    assert not stage.target("hint").button.enabled
    stage.press("watch")
    scores = set()
    while not stage.scene.turn:
        stage.wait(0.2)
        scores.add(stage.match.scores[0])
    assert (scores, stage.match.lines_left, stage.scene.solved) == ({0, 5}, 4, False)
    stage.wait(3)
    stage.picture()
    assert not stage.scene.animating


def test_keys_alone_solve_one_and_leave_it(stage):
    stage.open(puzzle(Goal(0, (((2500, 1500), (2500, 2400)),)), roll=2))
    for _ in range(12):
        stage.key(pygame.K_TAB)
        if stage.scene.turn.aim.plan.strokes in ([(A, B)], [(B, A)]):
            break
    stage.key(pygame.K_RETURN)
    assert stage.scene.solved
    stage.wait(1)
    stage.key(pygame.K_RETURN)
    assert stage.showing == "Menu"


def test_the_line_about_the_keys_says_that_back_leaves(stage):
    stage.open(WIN_BACK)
    stage.key(pygame.K_TAB)
    assert "next dot  ·  Esc: leave" in stage.words()
    assert "pause" not in stage.words()
    stage.key(pygame.K_ESCAPE)
    assert stage.showing == "Menu"


def test_the_daily_puzzle_keeps_its_streak_through_a_restart_and_a_wrong_clock(tmp_path):
    with staged(tmp_path) as stage:
        go(stage, ToDailyPuzzle)
        assert stage.scene.attempt.puzzle == puzzle_numbered(number_for(TODAY))
        solve(stage)
        assert "1 day in a row" in stage.words()
        stage.press_each("onward", "play")
        solve(stage)
        assert "2 days in a row" in stage.words()
    with staged(tmp_path) as stage:
        go(stage, ToDailyPuzzle)
        days = [each.button.action.value for each in stage.app.manager.targets()]
        assert TODAY in days
        assert TODAY + timedelta(1) not in days
        stage.press("month", -1)
        stage.press("day", date(2027, 2, 1))
        solve(stage)
        stage.context.today = lambda: date(2001, 1, 1)
        stage.press("onward")
        log = stage.context.progress.profile.puzzles
        assert (len(log.days), log.streak(TODAY)) == (3, 2)
        assert stage.target("day", date(2027, 2, 1))


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_rush_ends_after_three_minutes_and_keeps_the_best(tmp_path, kiosk):
    with staged(tmp_path) as stage:
        if kiosk:
            stage.context.venue.set_pin("1234")
            stage.context.lock()
            stage.step()
        go(stage, ToPuzzleRush)
        stage.press("play")
        rush = stage.scene.purpose.rush
        for _ in range(2):
            solve(stage, random.Random(1))
            stage.wait(2)
        assert "hint" not in [each.button.action.name for each in stage.app.manager.targets()]
        while rush.seconds > 15:
            stage.press("skip")
        stage.until("RushPage")
        assert "A new best!" in stage.words()
        assert ("Tonight's best" in stage.words()) == kiosk
    with staged(tmp_path) as stage:
        assert stage.context.progress.profile.puzzles.best_rush == (0 if kiosk else 2)
        assert stage.context.venue.night.best_rush == (2 if kiosk else 0)


def review_of_idle_turns(stage, mode, rolls):
    """A game in which neither a person nor a computer draws anything."""
    players = Player("Ada"), Player("", computer=Level.EASY)
    options = mode.options(2)
    match = Match(players, Options(options.sheet, 4, options.scoring))
    for roll in rolls:
        match.roll(roll)
        match.end_turn()
    match.stop()
    stage.open(match)
    stage.wait(0.7)
    return stage.scene.reel.analysis


def test_the_review_puts_the_person_first_and_tries_a_turn_again(stage):
    analysis = review_of_idle_turns(stage, Mode.QUICK, [3, 6, 5, 6, 4, 6])
    assert [(each.seat, each.turn) for each in analysis.key_turns] == [(0, 2), (0, 4), (0, 0)]
    assert stage.words().count("Try again") == 3
    stage.press("retry", analysis.key_turns[0])
    assert (stage.showing, stage.match.lines_left) == ("PuzzleScene", 5)
    solve(stage)
    stage.press("onward")
    assert stage.scene.reel.analysis is analysis
    assert stage.scene.reel.miss is analysis.key_turns[0]
    assert stage.store.load_game() is None


def test_a_poor_start_to_a_ring_is_appraised_by_the_computer(stage):
    (miss,) = review_of_idle_turns(stage, Mode.LAND, [4]).key_turns
    assert miss.why is Why.BUILDS
    stage.press("retry")
    stage.table.director.draw(*[(A, B)] * 4)
    stage.scene.mark()
    stage.wait(1)
    assert "does not rate that clearly better" in stage.words()
    stage.drag(A, B)
    stage.press("check")
    stage.wait(1)
    assert (stage.match.lines_left, stage.scene.solved) == (4, False)
    stage.table.director.draw(*miss.better.strokes)
    stage.press("check")
    assert stage.scene.solved
