"""Two scripted opponents for games where land scores. They follow fixed rules and search no turn.

The *claimer* builds large round rings in the open, and cuts a rival who is one turn from a large
one. The *hugger* cuts as it does, but lays its lines round a corner of the sheet, where they cannot
be crossed, and closes over that corner. Master is measured against both.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from game.aim.plan import SAFE_LONGEST
from game.computer import moves
from game.computer.array_geometry import as_strokes
from game.computer.fresh import FreshRings, Move
from game.computer.levels import STYLES
from game.computer.odds import turns_left
from game.computer.paths import Prospect
from game.computer.player import chance_for
from game.computer.position import Position
from game.dice import FACES
from game.geometry import Stroke
from game.match import Match
from game.options import GAP
from game.players import Level

_SIGHT = replace(STYLES[Level.MASTER], tries=2000, squeezes=0, hugs=False)
_CLAIM = 11
"""The dots of the ring that the claimer sets out to build."""
_WORTH_CLOSING = 30
_WORTH_CUTTING = 20
_LEGS = np.array([[0, 1], [0, 1j], [1, 2], [1j, 2j], [2, 3], [2j, 3j], [3, 4]])
"""The hugger's lines round a corner, in lengths of a line: across, and down as imaginary."""


class _Turn:
    """What a script sees of the open turn, with the strokes that it has chosen pencilled in."""

    def __init__(self, match: Match, lines: int, chance: np.random.Generator) -> None:
        self.match, self.seat, self.lines, self.chance = match, match.seat, lines, chance
        self.later = turns_left(match, match.seat)
        self.position = Position(match, _SIGHT)
        self.fresh = FreshRings(self.position.survey, match.seat, _SIGHT, chance)
        prospects = self.position.prospects()
        own = [each for each in prospects if each.path.owner == self.seat]
        self.own = max(own, key=lambda each: each.points[-1], default=None)
        """The script's most promising path."""
        self._rivals = [
            each for each in prospects if each not in own and turns_left(match, each.path.owner)
        ]

    def closings(self, least: float) -> Iterator[Move]:
        """The best closing that the lines pay for, if it scores `least` or time is up."""
        if self.own and self.own.points[self.lines] >= (least if self.later else self._plain()):
            yield from moves.closings(self.own, self.lines, 1)

    def cuts(self) -> Iterator[Move]:
        """The attack that leaves least of a large threat, if that takes a third or more."""
        threat = max(self._rivals, key=lambda each: each.points[max(FACES)], default=None)
        if threat and threat.points[max(FACES)] >= _WORTH_CUTTING:
            found = moves.attacks(
                self.position, self.fresh.ground, self.seat, threat, self.lines, self.chance
            )
            left = {move: self._left_of(threat, move) for move in list(found)}
            if left and min(left.values()) <= 2 / 3 * threat.points[1 : max(FACES) + 1].mean():
                yield min(left, key=left.__getitem__)

    def towards_closing(self, dots: int) -> Iterator[Move]:
        """The way to a ring of about so many dots, or to the largest that time still allows."""
        if self.own and self.later:
            most = min(dots - len(self.own.path.lines), self.lines + 3 * self.later)
            costs = [cost for cost in self.own.closings if cost <= most]
            yield self.own.closings[max(costs, default=min(self.own.closings))].strokes()

    def _plain(self) -> float:
        return max(1, self.fresh.best_points()[self.lines])

    def _left_of(self, threat: Prospect, move: Move) -> float:
        with self.position.trying(self.seat, move, self.lines):
            prospects = self.position.prospects(threat.path.owner)
            return max((each.points[1 : max(FACES) + 1].mean() for each in prospects), default=0)


def choose_as_claimer(match: Match, seed: int = 0) -> list[Stroke]:
    """The claimer's strokes for the open turn."""
    return _follow(_claimer_rules, match, match.lines_left, chance_for(match, seed))


def choose_as_hugger(match: Match, seed: int = 0) -> list[Stroke]:
    """The hugger's strokes for the open turn."""
    return _follow(_hugger_rules, match, match.lines_left, chance_for(match, seed))


def _follow(
    rules: Callable[[_Turn], Iterator[Move]], match: Match, lines: int, chance: np.random.Generator
) -> list[Stroke]:
    """Draw what can be drawn of the first move that the rules give, and ask them again."""
    if lines:
        turn = _Turn(match, lines, chance)
        for move in rules(turn):
            with turn.position.trying(match.seat, move, lines) as outcomes:
                if outcomes:
                    left = lines - sum(outcome.cost for outcome in outcomes)
                    return [*move[: len(outcomes)], *_follow(rules, match, left, chance)]
    return []


def _claimer_rules(turn: _Turn) -> Iterator[Move]:
    yield from turn.closings(_WORTH_CLOSING)
    yield from turn.cuts()
    if turn.own and turn.own.points[-1] > turn.fresh.best_points()[-1]:
        yield from turn.towards_closing(_CLAIM)
    if turn.later:
        for dots in range(min(_CLAIM, turn.lines + 3 * turn.later), turn.lines, -1):
            yield from map(as_strokes, turn.fresh.of_size(max(3, dots))[0][:1])
    yield from turn.fresh.whole(turn.lines)


def _hugger_rules(turn: _Turn) -> Iterator[Move]:
    yield from turn.closings(_WORTH_CLOSING)
    yield from turn.cuts()
    if turn.later:
        yield from _along_the_edge(turn)
    if turn.own and len(turn.own.path.lines) >= len(_LEGS):
        yield from turn.towards_closing(len(_LEGS) + max(FACES))
    yield from turn.fresh.whole(turn.lines)


def _along_the_edge(turn: _Turn) -> Iterator[Move]:
    """The lines still missing round a corner that is open: one that is begun, or the roomiest."""
    sheet, (width, height) = turn.match.sheet, turn.match.options.sheet
    drawn = {(line.a, line.b) for line in sheet.lines if line.owner == turn.seat}
    corners: list[tuple[int, int, Move]] = []
    for (x, across), (y, down) in product(
        *(((GAP, SAFE_LONGEST), (size - GAP, -SAFE_LONGEST)) for size in (width, height))
    ):
        legs = x + across * _LEGS.real + 1j * (y + down * _LEGS.imag)
        legs = legs[[as_strokes(leg)[0] not in drawn for leg in legs]]
        middle = complex(x + 1.5 * across, y + 1.5 * down)
        room = int((np.abs(turn.fresh.ground.spots - middle) < 2 * SAFE_LONGEST).sum())
        if (turn.position.survey.costs(turn.seat, legs) == 1).all() and not sheet.is_sealed((x, y)):
            corners.append((len(legs), -room, tuple(as_strokes(leg)[0] for leg in legs)))
    if corners:
        yield min(corners)[-1]
