"""Even dice: the faces on the cards, and a real die."""

from dataclasses import replace

from game.match import Match
from game.options import Mode
from tests.gallery import players_for
from tests.games import random_match


def tour(stage, count):
    for seats in (2, 3) if count == 2 else (4, 5, 8):
        played = random_match(3, seats, Mode.SHOWDOWN.options(seats), turns=3 * seats + 1)
        stage.context.change(real_die=True)
        stage.open(Match.replay(replace(played.record(), players=players_for(8)[:seats])))
        stage.wait(2)
        yield f"real-die-{seats}"
        stage.press("rolled", stage.match.faces_left(1)[0])
        yield f"faces-{seats}"
    stage.press_each("pause", "seats", "seat")
    yield "no-helping-hand"
    stage.press_each("close", "close", "leave")
