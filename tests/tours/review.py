"""The review, at each stage of the computer's search."""

from concurrent.futures import Future
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pygame

from game.match import Match
from game.record import Record
from game.review.critic import criticise
from game.review.misses import Why
from game.workers import DESKTOP
from scenes.base.routes import ToMenu, ToReview
from scenes.ui.widgets import Action
from tests.gallery import game_in_progress, players_for


class ByHand:
    """Stands in for a heavy worker: a verdict is heard only when it is told."""

    def __init__(self):
        self.work = Future()

    def follow(self, _job, hear):
        self.tell = hear
        return self.work

    def stop(self):
        self.work.cancel()


def review(stage, match):
    """Open a review whose verdicts come from the thinker that is returned."""
    thinker = ByHand()
    with patch.object(stage.context, "workers", DESKTOP._replace(heavy=lambda: thinker)):
        stage.app.manager.go(ToReview(match, ToMenu()))
    wake(stage)
    return thinker


def wake(stage):
    stage.step(pygame.Event(pygame.WINDOWEXPOSED), dt=0.6)


@cache
def _verdicts(record: Record):
    return list(criticise(replace(record, turns=record.turns[:6])))


def tour(stage, count):
    match = game_in_progress(players_for(count))
    thinker = review(stage, match)
    yield "searching"
    for verdict in _verdicts(match.record()):
        thinker.tell(verdict)
    stage.step()
    miss = stage.scene.reel.analysis.key_turns[0]
    stage.press("key turn", miss)
    yield "better-move"
    stage.press("swap")
    stage.wait(0.5)
    yield "as-played"
    for why in Why:
        stage.scene.reel.analysis.key_turns[0] = replace(miss, why=why)
        stage.press("key turn")
        stage.wait(0.5)
        yield f"reason-{why.name.lower()}"
    stage.scene.reel.analysis.key_turns[0] = miss
    stage.app.manager.go(stage.scene.act(Action("retry", miss)))
    stage.wait(0.7)
    stage.press("hint")
    yield "try-again"
    with patch.object(stage.context, "workers", DESKTOP._replace(heavy=ByHand)):
        stage.press("leave")
    stage.press("luck")
    yield "luck"
    stage.press("cut")
    stage.wait(0.5)
    yield "cut"

    match.stop()
    thinker = review(stage, match)
    for _turn in match.turns:
        thinker.tell(None)
    thinker.work.set_result(None)
    stage.step()
    yield "well-played"

    review(stage, Match(match.players, match.options))
    yield "empty"
    stage.press("leave")
