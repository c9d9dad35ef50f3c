"""Seeded legal games with a bit of everything: rings, nested rings, crossings and dead shapes."""

import math
import random
from collections.abc import Iterator
from functools import partial

from game.dice import throw
from game.geometry import Stroke, edges
from game.match import Match
from game.options import A4, A5, Options
from game.players import Ink, Player
from game.sheet import Outcome
from game.vectors import Vector, centre, heading, mix, polar, whole

_TRIES_PER_TURN = 60


def random_match(
    seed: int, players: int = 2, options: Options | None = None, turns: int = 20
) -> Match:
    """A game after that many ended turns, or fewer if it is over. By default A5, no round limit."""
    match = new_match(players, options or Options(A5, rounds=0))
    scribbler = Scribbler(match, random.Random(seed))
    while len(match.turns) < turns and not match.over:
        scribbler.play_turn()
    return match


def full_sheet(players: int) -> Match:
    """An unfinished A4 game of about 300 lines, between turns, with no round limit."""
    match = new_match(players, Options(A4, rounds=0))
    scribbler = Scribbler(match, random.Random(players), doodling=0.7)
    while len(match.sheet.lines) < 300:
        scribbler.play_turn()
    return match


def new_match(players: int = 2, options: Options | None = None) -> Match:
    return Match([Player(ink.title(), ink) for ink in list(Ink)[:players]], options)


def roll_at_random(match: Match, chance: random.Random, least: int = 1) -> None:
    """Start a turn with a roll that the dice rule allows: of at least `least`, if there is one."""
    die = partial(chance.randint, least, 6)
    match.roll(match.shared_roll or throw(die, match.faces_left(match.seat)))


def after_sixes(options, turns, roll):
    """Two players have drawn these turns' strokes, each on a 6, and the next has rolled."""
    match = new_match(2, options)
    for strokes in turns:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    match.roll(roll)
    return match


def polygon(middle: Vector, corners: int, side: float = 1000, angle: float = 0) -> list[Stroke]:
    """The strokes of a regular ring."""
    radius = side / 2 / math.sin(math.pi / corners)
    turns = (angle + math.tau * corner / corners for corner in range(corners))
    return list(edges([whole(polar(middle, turn, radius)) for turn in turns]))


def across(a: Vector, b: Vector, angle: float = math.pi / 2) -> Stroke:
    """A stroke through the middle of the line ab, at that angle to it."""
    middle, way = mix(a, b, 0.5), heading(a, b) + angle
    return whole(polar(middle, way, -500)), whole(polar(middle, way, 500))


def triangle_across(a: Vector, b: Vector) -> list[Stroke]:
    """A ring whose tip pokes through the line ab, and so cuts it for good. It costs 5 lines."""
    way = heading(a, b) - math.pi / 2
    tip = polar(mix(a, b, 0.5), way, -260)
    corners = tip, polar(tip, way - 0.45, 1000), polar(tip, way + 0.45, 1000)
    return list(edges([whole(corner) for corner in corners]))


class Scribbler:
    """Plays every seat. Each draws rings over several turns, and cuts and doodles in between."""

    def __init__(self, match: Match, chance: random.Random, doodling: float = 0.35) -> None:
        self.match, self.chance, self.doodling = match, chance, doodling
        self._plans: list[list[Stroke]] = [[] for _ in match.players]

    def play_turn(self) -> None:
        roll_at_random(self.match, self.chance)
        for gesture in self.gestures():
            self.match.draw(*gesture)
        self.match.end_turn()

    def gestures(self) -> Iterator[list[Stroke]]:
        """Legal gestures for the open turn. Draw each before asking for the next."""
        for _ in range(_TRIES_PER_TURN):
            if not self.match.lines_left:
                return
            plan = self._plans[self.match.seat]
            if self.chance.random() < self.doodling:
                if gesture := self._legal_start_of([self.doodle()]):
                    yield gesture
            elif not plan:
                plan.extend(self._ring())
            elif gesture := self._legal_start_of(plan[: self.chance.randint(1, 4)]):
                del plan[: len(gesture)]
                yield gesture
            elif self.match.lines_left > 2:
                plan.clear()

    def doodle(self) -> Stroke:
        """A stroke that has a fair chance to be legal, and to meet what is on the sheet."""
        chance, sheet = self.chance, self.match.sheet
        length, angle = chance.uniform(810, 1190), chance.uniform(0, math.tau)
        lines = sheet.lines[-12:] if chance.random() < 0.6 else sheet.lines
        line = chance.choice(lines) if lines else None
        if line is None or chance.random() < 0.2:
            start = whole(self._anywhere())
        elif line.owner != self.match.seat:
            angle = heading(line.a, line.b) + chance.uniform(1.0, 2.1)
            start = whole(polar(mix(line.a, line.b, chance.uniform(0.3, 0.7)), angle, -length / 2))
        elif chance.random() < (0.4 if line.crossings else 0.03):
            return line.a, line.b
        else:
            start = chance.choice([line.a, line.b])
            near = [other for other in sheet.lines_around([start], 1200) if other is not line]
            ends = sorted(other.b for other in near if other.owner == line.owner)
            if ends and chance.random() < 0.5:
                return start, chance.choice(ends)
        return start, whole(polar(start, angle, length))

    def _ring(self) -> list[Stroke]:
        """A ring that is clear to draw now, or nothing."""
        chance, shapes = self.chance, self.match.sheet.shapes
        if shapes and chance.random() < 0.2:
            middle, corners = centre(chance.choice(shapes).ring), chance.randint(7, 12)
        else:
            middle, corners = self._anywhere(), chance.choice([3, 3, 4, 4, 5, 6, 7])
        ring = polygon(middle, corners, chance.uniform(820, 1180), chance.uniform(0, math.tau))
        return ring if all(isinstance(self.match.judge(each), Outcome) for each in ring) else []

    def _anywhere(self) -> Vector:
        width, height = self.match.options.sheet
        return self.chance.uniform(200, width - 200), self.chance.uniform(200, height - 200)

    def _legal_start_of(self, strokes: list[Stroke]) -> list[Stroke]:
        with self.match.trying(strokes) as verdicts:
            return [verdict.stroke for verdict in verdicts if isinstance(verdict, Outcome)]
