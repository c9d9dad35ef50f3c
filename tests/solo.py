"""Short cuts through a game against a character."""

import math

from game.geometry import edges
from game.vectors import polar, whole
from scenes.base.routes import ToTable


def ring_at(x, y, corners, side=1150):
    """The strokes of a regular ring round that point."""
    radius = side / 2 / math.sin(math.pi / corners)
    dots = [whole(polar((x, y), math.tau * step / corners, radius)) for step in range(corners)]
    return list(edges(dots))


def play_turns(director, own=(), rival=(), turns=None):
    """Play to the end, or that many turns. Each side draws its rings as far as its rolls allow."""
    match = director.match
    waiting = {False: [s for ring in own for s in ring], True: [s for ring in rival for s in ring]}
    last = math.inf if turns is None else match.turns_ended + turns
    while not match.over and match.turns_ended < last:
        if not match.turn:
            director.roll()
        strokes = waiting[bool(match.players[match.seat].computer)]
        while strokes and match.lines_left:
            director.draw(strokes.pop(0))
        director.end_turn()


def play_out(stage, own=(), rival=()):
    """As `play_turns`, on the stage's table, and on to the counted final scores."""
    table = stage.table
    play_turns(table.director, own, rival)
    stage.app.manager.go(ToTable(table, counted=True))
    stage.step(dt=0.6)
