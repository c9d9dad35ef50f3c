"""Choose between the usual search's turn, work on a fence, and an attack on the rival's fence."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.computer import moves
from game.computer.fences.evaluation import SHORT_PATH, FenceEvaluation
from game.computer.fences.finder import Fence, Fences
from game.computer.fences.roadmap import LONGEST_ROUTE
from game.computer.fresh import RING_SIZES, Move
from game.computer.levels import PlayStyle
from game.computer.odds import turns_left
from game.computer.position import Position
from game.computer.search import Remit, Search
from game.match import Match
from game.options import DiceRule

_FINESSE = 0.01
"""The chance to win that the usual search's turn is credited with, for details only it sees."""
_ROUTES = 450
"""The budget for `FenceEvaluation.traced`. Past it no more ideas are tested."""


class _Idea(NamedTuple):
    """The strokes of a turn that concern a fence. The usual search spends the lines left over."""

    opening: Move
    gate: Move = ()
    """The stroke that would close the fence after the opening. Other lines must avoid it."""
    closes: bool = False
    """Whether the gate is drawn this turn."""


class FenceSearch:
    """Takes the place of `Search` for one turn of a match that `can_be_fenced`."""

    def __init__(self, match: Match, style: PlayStyle, chance: np.random.Generator) -> None:
        if match.options.dice is DiceRule.SHARED:
            # Equal rolls give no lucky lead to keep, and one wasted line loses the game.
            style = replace(style, starts_fences=False)
        self._match, self._style, self._chance = match, style, chance
        self._seat, self._lines = match.seat, match.lines_left
        self._position = Position(match, style)
        self._evaluation = FenceEvaluation(self._position)

    def best_turn(self) -> Move:
        """The usual search's strokes, unless a move for or against a fence is likelier to win."""
        best = Search(self._match, self._style, self._chance).best_turn()
        fences = Fences(self._position.survey)
        if ideas := [*self._fencing(fences), *self._attacks(fences)]:
            to_beat = self.chance_after(best) + _FINESSE
            for idea in ideas:
                turn = self._filled_in(idea)
                if (chance := self.chance_after(turn)) > to_beat:
                    best, to_beat = turn, chance
                if self._evaluation.traced > _ROUTES:
                    break
        return best

    def chance_after(self, strokes: Move) -> float:
        """The chance to win if the turn ends with these strokes."""
        with self._position.trying(self._seat, strokes, self._lines):
            return self._evaluation.chance_to_win()

    def _fencing(self, fences: Fences) -> Iterator[_Idea]:
        """The best way to close a fence, to build on, and to stand one stroke short."""
        evaluation, lines = self._evaluation, self._lines
        path = evaluation.longest_path(self._seat)
        found = fences.finishing(path) if path and evaluation.means_to_fence(path) else []
        if self._style.starts_fences and not (path and len(path.lines) > SHORT_PATH):
            found += fences.new(self._seat, self._chance)

        def if_closed(fence: Fence) -> tuple[float, int]:
            spare = lines - fence.cost
            return evaluation.if_closed(fence, spare * (spare in RING_SIZES)), -fence.room

        def if_built(fence: Fence) -> tuple[float, int]:
            return evaluation.if_built(fence, lines), -fence.room

        near = [fence for fence in found if fence.cost <= lines]
        if strokes := self._best_legal(near, if_closed):
            yield _Idea(strokes[:-1], strokes[-1:], closes=True)
        if turns_left(self._match, self._seat):
            if strokes := self._best_legal((each for each in found if each not in near), if_built):
                yield _Idea(strokes[:lines])
            if strokes := self._best_legal(near, if_built):
                yield _Idea(strokes[:-1], strokes[-1:])

    def _attacks(self, fences: Fences) -> Iterator[_Idea]:
        rival = 1 - self._seat
        path = self._evaluation.longest_path(rival)
        fence = self._evaluation.hope(fences, rival).fence
        if path and fence:
            target = moves.as_target(path, fence.points, fence.closing.bow)
            position, seat, lines = self._position, self._seat, self._lines
            found = moves.attacks(position, fences.ground, seat, target, lines, self._chance)
            # The rings come last, and do the most harm.
            yield from map(_Idea, reversed(list(found)))

    def _best_legal(
        self, fences: Iterable[Fence], rating: Callable[[Fence], tuple[float, int]]
    ) -> Move:
        ranked = (fence.closing.strokes() for fence in sorted(fences, key=rating, reverse=True))
        return next(filter(self._closes, ranked), ())

    def _closes(self, strokes: Move) -> bool:
        with self._position.trying(self._seat, strokes, 2 * LONGEST_ROUTE) as outcomes:
            shape = outcomes[-1].shape if len(outcomes) == len(strokes) else None
            return bool(shape and shape.live)

    def _filled_in(self, idea: _Idea) -> Move:
        """As much of the idea as the roll pays for, and the usual search's use of the rest."""
        ending = idea.gate if idea.closes else ()
        with self._position.trying(self._seat, idea.opening + ending, self._lines) as drawn:
            bare = tuple(outcome.stroke for outcome in drawn)
            spare = self._lines - sum(outcome.cost for outcome in drawn)
        if not spare or len(bare) < len(idea.opening):
            return bare
        hasty = replace(self._style, beam=1, choices=1, joins=0, replies=0, counts_odds=False)
        remit = Remit(spare, idea.gate[0][0] if idea.gate else None, final=idea.closes)
        with self._match.trying(idea.opening):
            strokes = idea.opening + Search(self._match, hasty, self._chance, remit).best_turn()
        return bare if idea.gate and not self._closes(strokes + idea.gate) else strokes + ending


Siege = FenceSearch  # The released name.
