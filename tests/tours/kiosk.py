from dataclasses import replace

import pygame

from game.match import Match
from game.options import ScoringRule
from scenes.base.routes import ToAttract
from tests.gallery import CROWD
from tests.kiosk import PIN, enter, hold_the_corner, with_a_triangle, won_by_the_first
from tests.proofs.guest import finish_work


def tour(stage, count):
    stage.wait(0.6)
    stage.press_each("settings", "kiosk")
    yield "new-pin"
    enter(stage, PIN)
    stage.press("digit", "1")
    yield "new-pin-again"
    enter(stage, PIN)
    yield "new-pin-different"
    enter(stage, PIN)
    enter(stage, PIN)
    stage.app.manager.go(ToAttract())
    yield "attract"
    stage.press_each("play", "tonight")
    yield "nobody-tonight"
    stage.press("close")
    names = [name for name in CROWD if name][:count]
    _fill_the_board(stage, names, count)
    stage.step()
    yield "menu"
    stage.press("tonight")
    yield "tonight"
    stage.press_each("close", "player", "rename")
    yield "rename"
    stage.press_each("close", "close")
    yield from _the_host(stage)

    stage.open(with_a_triangle(*[""] * count, rounds=5))
    stage.press_each("pause", "end")
    yield "too-early"

    game = with_a_triangle(*[""] * count)
    game.roll(4)
    stage.open(game)
    yield "turn-timer"
    stage.context.change(hosting=replace(stage.context.settings.hosting, turn=0))
    stage.step(dt=stage.context.settings.hosting.idle_in_game)
    stage.step(dt=1)
    stage.wait(0.6)
    yield "still-playing"
    stage.key(pygame.K_RETURN)
    stage.press_each("pause", "end", "yes")
    stage.wait(1)
    yield "scoring"
    stage.wait(3)
    yield "unclaimed"
    yield from _after_the_scores(stage)
    stage.context.unlock()
    stage.press("menu")


def _fill_the_board(stage, names, count):
    for number in range(3 * count):
        turned = names[number % len(names) :] + names[: number % len(names)]
        stage.context.venue.count(won_by_the_first(*turned, *[str(number)] * (count > 2)))
    for scoring in list(ScoringRule)[: count // 2]:
        record = won_by_the_first(*names).record()
        options = replace(record.options, scoring=scoring)
        stage.context.venue.count(Match.replay(replace(record, options=options)))


def _after_the_scores(stage):
    stage.press("tonight")
    yield "claims"
    stage.press_each("close", "picture")
    finish_work(stage)
    yield "photo"
    stage.press("close")


def _the_host(stage):
    hold_the_corner(stage)
    yield "pin"
    for _ in range(3):
        enter(stage, "0000")
    yield "pin-wait"
    stage.wait(5)
    enter(stage, PIN)
    stage.press("turn", 15)
    yield "host"
    stage.press("night")
    yield "new-night"
    stage.press_each("no", "settings")
    yield "settings"
    stage.press_each("close", "close")
