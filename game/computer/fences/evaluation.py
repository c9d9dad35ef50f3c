"""How a position stands once both players' fences are counted."""

from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import as_lines
from game.computer.fences.finder import Fence, Fences
from game.computer.fences.race import Stakes, fenced_chance, open_chance
from game.computer.fences.roadmap import LONGEST_ROUTE
from game.computer.odds import hostility, turns_left
from game.computer.position import Position
from game.dice import FACES
from game.match import Match
from game.open_paths import OpenPath, open_paths
from game.options import GAP, LONGEST, ScoringRule

SHORT_PATH = 3
"""A path of at most this many lines is not taken for a fence: a small ring closes it as well."""
_CUT = 0.3
"""The chance that a turn cuts a fence with many weak lines: a ring across takes a 5 or a 6."""
_AT_RISK = 0.05
"""How much worse a rival's fence is for each open line that it would seal in."""


def can_be_fenced(match: Match) -> bool:
    """Whether fences are played: two seats, no `land` scoring, a round limit and a small sheet."""
    options = match.options
    return (
        len(match.players) == 2
        and options.scoring is not ScoringRule.LAND
        and options.rounds > 0
        and 2 * (sum(options.sheet) - 4 * GAP) <= LONGEST_ROUTE * LONGEST
    )


class Hope(NamedTuple):
    """One player's chance to win if only their own fence is counted, and that fence, if any."""

    chance: float
    fence: Fence | None = None


class FenceEvaluation:
    """Rates a two-player position by the chance to win, for the seat whose turn it is.

    Chances are for the end of the open turn. Each point of lead raises them a little, so they can
    stray past 0 and 1.
    """

    def __init__(self, position: Position) -> None:
        self._position, self._match = position, position.match
        self._seat, self._rival = position.match.seat, 1 - position.match.seat
        self._turns = [turns_left(position.match, seat) for seat in range(2)]
        # Squared: a fence invites cuts, so a sheet without any is twice the usual evidence.
        self._fear = hostility(position.match) ** 2
        self._first_lead = self._lead(self._seat)
        """This seat's lead before anything is pencilled in."""
        self.turns = sum(self._turns)
        """How many turns both players together have after the open one."""
        self.traced = 0
        """How many routes have been looked at: the measure of work for the search's budget."""

    def chance_to_win(self) -> float:
        """The chance with whatever is pencilled in, less what the rival's fence adds to theirs."""
        fences = Fences(self._position.survey)
        own, theirs = (self.hope(fences, seat) for seat in (self._seat, self._rival))
        self.traced += fences.traced
        lead = self._lead(self._rival) + sum(self._sizes(self._rival)[:1])
        even = open_chance(lead, self.turns, fences.room, to_move=True)
        threat = theirs.chance - even
        if own.fence and theirs.fence and threat > 0 and theirs.fence.cost < own.fence.cost:
            # The rival's will close first, so this seat's own only puts lines at risk.
            at_risk = own.fence.points - own.fence.cost
            return min(own.chance, 1 - even) - threat * (1 + _AT_RISK * at_risk)
        return own.chance - threat

    def hope(self, fences: Fences, seat: int) -> Hope:
        """The best of a seat's plans: no fence, or one way to finish its longest path as one."""
        lead, path, to_move = self._lead(seat), self.longest_path(seat), seat == self._rival
        drawn = sum(self._sizes(seat)[:1])
        unfenced = lead + drawn * (drawn <= SHORT_PATH)
        hopes = [Hope(open_chance(unfenced, self.turns, fences.room, to_move=to_move))]
        if path and self._turns[seat] and self.means_to_fence(path):
            for fence in fences.finishing(path):
                banked, stakes = lead + fence.points - fence.cost, self._stakes(fence)
                chance = fenced_chance(banked, self.turns, fence.cost, stakes, to_move=to_move)
                hopes.append(Hope(chance, fence))
        return max(hopes, key=lambda hope: hope.chance)

    def is_fencing(self) -> bool:
        """Whether the pencilled strokes belong to a large fence, this seat's best plan."""
        fence = self.hope(Fences(self._position.survey), self._seat).fence
        if not fence or fence.points <= 2 * max(FACES):
            return False
        ends = as_lines(outcome.stroke for outcome in self._position.pencilled)
        return bool(np.isin(ends, fence.ring).any())

    def if_built(self, fence: Fence, lines: int) -> float:
        """The chance if so many lines go into a fence, which is left at least one line short."""
        gain = fence.points - fence.cost + lines - (fence.cost == lines)
        lead, short = self._first_lead + gain, max(1, fence.cost - lines)
        return fenced_chance(lead, self.turns, short, self._stakes(fence), to_move=False)

    def if_closed(self, fence: Fence, extra: int) -> float:
        """The chance if a fence is closed now, and `extra` points are scored besides."""
        lead = self._first_lead + fence.points + extra
        return open_chance(lead, self.turns, fence.room, to_move=False)

    def longest_path(self, seat: int) -> OpenPath | None:
        """A seat's longest open path outside every shape, or None if it has none."""
        return next(iter(self._paths(seat)), None)

    def means_to_fence(self, path: OpenPath) -> bool:
        """Whether to treat a path as a fence: it is long, or its owner is known to start them."""
        starts = path.owner == self._seat and self._position.style.starts_fences
        return starts or len(path.lines) > SHORT_PATH

    def _paths(self, seat: int) -> list[OpenPath]:
        sheet = self._match.sheet
        paths = [path for path in open_paths(sheet, seat) if not sheet.is_sealed(path.dots[0])]
        return sorted(paths, key=lambda path: -len(path.lines))

    def _sizes(self, seat: int) -> list[int]:
        """The lines of each path that a later turn could still close, the longest first."""
        return [len(path.lines) for path in self._paths(seat) if self._turns[seat]]

    def _lead(self, seat: int) -> int:
        """A seat's lead in points, with the lines of open paths counted as scored.

        Its own longest path is left out, since that depends on the plan. Each seat's shorter paths
        count by half, since they must wait for their turn.
        """
        scores, own, theirs = self._match.scores, self._sizes(seat), self._sizes(1 - seat)
        shorter = sum(size // 2 for size in own[1:]) - sum(size // 2 for size in theirs[1:])
        return scores[seat] - scores[1 - seat] + shorter - sum(theirs[:1])

    def _stakes(self, fence: Fence) -> Stakes:
        hazard = _CUT * self._fear * (1 - 0.6**fence.weakness)
        return Stakes(fence.points, fence.room, hazard)


Prognosis = FenceEvaluation  # The released name.
