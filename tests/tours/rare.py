"""What an ordinary game seldom shows: other rules, the questions, and every wrong try."""

from concurrent.futures import Future
from dataclasses import replace
from unittest.mock import patch

from game.lessons.goals import Fault
from game.match import Match
from game.options import DiceRule, Options, ScoringRule
from game.players import Level
from game.settings import Setup
from scenes.base.routes import ToLesson, ToMenu
from scenes.base.start_game import before_replacing
from scenes.drawing.questions import before_ending, offer_to_finish
from scenes.input.monitors import Monitors
from tests.gallery import players_for
from tests.kiosk import with_a_triangle

OPTIONS = Options((12300, 10400), rounds=0, dice=DiceRule.SHARED)


def tour(stage, count):
    players = players_for(count)
    setup = Setup(players).with_rules(OPTIONS)
    stage.context.change(setup=setup, thumb=60, lessons_done=("line",))
    stage.wait(0.6)
    yield "menu"
    stage.press("house rules")
    for scoring in ScoringRule.CAPTURES, ScoringRule.LAND:
        stage.press("scoring", scoring)
        yield scoring.value
    for page in "settings", "player", "lessons":
        stage.press_each("close", page)
        yield page
    stage.press("close")
    with patch.object(Monitors, "count", 2):
        stage.press("settings")
        yield "monitors"
        stage.press("close")

    match = Match((*players[:-1], replace(players[-1], away=count > 2)), OPTIONS)
    questions = [before_replacing(with_a_triangle("", "", rounds=2)), offer_to_finish()]
    for _seat in players:
        match.roll(4)
        questions.append(before_ending(match, asked_already=False))
        match.end_turn()
    for number, question in enumerate(dict.fromkeys(questions), 1):
        stage.app.manager.go(question)
        assert stage.showing == "Question"
        yield f"question-{number}"
        stage.app.manager.go(ToMenu())

    match = Match(match.players, OPTIONS)
    match.roll(4)
    match.end_turn()
    stage.open(match)
    yield "shared-roll"

    nothing = Future()
    nothing.set_result([])
    with patch.object(stage.context, "think", lambda *_question: nothing):
        match = Match([replace(player, computer=Level.EASY) for player in players], first=1)
        match.roll(2)
        stage.open(match)
    assert stage.showing == "ComputerTurn"
    yield "pass"

    stage.app.manager.go(ToLesson(1))
    for fault in Fault:
        stage.scene.fault = fault
        yield f"wrong-{fault.name.lower()}"
    stage.app.manager.go(ToMenu())
