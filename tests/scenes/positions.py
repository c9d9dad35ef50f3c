"""Small positions to start a test from."""

import math

from game.geometry import edges
from game.match import Match
from game.options import A5, A6, Options
from game.vectors import polar, whole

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


def about_to_close(size, players=("Ann", "Bob")):
    """A match, and the stroke that closes a "plain", "big" or "huge" ring and takes the lead."""

    def ring(middle, radius, corners):
        dots = (whole(polar(middle, at * math.tau / corners, radius)) for at in range(corners))
        return list(edges(list(dots)))

    own = ring((4500, 3700), *{"plain": (850, 6), "big": (1350, 8), "huge": (1950, 11)}[size])
    turns = own[:5], ring((9000, 5500), 600, 4)
    rules = {"sheet": A5, "scoring": "land", "rounds": 12}
    return position(*turns, rolled=6, drawn=own[5:-1], players=players, **rules), own[-1]
