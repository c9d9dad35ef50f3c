"""How a position stands for one seat: scores, open paths, the cuts that threaten them, and room."""

import math
from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from game.computer.array_geometry import Numbers, as_lines
from game.computer.fresh import FreshRings
from game.computer.odds import HORIZON, Market, chances_to_win, hostility, next_roll, turns_left
from game.computer.paths import Prospect
from game.computer.position import Position
from game.dice import FACES
from game.options import THUMB

_Prospect = TypeVar("_Prospect", bound=Prospect)
Hunters = tuple[tuple[int, int], ...]
"""The seats that play before a path's owner, each with the turns that it has left."""

_TRIANGLE = 3
_RING_ROOM = 3.5 * THUMB**2
"""The free ground that one turn uses up, with the gaps that it leaves."""


class Evaluation:
    """Rates a position, with whatever is pencilled in, for the seat whose turn it is.

    A *standing* is a seat's expected final score, and the *margin* is this seat's expected lead.
    Both are in points. Arguments named `outlook` take one of these.
    """

    def __init__(
        self,
        position: Position,
        market: Market,
        fresh: FreshRings,
        *,
        alert: bool,
        final: bool = False,
    ) -> None:
        """Unless `alert`, rivals are ignored. If `final`, nobody has another turn."""
        match = position.match
        self.position, self.market, self.seat, self.alert = position, market, match.seat, alert
        self.seats = range(len(match.players))
        self.turns = [0 if final else turns_left(match, seat) for seat in self.seats]
        """For each seat, how many turns it has after the open one."""
        self.rolls = [next_roll(match, seat) for seat in self.seats]
        """For each seat, the chance of each face on its next roll."""
        faces = [match.faces_left(seat) for seat in self.seats]
        self._edges = [
            (min(len(left), turns), market.edge(left, max(0, turns - 1)))
            for left, turns in zip(faces, self.turns, strict=True)
        ]
        """For each seat, how many of its next rolls even dice narrow down, and what each adds."""
        self._weights = position.style.weights
        # With more rivals, each has other paths to cut and gains less by cutting this one.
        self._fear = self._weights.caution * hostility(match) / math.sqrt(len(self.seats) - 1)
        self._fresh = fresh
        self._worths: dict[tuple[Prospect, int, Hunters], float] = {}
        self._shortage = min(1, _RING_ROOM * sum(self.turns) / max(fresh.ground.area, 1)) ** 2
        self.spread = self.spread_over(2 * self.turns[self.seat])
        """Roughly how many points luck can still move the margin by."""

    def spread_over(self, turns: int) -> float:
        """What `spread` would be if this seat and a rival had so many turns left between them."""
        return 0.5 + self.market.spare(2, 2) * math.sqrt(min(turns, 2 * HORIZON) + 0.25)

    def waiting(self, after: int) -> list[int]:
        """The seats that have another turn, in the order of play after that seat."""
        order = ((after + step) % len(self.seats) for step in range(1, len(self.seats) + 1))
        return [seat for seat in order if self.turns[seat]]

    def expected_margin(self) -> float:
        """The margin to expect if the turn ends here."""
        return self.margin(self.standings(self.turns, self.waiting(self.seat)))

    def standings(self, turns: list[int], order: list[int], harmless: int = -1) -> list[float]:
        """Each seat's expected final score, given each seat's `turns` left.

        `order` lists the seats as they will play. A path is at risk from those who play before its
        owner, except for the seat `harmless`.
        """
        worths: list[list[float]] = [[] for _ in self.seats]
        for prospect in self.position.prospects(None if self.alert else self.seat):
            owner = prospect.path.owner
            if turns[owner] and owner in order:
                before = order[: order.index(owner)] if self.alert else []
                hunters = tuple((seat, turns[seat]) for seat in before if seat != harmless)
                key = prospect, turns[owner], hunters
                if key not in self._worths:
                    self._worths[key] = self._worth(*key)
                weight = 1 if owner == self.seat else self._weights.malice
                worths[owner].append(weight * self._worths[key])
        return [
            score + self._income(seat, turns[seat]) + self._together(worths[seat])
            for seat, score in enumerate(self.position.match.scores)
        ]

    def margin(self, standings: list[float]) -> float:
        """This seat's lead over its rivals' standings, of which the highest count most."""
        rivals = [score for seat, score in enumerate(standings) if seat != self.seat]
        top = max(rivals)
        pack = sum(math.exp((score - top) / self.spread) for score in rivals)
        return standings[self.seat] - top - self.spread * math.log(pack)

    def chance_to_win(self, margin: float) -> float:
        """About 0 to 1, for a margin in points."""
        return float(chances_to_win(np.array(margin / self.spread)))

    def room_bonus(self, margin: float) -> float:
        """The points to add to a margin for the room that the pencilled strokes use up.

        Positive for a leader, who gains when room runs out, and negative for whoever trails.
        """
        if not (self.alert and self.position.pencilled):
            return 0
        starts, ends = as_lines(outcome.stroke for outcome in self.position.pencilled)
        marks = np.concatenate([ends, (starts + ends) / 2])
        spoilt = float(self._fresh.room_taken(marks[None])[0])
        stake = self._weights.crowding * self.market.rate * self._shortage
        return stake * spoilt * math.tanh(2 * margin / self.spread)

    def hope_for(self, lines: int) -> float:
        """What so many more lines of the open turn may add, with some for a path they may close."""
        return 1.2 * self.market.spare(lines, self.turns[self.seat]) + lines / 4

    def gains(self, seat: int) -> Numbers:
        """For each face of a seat's next roll, the points that its best path adds."""
        gains = [self._face_gains(each, self.turns[seat]) for each in self.position.prospects(seat)]
        return np.asarray(np.max([np.zeros(len(FACES)), *gains], axis=0))

    def richest(self, prospects: Iterable[_Prospect]) -> list[_Prospect]:
        """Up to two of the prospects: those that promise their owners the most points."""

        def promise(prospect: Prospect) -> float:
            return float(self._face_gains(prospect, self.turns[prospect.path.owner]).mean())

        ranked = sorted(prospects, key=promise, reverse=True)[: min(2, self.position.style.choices)]
        return [each for each in ranked if promise(each) > max(0, promise(ranked[0]) / 3)]

    def _face_gains(self, prospect: Prospect, turns: int) -> Numbers:
        return self.market.gains(prospect.points, turns)

    def _income(self, seat: int, turns: int) -> float:
        """The points from a seat's last `turns` rolls, with no open path to start from."""
        narrowed, edge = self._edges[seat]
        return self.market.income(turns) + edge * max(0, narrowed - (self.turns[seat] - turns))

    def _together(self, worths: list[float]) -> float:
        ranked = sorted(worths, reverse=True)
        return sum(worth * self._weights.side_paths**rank for rank, worth in enumerate(ranked))

    def _worth(self, prospect: Prospect, turns: int, hunters: Hunters) -> float:
        """The points that a path is expected to add, less what the hunters' cuts may take."""
        owner = prospect.path.owner
        worth = float(self.market.gains(prospect.points, turns) @ self.rolls[owner])
        if not hunters or worth <= 0:
            return worth
        delayed = self.market.gains(np.concatenate([[0, 0], prospect.points[:-2]]), turns)
        cuts = self._cuts(prospect, worth, worth - float(delayed @ self.rolls[owner]))
        kept = 1.0
        for hunter, hunter_turns in hunters:
            loss = self._expected_loss(cuts, hunter, hunter_turns - 1)
            kept *= max(0, 1 - self._fear * loss / worth)
        return worth * kept

    def _cuts(self, prospect: Prospect, worth: float, delay: float) -> dict[int, float]:
        """The most that a rival gains from a cut, by the lines that it takes."""
        lines = prospect.path.lines
        cuts: dict[int, float] = {}
        for index, line in enumerate(lines):
            if not (prospect.exposed[index] or line.crossings):
                continue
            longer_part = max(index, len(lines) - 1 - index)
            ruin = self._ruin(prospect, worth, longer_part)
            # A ring round an end dot crosses the path once, and any other ring twice.
            ring = _TRIANGLE + line.strength * (1 if longer_part == len(lines) - 1 else 2)
            if any(not rival.shape for rival in line.crossings):
                ring = min(ring, _TRIANGLE + line.superior)
            rival = max((each.strength for each in line.crossings), default=0)
            plain = line.strength + 1 - (rival if line.superior else 0)
            for cost, gain in (ring, ruin + self.market.fresh[_TRIANGLE]), (plain, delay):
                cuts[cost] = max(gain, cuts.get(cost, 0))
        return cuts

    def _ruin(self, prospect: Prospect, worth: float, kept: int) -> float:
        """What a path loses by a cut for good that leaves it so many lines."""
        return worth * (1 - 0.8 * (kept / len(prospect.path.lines)) ** 2)

    def _expected_loss(self, cuts: dict[int, float], hunter: int, later: int) -> float:
        """What one rival's cuts take on average. It cuts where that pays better than drawing."""
        spare = self.market.spares(later)
        loss = 0.0
        for roll, chance in zip(FACES, self.rolls[hunter].tolist(), strict=True):
            options = (gain + spare[roll - cost] for cost, gain in cuts.items() if cost <= roll)
            loss += chance * max(0, max(options, default=0) - spare[roll])
        return loss


Outlook = Evaluation  # The released name.
