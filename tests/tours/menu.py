"""The menu at its fullest, with a host's choice of games, and the offer of Showdown."""

from dataclasses import replace

import pygame

from game.match import Match
from game.options import Mode
from game.settings import Hosting, HouseRules, Setup
from scenes.base.routes import ToMenu
from tests.gallery import game_in_progress, players_for
from tests.kiosk import PIN, enter


def tour(stage, count):
    context, players = stage.context, players_for(count)
    context.change(setup=Setup(players, Mode.LAND, HouseRules(sheet=(12300, 10400), rounds=999)))
    stage.open(game_in_progress(players))
    stage.press_each("pause", "end", "yes")
    stage.wait(4)
    yield "showdown-offered"

    stage.open(Match(players, replace(Mode.SHOWDOWN.options(count), rounds=6)))
    context.change(lessons_offered=False)
    stage.press_each("pause", "leave")
    yield "continue-and-lessons"

    stage.press_each("settings", "kiosk")
    enter(stage, PIN)
    enter(stage, PIN)
    for modes in tuple(Mode), (Mode.ORIGINAL, Mode.LAND), (Mode.LAND,), (Mode.SHOWDOWN,):
        context.hosting = True
        context.change(hosting=Hosting(modes))
        context.hosting = False
        stage.app.manager.go(ToMenu())
        stage.step(pygame.Event(pygame.WINDOWEXPOSED))
        stage.wait(0.6)
        assert stage.showing == "Menu"
        yield "-".join(["hosted", *modes])
    context.unlock()
