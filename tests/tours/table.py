"""Table mode: every scene of a game, with people on one side and on all four."""

from concurrent.futures import Future
from dataclasses import replace
from unittest.mock import patch

import pygame

from game.match import Match
from game.options import Mode
from game.players import Level, Side
from game.settings import Setup
from scenes.base.routes import ToTable
from scenes.base.start_game import laid_out, start
from tests.gallery import players_for
from tests.games import random_match
from tests.stage import loaded_die

SIDES = {"b": Side.BOTTOM, "l": Side.LEFT, "t": Side.TOP, "r": Side.RIGHT}


def seated(plan):
    """A player for each letter: the first of a side's name, or "c" for a computer."""
    return tuple(
        replace(
            player, side=SIDES.get(at, Side.BOTTOM), computer=None if at in SIDES else Level.EASY
        )
        for player, at in zip(players_for(8), plan, strict=False)
    )


def _game_at(plan, options):
    """A game in its third round, with the first seat about to roll."""
    played = random_match(3, len(plan), options, turns=2 * len(plan))
    return Match.replay(replace(played.record(), players=seated(plan)))


def tour(stage, count):
    plans = ("tb", "lc", "bltr") if count == 2 else ("bltrbltr", "rrrrrblt", "tccccccc")
    stage.context.change(setup=Setup(seated("cc")))
    stage.wait(0.6)
    stage.press("table")
    yield "nobody-to-seat"
    stage.press("close")
    for plan, mode in zip(plans, (Mode.SHOWDOWN, Mode.QUICK, Mode.SHOWDOWN), strict=True):
        for name in _a_game(stage, plan, mode):
            yield f"{plan}-{name}"


def _a_game(stage, plan, mode):
    stage.context.change(table_mode=True)
    stage.context.die = loaded_die(6, *[2] * (len(plan) - 1))
    options = laid_out(stage.context, mode.options(len(plan)))
    stage.app.manager.go(start(stage.context, seated(plan), options))
    yield "roll-off"
    stage.open(_game_at(plan, options))
    yield "dice"
    stage.context.change(real_die=True)
    stage.wait(2)
    yield "real-die"
    stage.press("rolled", max(stage.match.faces_left(0)))
    stage.context.change(real_die=False)
    yield "drawing"
    before = stage.match.players
    with patch.object(stage.context, "think", lambda *_question: Future()):
        stage.table.director.end_turn()
        stage.table.director.reseat(
            (before[0], replace(before[1], computer=Level.EASY), *before[2:])
        )
        stage.app.manager.go(ToTable(stage.table))
        stage.step(pygame.Event(pygame.WINDOWEXPOSED))
        stage.until("ComputerTurn")
        yield "computer"
        stage.press("pause")
    stage.table.director.reseat(before)
    stage.press_each("end", "yes")
    yield "counting"
    stage.wait(3.5, 0.5)
    yield "winner"
