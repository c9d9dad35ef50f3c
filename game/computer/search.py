"""Put a turn together from candidates, then test the best turns against the next player's rolls."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.computer import moves
from game.computer.fresh import FreshRings, Move
from game.computer.levels import Style
from game.computer.odds import Market, hostility
from game.computer.outlook import Outlook
from game.computer.paths import Prospect
from game.computer.position import Position
from game.dice import FACES
from game.match import Match
from game.options import Scoring

_WORTHWHILE = 0.02
"""A move must gain this much. Passing otherwise is what ends a game with no round limit."""
_BEST_LAND_RING = 14
_SMALL_RING = 4
_STUDIES = 130
"""Past this much work, one draft is finished and no reply is tried. It bounds the worst turn."""


@dataclass(frozen=True, slots=True)
class _Draft:
    """A turn so far, and how it would stand if it stopped there."""

    strokes: Move
    lines_left: int
    margin: float
    value: float
    """The margin, and what the room that it takes is worth."""


class Search:
    def __init__(self, match: Match, style: Style, chance: np.random.Generator) -> None:
        self._match, self._seat, self._style, self._chance = match, match.seat, style, chance
        self._position = Position(match, style)
        self._fresh = FreshRings(self._position.survey, match.seat, style, chance)
        self._market = self._price_lines()
        alert = chance.random() < style.alertness
        # Without a round limit a careless pass could end the game, so there must be a ring to draw.
        has_ring = self._market.fresh[min(match.lines_left, _SMALL_RING)] > 0
        self._careless = chance.random() < style.carelessness and (has_ring or match.options.rounds)
        self._outlook = Outlook(self._position, self._market, self._fresh, alert=alert)

    def best_turn(self) -> Move:
        drafts = [self._rate((), self._match.lines_left)]
        unfinished, width = drafts[:], self._style.beam
        while unfinished:
            longer: list[_Draft] = []
            for draft in unfinished:
                if longer and self._is_spent():
                    break
                # Room chooses between moves. It is never a reason to leave points undrawn.
                if continuations := self._continuations(draft):
                    drafts.remove(draft)
                    longer += continuations
            drafts += longer
            best = max(draft.value for draft in drafts)
            hopeful = [each for each in longer if each.lines_left and self._hope(each) >= best]
            unfinished = sorted(hopeful, key=self._hope, reverse=True)[:width]
            width = min(width, 1)
        drafts.sort(key=lambda draft: -draft.value)
        rivals = [seat for seat in self._outlook.waiting(self._seat) if seat != self._seat]
        finalists = drafts[: self._style.replies]
        if len(finalists) > 1 and rivals and not self._is_spent():
            return max(finalists, key=lambda draft: self._after_replies(draft, rivals[0])).strokes
        return drafts[0].strokes

    def _is_spent(self) -> bool:
        return self._position.studies > _STUDIES

    def _price_lines(self) -> Market:
        weights, fresh = self._style.weights, self._fresh.best_points()
        if self._match.options.scoring is Scoring.LAND:
            usual = min(weights.land_rate, 0.3 * self._style.largest_ring)
            rate = usual * min(1, fresh[-1] / _BEST_LAND_RING)
        else:
            rate = 0.9 * min(1, fresh[-1] / max(FACES))
        rivals = len(self._match.players) - 1
        survival = 1 - (1 - weights.survival) * hostility(self._match)
        return Market(fresh, rate, weights.trust, survival ** (rivals**0.5))

    def _rate(self, strokes: Move, lines_left: int) -> _Draft:
        margin = self._outlook.expected_margin()
        return _Draft(strokes, lines_left, margin, margin + self._outlook.room_bonus(margin))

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
                        found[drawn] = self._rate(draft.strokes + drawn, left)
        return [each for each in found.values() if each.margin > draft.margin + _WORTHWHILE]

    def _candidates(self, lines: int) -> Iterator[Move]:
        position, style, outlook = self._position, self._style, self._outlook
        builds = outlook.turns[self._seat] > 0
        if self._careless and builds:
            yield from self._fresh.whole(min(lines, _SMALL_RING))
            return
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
        rivals = [each for each in prospects if each.path.owner != self._seat]
        for target in self._richest(rivals):
            yield from self._attacks(self._seat, target, lines)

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
        spare = market.spares(turns[rival])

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
