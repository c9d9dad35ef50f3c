"""Put a turn together from candidates, and choose the best by its margin or its chance to win."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from game.computer import moves
from game.computer.claims import moves as claim_moves
from game.computer.claims.evaluation import ClaimEvaluation
from game.computer.claims.plans import Claim
from game.computer.claims.position import ClaimPosition, can_be_claimed
from game.computer.ending import final_chance
from game.computer.evaluation import Evaluation
from game.computer.fresh import FreshRings, Move
from game.computer.joins import joins
from game.computer.levels import PlayStyle
from game.computer.odds import Market, hostility
from game.computer.paths import Prospect
from game.computer.position import Position
from game.computer.replies import Replies
from game.dice import FACES
from game.geometry import Point
from game.match import Match
from game.options import A4, ScoringRule

_WORTHWHILE = 0.02
"""The points that a move must gain. Passing otherwise is what ends a game with no round limit."""
_BEST_LAND_RING = 14
"""About what the best ring of one roll scores under `land`, on open ground."""
_ROUNDING = 1e-9
_STUDIES = 130
"""The budget for `Position.studies`. Past it one draft is finished, and no more are tested."""


@dataclass(frozen=True, slots=True)
class _Draft:
    """A turn so far, and how it would stand if it stopped there."""

    strokes: Move
    lines_left: int
    margin: float
    value: float
    """The margin, and what the room that it takes is worth."""


class Remit(NamedTuple):
    """Limits on a search that plays only part of a turn."""

    lines: int
    """How many lines the search may spend."""
    spared: Point | None = None
    """A dot of a path that the search must leave alone."""
    final: bool = False
    """Whether only what scores at once is worth drawing."""


class Search:
    """A beam search for the open turn of the seat to move. Make a new one for each turn.

    `chance` supplies all its randomness. Without a `remit`, it may spend all the lines left.
    """

    def __init__(
        self,
        match: Match,
        style: PlayStyle,
        chance: np.random.Generator,
        remit: Remit | None = None,
    ) -> None:
        self._match, self._seat, self._style, self._chance = match, match.seat, style, chance
        self._lines, spared, final = remit or Remit(match.lines_left)
        self._position = Position(match, style, spared)
        self._fresh = FreshRings(self._position.survey, match.seat, style, chance)
        self._plays_claims = style.hugs and not remit and can_be_claimed(match)
        self._market = self._price_lines()
        alert = chance.random() < style.alertness
        # Even a careless player avoids triangles under `land`: they hold next to no ground.
        self._small_ring = 4 if match.options.scoring is ScoringRule.LAND else 3
        # Without a round limit a careless pass could end the game, so there must be a ring to draw.
        has_ring = self._market.fresh[min(self._lines, self._small_ring)] > 0
        self._careless = chance.random() < style.carelessness and (has_ring or match.options.rounds)
        self._evaluation = Evaluation(
            self._position, self._market, self._fresh, alert=alert, final=final
        )
        if self._plays_claims:
            self._position = ClaimPosition(match, style, self._market, self._fresh.ground)
            self._evaluation = ClaimEvaluation(self._position, self._market, self._fresh, chance)
        last_turn = not self._evaluation.turns[self._seat]
        self._counts_odds = style.counts_odds and alert and last_turn
        if style.squeezes and (last_turn or not self._market.fresh[-1]):
            self._position.look_closer()
        self._hopes = [self._evaluation.hope_for(n) for n in range(self._lines + 1)]

    @property
    def evaluation(self) -> Evaluation:
        """What it judges by. Its `position` is the one to pencil on."""
        return self._evaluation

    def best_turn(self) -> Move:
        """The strokes to draw, in order, or none for a pass. The match is left as it was found."""
        drafts = [self._rate((), self._lines)]
        unfinished, width = drafts[:], self._style.beam
        while unfinished:
            longer: list[_Draft] = []
            for draft in unfinished:
                if longer and self._is_spent():
                    break
                # The room bonus only ranks moves: a draft that can still gain is never kept as is.
                if continuations := self._continuations(draft):
                    drafts.remove(draft)
                    longer += continuations
            drafts += longer
            # A turn that trails on the margin may still have the best chance to win.
            keep_all = self._counts_odds and not self._is_spent()
            best = -math.inf if keep_all else max(draft.value for draft in drafts)
            hopeful = [each for each in longer if each.lines_left and self._hope(each) >= best]
            unfinished = sorted(hopeful, key=self._hope, reverse=True)[:width]
            width = min(width, 1)
        drafts.sort(key=lambda draft: -draft.value)
        return self._likeliest_to_win(drafts) or drafts[0].strokes

    def _likeliest_to_win(self, drafts: list[_Draft]) -> Move | None:
        """Of drafts in order of value, the first with the best chance. None if it cannot tell."""
        evaluation, finalists = self._evaluation, drafts[: self._style.replies]
        rivals = [seat for seat in evaluation.waiting(self._seat) if seat != self._seat]
        if len(drafts) > 1 and rivals and evaluation.alert:
            if self._counts_odds:
                affordable = takewhile(lambda _: not self._is_spent(2), drafts)
                return self._best_by(lambda _: final_chance(evaluation, self._fresh), affordable)
            if len(finalists) > 1 and evaluation.turns[self._seat] and not self._plays_claims:
                replies = Replies(evaluation, self._fresh.ground, rivals[0], self._chance)
                affordable = takewhile(lambda _: not self._is_spent(), finalists)
                return self._best_by(replies.chance_to_win, affordable)
        return None

    def _best_by(
        self, chance_of: Callable[[float], float], drafts: Iterable[_Draft]
    ) -> Move | None:
        """`chance_of` rates what is pencilled in, and is told the best chance so far."""
        best, to_beat = None, -math.inf
        for draft in drafts:
            with self._position.trying(self._seat, draft.strokes, self._lines):
                chance = chance_of(to_beat)
            if chance > to_beat + _ROUNDING:
                best, to_beat = draft.strokes, chance
        return best

    def _is_spent(self, budgets: int = 1) -> bool:
        return self._position.studies > budgets * _STUDIES

    def _price_lines(self) -> Market:
        weights, fresh = self._style.weights, self._fresh.best_points()
        if self._match.options.scoring is ScoringRule.LAND:
            usual = min(weights.land_rate, 0.3 * self._style.largest_ring)
            if self._plays_claims:
                size = math.prod(self._match.options.sheet) / math.prod(A4)
                usual = weights.claim_rate * math.sqrt(size)
            rate = usual * min(1, fresh[-1] / _BEST_LAND_RING)
        else:
            rate = 0.9 * min(1, fresh[-1] / max(FACES))
        rivals = len(self._match.players) - 1
        survival = 1 - (1 - weights.survival) * hostility(self._match)
        return Market(fresh, rate, weights.trust, survival ** (rivals**0.5))

    def _rate(self, strokes: Move, lines_left: int) -> _Draft:
        margin = self._evaluation.expected_margin()
        return _Draft(strokes, lines_left, margin, margin + self._evaluation.room_bonus(margin))

    def _hope(self, draft: _Draft) -> float:
        """The value that a draft might reach."""
        return draft.value + self._hopes[draft.lines_left]

    def _continuations(self, draft: _Draft) -> list[_Draft]:
        position, seat, lines = self._position, self._seat, draft.lines_left
        found: dict[Move, _Draft] = {}

        def gains(longer: _Draft) -> bool:
            return longer.margin > draft.margin + _WORTHWHILE

        with position.trying(seat, draft.strokes, self._lines):
            for move in list(self._candidates(lines)):
                if self._plays_claims and self._is_spent(2) and any(map(gains, found.values())):
                    break
                with position.trying(seat, move, lines) as outcomes:
                    drawn = move[: len(outcomes)]
                    if drawn and drawn not in found:
                        left = lines - sum(outcome.cost for outcome in outcomes)
                        found[drawn] = self._rate(draft.strokes + drawn, left)
        return list(filter(gains, found.values()))

    def _candidates(self, lines: int) -> Iterator[Move]:
        position, style, evaluation = self._position, self._style, self._evaluation
        builds = evaluation.turns[self._seat] > 0
        prospects = position.prospects(None if evaluation.alert else self._seat)
        own = [each for each in prospects if each.path.owner == self._seat]
        for prospect in sorted(own, key=lambda each: -each.points[lines])[: style.choices + 1]:
            yield from moves.closings(prospect, lines, style.choices)
            if isinstance(prospect, Claim):
                yield from claim_moves.fullest_closing(position, prospect, lines, self._chance)
        if self._careless and builds:
            yield from self._fresh.whole(min(lines, self._small_ring))
            return
        if isinstance(evaluation, ClaimEvaluation):
            yield from claim_moves.dashings(evaluation.layouts, position, lines)
        if style.joins:
            yield from joins(position, self._seat, lines)
        yield from self._fresh.whole(lines)
        if builds:
            for prospect in evaluation.richest(own):
                if isinstance(prospect, Claim):
                    yield from claim_moves.advances(prospect, lines, style.choices)
                else:
                    yield from moves.extensions(position, prospect, lines)
                if evaluation.alert:
                    yield from moves.defences(position, prospect, lines)
            yield from self._fresh.starts(lines)
        yield from self._attacks(own, [each for each in prospects if each not in own], lines)

    def _attacks(self, own: list[Prospect], rivals: list[Prospect], lines: int) -> Iterator[Move]:
        position, evaluation, ground = self._position, self._evaluation, self._fresh.ground
        for target in evaluation.richest(rivals):
            if isinstance(target, Claim):
                yield from claim_moves.walls(position, target)
                yield from moves.closings_across(position, own, target, lines)
            aim = claim_moves.as_target(target) if isinstance(target, Claim) else target
            yield from moves.attacks(position, ground, self._seat, aim, lines, self._chance)
        if isinstance(evaluation, ClaimEvaluation):
            layouts = evaluation.layouts
            yield from claim_moves.against_dashes(layouts, position, ground, lines, self._chance)
