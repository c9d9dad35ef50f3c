"""The evaluation where claims are played: a weighted sum of terms for each seat."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

import assets
from game.computer.array_geometry import Numbers
from game.computer.claims.plans import Claim
from game.computer.claims.position import ClaimPosition
from game.computer.evaluation import Evaluation
from game.computer.fresh import FreshRings
from game.computer.odds import HORIZON, Market
from game.computer.paths import Prospect
from game.dice import FACES
from game.open_paths import winning_back

FITTED = Path(assets.path("computer", "claim_weights.json"))
"""The weights that `build_spec/fit.py` last fitted."""
_LINE_AT_MOST = 4
_DELAYS = np.arange(12)[:, None]


class Terms(NamedTuple):
    """What a seat has coming, beyond its score and the usual worth of its rolls. In points."""

    worth: float = 0
    """What its best claim is expected to add."""
    cut: float = 0
    """What the rivals who play before it are expected to gain by cutting that claim."""
    blocked: float = 0
    """What that claim would lose if every plan took one line more."""
    ready: float = 0
    """What that claim would add if it had to close on the next roll."""
    at_risk: float = 0
    """`worth`, times the risk of the best plan."""
    far: float = 0
    """`worth`, as far as the best plan lies beyond one roll."""
    lines: float = 0
    """The lines of that claim's path, if it is worth anything."""
    debt: float = 0
    """The lines that it would take to win them all back."""
    others: float = 0
    """What its other claims are worth, each counting half as much as the one before."""
    fresh: float = 0
    """By how much a new claim would beat its best."""


@cache
def fitted_weights() -> Numbers:
    """A row of `Terms` for the seat that plays next, and one for a seat that waits."""
    return np.array([Terms(**row) for row in json.loads(FITTED.read_bytes())], dtype=np.float64)


