import multiprocessing
from concurrent.futures import Future
from dataclasses import replace

import pygame
import pytest

from game.aim.plan import plan_strokes
from game.computer.thinker import Thinker, answer
from game.geometry import edges
from game.players import Level, Player
from game.vectors import mix, whole
from scenes.drawing.hint import reason
from tests.scenes.positions import CUT, LINE, position
from tests.stage import loaded_die
from tests.waiting import eventually


def against_computer(stage, roll=5, **rules):
    """Ann has ended her turn, and an easy computer is about to roll."""
    match = position(rolled=1, **rules)
    match.end_turn()
    match.players = match.players[0], Player("Chip", computer=Level.EASY)
    stage.context.die = loaded_die(roll)
    stage.open(match)


def test_a_seat_is_given_to_a_computer_on_the_menu(stage):
    stage.press("player", 1)
    stage.press("level", Level.HARD)
    stage.press("done")
    assert "Snips · Hard" in stage.words()
    stage.press("play")
    assert stage.match.players[1].computer is Level.HARD


def test_a_computer_rolls_draws_line_by_line_and_passes_the_pen_on(stage):
    against_computer(stage)
    stage.until("ComputerTurn")
    stage.wait_for_thought()
    counts = set()
    while stage.showing == "ComputerTurn":
        counts.add(len(stage.match.sheet.lines))
        assert "passes" not in stage.words()
        stage.wait(0.1)
    assert len(counts) >= 4
    assert stage.match.scores[1] >= 3
    assert (stage.showing, stage.match.seat) == ("DiceRoll", 0)
    assert not stage.target("take back").button.enabled


def test_end_turn_can_be_taken_back_before_a_computer_rolls(stage):
    against_computer(stage)
    stage.wait(1)
    stage.press("take back")
    assert (stage.showing, stage.match.seat) == ("Drawing", 0)


def test_a_tap_hurries_the_computer(stage):
    against_computer(stage)
    stage.until("ComputerTurn")
    stage.wait_for_thought()
    stage.tap(stage.pixel((500, 500)))
    stage.step()
    assert stage.showing == "DiceRoll"
    assert stage.match.scores[1] >= 3


def about_to_pass(*, full):
    """A computer's last turn, with a 1. One ring can fill the smallest sheet."""
    corners = [(200, 200), (2800, 200), (2800, 2800), (200, 2800)]
    ring = list(edges([whole(mix(a, b, step / 3)) for a, b in edges(corners) for step in range(3)]))
    turns = (ring[:6], [], ring[6:]) if full else ([], [], [])
    players = "Ann", Player("Chip", computer=Level.MEDIUM)
    return position(*turns, rolled=1, players=players, sheet=(3000, 3000), rounds=2)


@pytest.mark.parametrize(
    ("full", "why"), [(True, "there is no room left"), (False, "nothing is worth drawing")]
)
def test_a_computer_that_passes_says_why_for_long_enough_to_read(stage, full, why):
    stage.open(about_to_pass(full=full))
    stage.wait_for_thought()
    stage.wait(2.5)
    assert f"Chip passes: {why}" in stage.words()
    stage.wait(1)
    assert stage.match.over


def test_only_a_tap_after_the_words_about_a_pass_dismisses_them(stage, monkeypatch):
    thought = Future()
    monkeypatch.setattr(type(stage.context), "think", lambda *_: thought)
    stage.open(about_to_pass(full=False))
    stage.tap(stage.pixel((500, 500)))
    thought.set_result([])
    stage.wait(1)
    assert "Chip passes" in stage.words()
    stage.tap(stage.pixel((2500, 2500)))
    stage.step()
    assert stage.match.over


def test_a_computer_rolls_its_own_die_when_people_roll_a_real_one(stage):
    stage.context.change(real_die=True)
    against_computer(stage, roll=4)
    stage.until("ComputerTurn")
    assert stage.match.turn.roll == 4


@pytest.mark.parametrize(("level", "scene"), [(None, "Drawing"), (Level.MEDIUM, "ComputerTurn")])
def test_a_seat_changes_hands_in_the_middle_of_its_turn(stage, level, scene):
    match = position(rolled=5)
    match.players = (
        replace(match.players[0], computer=None if level else Level.EASY),
        match.players[1],
    )
    stage.open(match)
    for button in ("pause",), ("seats",), ("seat", 0), ("level", level), ("done",), ("close",):
        stage.press(*button)
    stage.tap(stage.place("resume"))
    assert (stage.showing, stage.match.seat, stage.match.turn.roll) == (scene, 0, 5)


def test_leaving_stops_the_thinking(stage):
    against_computer(stage)
    stage.until("ComputerTurn")
    eventually(multiprocessing.active_children)
    stage.tap(stage.place("pause"))
    stage.step(dt=1)
    stage.press("leave")
    assert not multiprocessing.active_children()


def test_the_answer_still_comes_when_the_process_has_died():
    record, thinker = position(rolled=4).record(), Thinker()
    expected = answer(record, Level.EASY)
    assert thinker.ask(record, Level.EASY).result(60) == expected != []
    (process,) = multiprocessing.active_children()
    process.kill()
    assert thinker.ask(record, Level.EASY).result(60) == expected
    thinker.stop()


@pytest.mark.parametrize("how", ["button", "sheet", "key"])
def test_one_tap_accepts_a_hint_and_one_undo_takes_it_back(stage, how):
    stage.open(position(rolled=6, rounds=1))
    stage.press("hint")
    stage.wait_for_thought()
    stage.settle()
    assert "Scores 6 points" in stage.words()
    assert not stage.match.sheet.lines
    if how == "key":
        stage.key(pygame.K_h)
    else:
        stage.tap(stage.place("accept") if how == "button" else stage.pixel((500, 500)))
    assert stage.match.scores == [6, 0]
    stage.press("undo")
    assert not stage.match.sheet.lines


def test_drawing_something_else_dismisses_a_hint(stage):
    stage.open(position(rolled=6))
    stage.press("hint")
    stage.wait_for_thought()
    stage.drag(*LINE)
    assert len(stage.match.sheet.lines) == 1
    assert stage.target("hint").button.enabled


def test_a_house_rule_turns_hints_off(stage):
    stage.press("house rules")
    stage.press("hints", False)
    stage.press("done")
    stage.open(position(rolled=6))
    assert "Hint" not in stage.words()
    assert stage.store.load_settings().hints is False


def test_a_hint_names_the_path_that_it_cuts():
    match = position(rolled=2)
    match.draw(LINE, (LINE[1], (LINE[1][0] + 1000, LINE[1][1])))
    match.end_turn()
    match.roll(2)
    assert reason(match, plan_strokes(match, [CUT]), ["Ann", "Bob"]) == "Cuts Ann's path of 2"
