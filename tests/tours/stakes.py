"""Tags on open paths, a sketch through its states, and the caption of a cut."""

from dataclasses import replace

import pygame

from game.match import Match
from game.options import A4, A5, Options
from tests.fingers import circle
from tests.gallery import players_for
from tests.games import across, random_match


def tour(stage, count):
    options = Options(A5 if count == 2 else A4, 12, "land", "even")
    played = random_match(5, count, options, turns=4 * count)
    stage.open(Match.replay(replace(played.record(), players=players_for(count))))
    stage.settle()
    yield "tags"

    match = Match(players_for(2), Options(A5, 12, "land"))
    match.roll(4)
    stage.open(match)
    loop = circle((4500, 3700), 2300)
    stage.hold(*loop)
    yield "sketching"
    stage.up(stage.pixel(loop[-1]))
    stage.settle()
    yield "sketch"
    first = match.sheet.lines[1]
    stage.press("end turn")
    stage.roll()
    match.turns[-1], match.lines_left = replace(match.turn, roll=6), 6
    cut = across(first.a, first.b)
    stage.hold(*cut)
    yield "cutting"
    stage.up(stage.pixel(cut[1]))
    stage.table.director.end_turn()
    match.roll(3)
    stage.open(match)
    stage.settle()
    yield "sketch-to-win-back"
    stage.key(pygame.K_TAB)
    yield "cursor-on-the-cross"
    stage.key(pygame.K_TAB, pygame.K_RETURN)
    stage.key(pygame.K_TAB, mod=pygame.KMOD_SHIFT)
    stage.settle()
    yield "compass"
    stage.press_each("pause", "leave")