class ClaimEvaluation(Evaluation):
    """Takes the place of `Evaluation` for a `ClaimPosition`. It always fears a cut in full."""

    def __init__(
        self, position: ClaimPosition, market: Market, fresh: FreshRings, starts: list[Claim]
    ) -> None:
        """`starts` are the claims that could be begun on the sheet as it stands."""
        super().__init__(position, market, fresh, alert=True)
        self._position, self._starts = position, starts
        self._factors = fitted_weights()
        self._gains: dict[tuple[Prospect, int, int], Numbers] = {}
        self._terms: dict[tuple[Claim, int, tuple[tuple[int, int], ...]], Terms] = {}

    def standings(self, turns: list[int], order: list[int], harmless: int = -1) -> list[float]:
        """As `Evaluation.standings`."""
        return self._summed(*self.terms(turns, order, harmless), spite=1)

    def expected_margin(self) -> float:
        """The sure margin that wins as often as this position, whose claims are gambles.

        So a leader would rather bank and cut, and whoever trails would rather build.
        """
        plain, terms = self.terms(self.turns, self.waiting(self.seat))
        margin = self.margin(self._summed(plain, terms, self._weights.spite))
        stakes = self._weights.gamble * terms[:, :, 0].sum(axis=1)
        own, rival = stakes[self.seat], np.delete(stakes, self.seat).max()
        margin += self._weights.confidence * min(self.turns[self.seat], 2 * HORIZON)
        leads = (
            margin + np.array([own + rival, own - rival, rival - own, -own - rival])
        ) / self.spread
        wins, losses = (np.logaddexp.reduce(-np.logaddexp(0, way * leads)) for way in (-1, 1))
        # Half, so that points still count in a game as good as decided.
        return float(margin + self.spread * (wins - losses)) / 2

    def room_bonus(self, margin: float) -> float:
        """None: the claims already count the room that is taken from them."""
        return 0

    def terms(
        self, turns: list[int], order: list[int], harmless: int = -1
    ) -> tuple[Numbers, Numbers]:
        """For each seat, its score with its usual income, and its `Terms` in their weights' row."""
        terms = np.zeros((len(self.seats), *self._factors.shape))
        closed = (each.shape for each in self._position.pencilled if each.shape)
        room = max(0, 1 - sum(each.ground for each in closed) / 2 / max(1, self._fresh.ground.area))
        for place, seat in enumerate(order):
            if turns[seat]:
                hunters = tuple((each, turns[each]) for each in order[:place] if each != harmless)
                own = self._position.claims(seat)
                own.sort(key=lambda claim: -self._promise(claim, seat, turns[seat]))
                best = self._terms_of(own[0], turns[seat], hunters) if own else Terms()
                others = (
                    # A line in a corner promises much, but so does the corner without it.
                    min(
                        self._promise(each, seat, turns[seat]), _LINE_AT_MOST * len(each.path.lines)
                    )
                    for each in own[1:]
                )
                starts = (self._promise(each, seat, turns[seat]) for each in self._starts)
                terms[seat, int(bool(hunters))] = best._replace(
                    others=sum(worth / 2**rank for rank, worth in enumerate(others)),
                    fresh=max(0, max(starts, default=0) * room**2 - best.worth),
                )
        scores = self._position.match.scores
        return np.array([scores[s] + self._income(s, turns[s]) for s in self.seats]), terms

    def _summed(self, plain: Numbers, terms: Numbers, spite: float) -> list[float]:
        scales = np.where(np.array(self.seats) == self.seat, 1, spite)
        return list((plain + scales * (terms * self._factors).sum(axis=(1, 2))).tolist())

    def _face_gains(self, prospect: Prospect, turns: int) -> Numbers:
        assert isinstance(prospect, Claim)
        return self._best_gains(prospect, prospect.path.owner, turns)

    def _ruin(self, prospect: Prospect, worth: float, kept: int) -> float:
        """No more than it costs to draw the lost lines again, round the ring that cut them."""
        assert isinstance(prospect, Claim)
        seat, lost = prospect.path.owner, len(prospect.path.lines) - kept
        redrawn = self._promise(prospect, seat, self.turns[seat], lost + 2)
        return min(super()._ruin(prospect, worth, kept), max(0, worth - redrawn))

    def _best_gains(self, claim: Claim, seat: int, turns: int, delay: int = 0) -> Numbers:
        """For each face, the gain of the best plan, if each takes `delay` lines more."""
        key = claim, seat, turns
        if key not in self._gains:
            costs, *rest = claim.figures
            gains = self._position.pace(seat, turns).gains(costs + _DELAYS, *rest)
            self._gains[key] = self.market.trust * gains.max(axis=-1, initial=0)
        return np.asarray(self._gains[key][min(delay, len(_DELAYS) - 1)])

    def _promise(self, claim: Claim, seat: int, turns: int, delay: int = 0) -> float:
        return float(self._best_gains(claim, seat, turns, delay) @ self.rolls[seat])

    def _terms_of(self, claim: Claim, turns: int, hunters: tuple[tuple[int, int], ...]) -> Terms:
        if (claim, turns, hunters) not in self._terms:
            seat = claim.path.owner
            worth, blocked, delayed = (self._promise(claim, seat, turns, n) for n in range(3))
            cuts, kept = self._cuts(claim, worth, worth - delayed), 1.0
            for hunter, hunter_turns in hunters if worth else ():
                loss = self._expected_loss(cuts, hunter, hunter_turns - 1)
                kept *= max(0, 1 - loss / worth / (len(self.seats) - 1) ** 0.5)
            spares = self.market.spares(turns - 1)
            ready = float(
                np.maximum(claim.points[1 : max(FACES) + 1] - spares[1:], 0) @ self.rolls[seat]
            )
            self._terms[claim, turns, hunters] = Terms(
                worth,
                worth * (1 - kept),
                worth - blocked,
                ready,
                worth * claim.plans[0].risk,
                far=worth * min(1, max(0, claim.plans[0].cost - max(FACES)) / 12),
                lines=len(claim.path.lines) * min(1, worth / 10),
                debt=winning_back(self._position.match.options, claim.path.lines)[1]
                * min(1, worth / 10),
            )
        return self._terms[claim, turns, hunters]
