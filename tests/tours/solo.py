"""Playing alone: the ladder, a challenge, the record, and the end of a duel."""

from concurrent.futures import Future
from unittest.mock import patch

from game.players import Level
from game.solo.duel import Duel, Verdict
from game.solo.ladder import challenges
from tests.gallery import CROWD
from tests.night import GUESTS
from tests.solo import play_out, ring_at


def _passes(_record, _level):
    thought = Future()
    thought.set_result([])
    return thought


def tour(stage, count):
    progress = stage.context.progress
    stage.wait(0.6)
    stage.press("solo")
    yield "ladder-new"
    stage.press("record")
    yield "record-new"

    for name in (*CROWD[::-1], *GUESTS[1:4]) if count > 2 else ("Ana",):
        progress.choose(name)
    verdicts = [Verdict.WIN, Verdict.WIN, Verdict.LOSS, Verdict.WIN, Verdict.TIE] * 4
    progress.change(
        duels=tuple(Duel(str(at), list(Level)[at // 7], v, True) for at, v in enumerate(verdicts)),
        stars={c.name: frozenset(range(1 + at * 5 % 3)) for at, c in enumerate(challenges()[:12])},
        best_ring=64,
        best_cut=9,
    )
    yield "record"
    stage.press("people")
    yield "people"
    stage.press("remove")
    yield "delete"
    stage.press_each("no", "close", "back")
    yield "ladder"
    # With 8 players the layout test has Larger text and every language, so those see every text.
    for challenge in challenges()[:: 1 if count > 2 else 6]:
        if challenge is not stage.scene.chosen:
            stage.press("choose", challenge.name)
        yield challenge.name

    with patch.object(stage.context, "think", _passes):
        stage.press("choose", "three-is-a-crowd")
        stage.press("play")
        stage.roll()
        yield "challenge"
        stage.press("restart")
        yield "restart"
        stage.press("no")
        play_out(stage)
        yield "not-passed"
        stage.press("retry")
        play_out(stage, [ring_at(2000, 2000, 5)])
        yield "passed"
        stage.press_each("ladder", "duel")
        play_out(stage, [ring_at(2000, 2000, 6)])
        yield "clear-win"
    stage.press("menu")
    stage.wait(0.6)
    yield "menu"
