"""The evaluation where claims are played: a weighted sum of terms for each seat."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

import assets
from game.computer.array_geometry import Numbers
from game.computer.claims.layouts import Layouts, Standing
from game.computer.claims.plans import Claim
from game.computer.claims.position import ClaimPosition
from game.computer.evaluation import Evaluation, Hunters
from game.computer.fresh import FreshRings
from game.computer.odds import HORIZON, Market
from game.computer.paths import Prospect
from game.dice import FACES
from game.open_paths import winning_back
from game.scoring import LAND_SQUARE

FITTED = Path(assets.path("computer", "claim_weights.json"))
"""The weights that `build_spec/fit.py` last fitted."""
_MODEST, _BOLD = 20, 0.35
"""Beyond so many points, its own claims count for only this share: a large one draws every cut."""
_LINE_AT_MOST = 4
_DELAYS = np.arange(12)[:, None]


_Ranked = list[dict[Claim, float]]
"""Each seat's claims with their promise, the greatest first."""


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


@cache
def fitted_weights() -> Numbers:
    """A row of `Terms` for the seat that plays next, and one for a seat that waits."""
    return np.array([Terms(**row) for row in json.loads(FITTED.read_bytes())], dtype=np.float64)


class ClaimEvaluation(Evaluation):
    """Takes the place of `Evaluation` for a `ClaimPosition`. It always fears a cut in full."""

    def __init__(
        self,
        position: ClaimPosition,
        market: Market,
        fresh: FreshRings,
        chance: np.random.Generator,
    ) -> None:
        super().__init__(position, market, fresh, alert=True)
        self._position, self._factors = position, fitted_weights()
        self._gains: dict[tuple[Prospect, int, int], Numbers] = {}
        self._terms: dict[tuple[Claim, int, Hunters], Terms] = {}
        ranked = self._ranked(self.turns)
        plain, terms = self.terms(self.turns, self.waiting(self.seat), ranked=ranked)
        standing = self._standing(plain, (terms * self._factors).sum(axis=(1, 2)), ranked)
        self.layouts = Layouts(position, standing, max(1, fresh.ground.area / LAND_SQUARE), chance)

    def standings(self, turns: list[int], order: list[int], harmless: int = -1) -> list[float]:
        """As `Evaluation.standings`."""
        return self._prospected(turns, order, harmless)[0]

    def expected_margin(self) -> float:
        """The sure margin that wins as often as this position, whose claims are gambles.

        So a leader would rather bank and cut, and whoever trails would rather build.
        """
        weights = self._weights
        standings, at_stake = self._prospected(self.turns, self.waiting(self.seat))
        skill = weights.confidence * min(self.turns[self.seat], 2 * HORIZON)
        margin, stakes = self.margin(standings) + skill, weights.gamble * at_stake
        own, rival = stakes[self.seat], np.delete(stakes, self.seat).max()
        leads = margin + np.array([own + rival, own - rival, rival - own, -own - rival])
        wins, losses = (
            np.logaddexp.reduce(-np.logaddexp(0, way * leads / self.spread)) for way in (-1, 1)
        )
        cuts = any(map(self.layouts.is_cut_by, self._position.pencilled))
        # Half, so that points still count in a game as good as decided.
        return float(margin + self.spread * (wins - losses)) / 2 + weights.pugnacity * cuts

    def room_bonus(self, margin: float) -> float:
        """None: the claims already count the room that is taken from them."""
        return 0

    def hope_for(self, lines: int) -> float:
        """As `Evaluation.hope_for`, or more if they would go to a dashed ring."""
        usual, (ring, worth) = super().hope_for(lines), self.layouts.best(self.seat)
        gain = self.layouts.worths(self.seat, [ring], lines)[0] - worth if ring else 0
        return max(usual, float(gain))

    def terms(
        self, turns: list[int], order: list[int], harmless: int = -1, ranked: _Ranked | None = None
    ) -> tuple[Numbers, Numbers]:
        """For each seat, its score with its usual income, and its `Terms` in their weights' row."""
        terms = np.zeros((len(self.seats), *self._factors.shape))
        ranked = ranked or self._ranked(turns)
        for place, seat in enumerate(order):
            if turns[seat] and ranked[seat]:
                hunters = tuple((each, turns[each]) for each in order[:place] if each != harmless)
                (best, _promise), *others = ranked[seat].items()
                # A line in a corner promises much, but so does the corner without it.
                worths = (
                    min(worth, _LINE_AT_MOST * len(each.path.lines)) for each, worth in others
                )
                terms[seat, int(bool(hunters))] = self._terms_of(
                    best, turns[seat], hunters
                )._replace(others=sum(worth / 2**rank for rank, worth in enumerate(worths)))
        scores = self._position.match.scores
        return np.array([scores[s] + self._income(s, turns[s]) for s in self.seats]), terms

    def _prospected(
        self, turns: list[int], order: list[int], harmless: int = -1
    ) -> tuple[list[float], Numbers]:
        """The standings, by each seat's claims or else its dashed ring, and the claims' worths."""
        ranked = self._ranked(turns)
        plain, terms = self.terms(turns, order, harmless, ranked)
        claimed, at_stake = (terms * self._factors).sum(axis=(1, 2)), terms[:, :, 0].sum(axis=1)
        if (own := claimed[self.seat]) > _MODEST:
            claimed[self.seat] = _MODEST + _BOLD * (own - _MODEST)
            at_stake[self.seat] *= claimed[self.seat] / own
        # This seat comes last, since the worth of its ring depends on how the others stand.
        for seat in sorted(order, key=lambda seat: seat == self.seat):
            is_own = seat == self.seat
            ring, worth = self.layouts.best(
                seat, self._standing(plain, claimed, ranked) if is_own else None
            )
            if ring and (worth := worth * (1 if is_own else self._weights.envy)) > claimed[seat]:
                plain[seat] += worth
                claimed[seat] = at_stake[seat] = 0
        return (plain + claimed).tolist(), at_stake

    def _ranked(self, turns: list[int]) -> _Ranked:
        ranked: _Ranked = [{} for _ in self.seats]
        for claim in self._position.claims():
            seat = claim.path.owner
            ranked[seat][claim] = self._promise(claim, seat, turns[seat])
        return [dict(sorted(own.items(), key=lambda each: -each[1])) for own in ranked]

    def _standing(self, plain: Numbers, claimed: Numbers, ranked: _Ranked) -> Standing:
        """How this seat would stand with no claim, given what the others' claims count for."""
        claimed = np.where(np.array(self.seats) == self.seat, 0, claimed)
        best = (next(iter(claims)).path for claims in ranked if claims)
        threats = ((path.dots[len(path.dots) // 2], 0.9 * claimed[path.owner]) for path in best)
        return Standing(
            self.margin((plain + claimed).tolist()), tuple(each for each in threats if each[1])
        )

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

    def _terms_of(self, claim: Claim, turns: int, hunters: Hunters) -> Terms:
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
