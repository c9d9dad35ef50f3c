"""The celebrations, a remark, and a podium of characters with a shared win."""

from dataclasses import replace

import pygame

from game.match import Match
from game.options import A5, Options
from game.players import Level, Player
from scenes.base.routes import ToTable
from tests.gallery import players_for
from tests.games import random_match
from tests.scenes.positions import CUT, LINE, about_to_close, position


def tour(stage, count):
    for size in "big", "huge":
        match, closing = about_to_close(size)
        stage.open(match)
        # New ink flows over the old pixels, so there must be some.
        stage.picture()
        stage.table.celebrate(stage.table.director.draw(closing))
        stage.step(pygame.Event(pygame.WINDOWEXPOSED))
        stage.wait(0.4 if size == "big" else 1.6, 0.05)
        yield f"{size}-ring"

    rollo = Player("", computer=Level.MEDIUM)
    stage.open(position([], [LINE], rolled=3, players=(players_for(count)[1], rollo)))
    stage.drag(*CUT)
    stage.wait(0.5, 0.05)
    yield "cut"

    cast = zip(players_for(count), [*Level] * 2, strict=False)
    players = tuple(replace(player, computer=level) for player, level in cast)
    for name, turns in ("characters", 8 * count), ("shared-win", 0):
        played = random_match(5, count, Options(A5, 12), turns=turns)
        stage.app.play(Match.replay(replace(played.record(), players=players)))
        stage.table.director.stop()
        stage.app.manager.go(ToTable(stage.table))
        stage.wait(7)
        yield name
