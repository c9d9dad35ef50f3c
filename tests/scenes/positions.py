"""Small positions to start a test from."""

from game.geometry import edges
from game.match import Match
from game.options import A6, Options

LINE = (2000, 2000), (3000, 2000)
CUT = (2500, 1500), (2500, 2500)
"""It crosses `LINE`."""
ELSEWHERE = (5000, 4000), (6000, 4000)
TRIANGLE = tuple(edges([(5000, 1000), (6000, 1000), (5500, 1900)]))


def position(*turns, rolled=None, drawn=(), players=("Ann", "Bob"), sheet=A6, **rules):
    """A game after these turns, each a list of strokes, and with the next one `rolled`."""
    match = Match(players, Options(sheet, **rules))
    for strokes in turns:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    if rolled:
        match.roll(rolled)
        match.draw(*drawn)
    return match


def lies_along(line, stroke, within=120):
    ends = zip((*line.a, *line.b), (*stroke[0], *stroke[1]), strict=True)
    return all(abs(got - meant) <= within for got, meant in ends)
