"""Put a turn together from candidates, then test the best turns against the next player's rolls."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.computer import moves
from game.computer.fresh import FreshRings, Move, along_the_edge
from game.computer.levels import Style
from game.computer.odds import Market
from game.computer.outlook import Outlook
from game.computer.paths import Prospect
from game.computer.position import Position
from game.dice import FACES
from game.match import Match
from game.options import Scoring

_WORTHWHILE = 0.02
"""A move must gain this much. Passing otherwise is what ends a game with no round limit."""
_BEST_LAND_RING = 14


@dataclass(frozen=True, slots=True)
class _Draft:
    """A turn so far, and its value if it stopped there."""

    strokes: Move
    lines_left: int
    value: float


class Search:
    def __init__(self, match: Match, style: Style, chance: np.random.Generator) -> None:
        self._match, self._seat, self._style, self._chance = match, match.seat, style, chance
        self._position = Position(match, style)
        self._fresh = FreshRings(self._position.survey, match.seat, style, chance)
        self._market = self._price_lines()
        alert = chance.random() < style.alertness
        sites, area = self._fresh.sites(), self._fresh.ground.area
        self._outlook = Outlook(self._position, self._market, sites, area, alert=alert)

    def best_turn(self) -> Move:
        drafts = [_Draft((), self._match.lines_left, self._outlook.value())]
        unfinished, width = drafts[:], self._style.beam
        while unfinished:
            longer = [each for draft in unfinished for each in self._continuations(draft)]
            drafts += longer
            best = max(draft.value for draft in drafts)
            hopeful = [each for each in longer if each.lines_left and self._hope(each) >= best]
            unfinished, width = sorted(hopeful, key=self._hope, reverse=True)[:width], 1
        drafts.sort(key=lambda draft: -draft.value)
        rivals = [seat for seat in self._outlook.waiting(self._seat) if seat != self._seat]
        finalists = [draft for draft in drafts[: self._style.replies] if draft.strokes]
        if len(finalists) > 1 and rivals:
            return max(finalists, key=lambda draft: self._after_replies(draft, rivals[0])).strokes
        return drafts[0].strokes

    def _price_lines(self) -> Market:
        weights, fresh = self._style.weights, self._fresh.best_points()
        if self._match.options.scoring is Scoring.LAND:
            usual = min(weights.land_rate, 0.3 * self._style.largest_ring)
            rate = usual * min(1, fresh[-1] / _BEST_LAND_RING)
        else:
            rate = 0.9 * min(1, fresh[-1] / max(FACES))
        rivals = len(self._match.players) - 1
        return Market(fresh, rate, weights.survival ** (rivals**0.5))

    def _hope(self, draft: _Draft) -> float:
        """What a draft might reach. Even worthless lines may close a path, hence the extra."""
        later = self._outlook.turns[self._seat]
        return (
            draft.value + 1.2 * self._market.spare(draft.lines_left, later) + draft.lines_left / 4
        )

    def _continuations(self, draft: _Draft) -> list[_Draft]:
        position, seat, lines = self._position, self._seat, draft.lines_left
        found: dict[Move, _Draft] = {}
        with position.trying(seat, draft.strokes, self._match.lines_left):
            for move in list(self._candidates(lines)):
                with position.trying(seat, move, lines) as outcomes:
                    drawn = move[: len(outcomes)]
                    if drawn and drawn not in found:
                        left = lines - sum(outcome.cost for outcome in outcomes)
                        found[drawn] = _Draft(draft.strokes + drawn, left, self._outlook.value())
        return [each for each in found.values() if each.value > draft.value + _WORTHWHILE]

    def _candidates(self, lines: int) -> Iterator[Move]:
        position, style, outlook = self._position, self._style, self._outlook
        builds = outlook.turns[self._seat] > 0
        prospects = position.prospects(None if outlook.alert else self._seat)
        own = [each for each in prospects if each.path.owner == self._seat]
        for prospect in sorted(own, key=lambda each: -each.points[lines])[: style.choices + 1]:
            yield from moves.closings(prospect, lines, style.choices)
        yield from self._fresh.whole(lines)
        if builds:
            for prospect in self._richest(own):
                yield from moves.extensions(position, prospect, lines)
                if outlook.alert:
                    yield from moves.defences(position, prospect, lines)
            yield from self._fresh.starts(lines)
            yield from self._corner_starts(lines)
        rivals = [each for each in prospects if each.path.owner != self._seat]
        for target in self._richest(rivals):
            yield from self._attacks(self._seat, target, lines)

    def _corner_starts(self, lines: int) -> Iterator[Move]:
        options = self._match.options
        if self._style.hugs_edges and options.scoring is Scoring.LAND:
            width, height = options.sheet
            for x, inward in (0, 1), (width, -1):
                for y in 0, height:
                    start = complex(x + inward * (200 + 1198 * ((lines + 1) // 2)), y)
                    yield along_the_edge(options, start, lines)[(x == 0) == (y == 0)]

    def _attacks(self, seat: int, target: Prospect, lines: int) -> Iterator[Move]:
        position, ground = self._position, self._fresh.ground
        yield from moves.cuts(position, seat, target, lines)
        yield from moves.rings_against(position, ground, seat, target, lines, self._chance)

    def _richest(self, prospects: list[Prospect]) -> list[Prospect]:
        def promise(prospect: Prospect) -> float:
            turns = self._outlook.turns[prospect.path.owner]
            return float(self._market.gains(prospect.points, turns).mean())

        ranked = sorted(prospects, key=promise, reverse=True)[: min(2, self._style.choices)]
        return [each for each in ranked if promise(each) > max(0, promise(ranked[0]) / 3)]

    def _after_replies(self, draft: _Draft, rival: int) -> float:
        """The chance to win once the rival has answered each of its rolls as best it can."""
        position, outlook, market = self._position, self._outlook, self._market
        turns = [left - (seat == rival) for seat, left in enumerate(outlook.turns)]
        spare = [market.spare(lines, turns[rival]) for lines in range(max(FACES) + 1)]

        def margin(standings: list[float], extra: float) -> float:
            return outlook.margin([s + extra * (seat == rival) for seat, s in enumerate(standings)])

        with position.trying(self._seat, draft.strokes, self._match.lines_left):
            calm = outlook.standings(outlook.turns, outlook.waiting(self._seat), harmless=rival)
            luck = outlook.gains(rival) + spare[1:]
            margins = [margin(calm, each) for each in luck - luck @ outlook.rolls[rival]]
            bonus = outlook.room_bonus(outlook.margin(calm))
            for reply in list(self._replies(rival)):
                with position.trying(rival, reply, max(FACES)) as outcomes:
                    cost = sum(outcome.cost for outcome in outcomes)
                    standings = outlook.standings(turns, outlook.waiting(rival))
                for roll in FACES[max(cost, 1) - 1 :]:
                    answered = margin(standings, spare[roll - cost])
                    margins[roll - 1] = min(margins[roll - 1], answered)
        chances = [outlook.chance_to_win(each + bonus) for each in margins]
        return float(outlook.rolls[rival] @ chances)

    def _replies(self, rival: int) -> Iterator[Move]:
        for target in self._richest(self._position.prospects(self._seat))[:1]:
            yield from self._attacks(rival, target, max(FACES))
        for prospect in self._position.prospects(rival):
            if any(line.crossings for line in prospect.path.lines):
                yield from moves.closings(prospect, max(FACES), 1)
