"""The computer's second opinion on each turn of a game. This runs in a worker, being slow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.computer.fences.evaluation import FenceEvaluation, can_be_fenced
from game.computer.levels import STYLES
from game.computer.player import chance_for, choose_in_style
from game.computer.search import Search
from game.geometry import Stroke
from game.match import Match
from game.options import ScoringRule
from game.players import Level
from game.record import Record
from game.review.cuts import cut_by, wins_back
from game.review.misses import Deeds, Miss, Why
from game.review.timeline import seated, was_played
from game.sheet import Outcome

LEAST_GAIN = {ScoringRule.DOTS: 1.5, ScoringRule.CAPTURES: 1.5, ScoringRule.LAND: 3}
"""The least gain, in points, that counts as a miss.

A smaller one is a matter of taste, or of which rings the computer happened to try.
"""
_JUDGE = replace(STYLES[Level.MASTER], sees_fences=False, starts_dashes=False)
"""Master without fences: a miss is stated in points, and a fence's worth is not in points."""


class Forecast(NamedTuple):
    lead: float
    """The player's expected final lead over the rivals who could win."""
    scores: list[float]
    """Each seat's expected final score."""


class Appraiser(Search):
    """Master's evaluation of the open turn, for strokes that master did not choose."""

    def __init__(self, match: Match) -> None:
        super().__init__(match, _JUDGE, chance_for(match, 0))

    def forecast(self, strokes: Sequence[Stroke]) -> Forecast:
        """What to expect if the turn ends with these strokes."""
        evaluation = self._evaluation
        with self._position.trying(self._seat, strokes, self._lines):
            scores = evaluation.standings(evaluation.turns, evaluation.waiting(self._seat))
        return Forecast(evaluation.margin(scores), scores)

    def fences_better(self, played: Deeds, other: Deeds) -> bool:
        """Whether the played strokes are part of a fence, and the likelier to win."""
        if not can_be_fenced(self._match):
            return False
        evaluation = FenceEvaluation(self._position)
        with self._position.trying(self._seat, other.strokes, self._lines):
            to_beat = evaluation.chance_to_win()
        with self._position.trying(self._seat, played.strokes, self._lines):
            return evaluation.is_fencing() and evaluation.chance_to_win() >= to_beat


def criticise(record: Record) -> Iterator[Miss | None]:
    """For each turn that was played and ended, in order, its `Miss` or None if it has none.

    Raises `IllegalMoveError` on reaching an illegal move.
    """
    match = Match(record.players, record.options, record.first)
    for index, turn in enumerate(record.turns):
        if turn.open:
            return
        match.players = seated(record, index + 1)
        match.roll(turn.roll, away=turn.away)
        if was_played(turn):
            yield miss_of(match, turn.strokes)
        match.draw(*turn.strokes)
        match.end_turn()


def miss_of(match: Match, strokes: Sequence[Stroke]) -> Miss | None:
    """How master would do clearly better than these strokes, or None if it would not.

    The match's turn must be rolled, with nothing drawn yet.
    """
    played, better = _deeds(match, strokes), _deeds(match, choose_in_style(match, _JUDGE))
    if not better.strokes:
        return None
    appraiser = Appraiser(match)
    before, after = appraiser.forecast(played.strokes), appraiser.forecast(better.strokes)
    gain = after.lead - before.lead
    if gain < LEAST_GAIN[match.options.scoring] or appraiser.fences_better(played, better):
        return None
    changes = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    why, rival = _why(match, played, better, changes)
    return Miss(match.turns_ended, match.seat, played, better, gain, why, rival, before.lead)


def _deeds(match: Match, strokes: Sequence[Stroke]) -> Deeds:
    """What the strokes do, as far as the judge allows them."""
    if not strokes:
        return Deeds()
    with match.trying(strokes[:1]) as (outcome,):
        if not isinstance(outcome, Outcome):
            return Deeds()
        cut = cut_by(match.sheet, outcome)
        won_back = wins_back(outcome)
        rest = _deeds(match, strokes[1:])
    return Deeds(
        (replace(outcome, crossings=()), *rest.outcomes),
        max(filter(None, (cut, rest.cut)), default=None),
        won_back or rest.wins_back,
    )


def _why(match: Match, played: Deeds, better: Deeds, changes: list[float]) -> tuple[Why, int]:
    """Where most of the gain comes from, and which rival it concerns.

    `changes` is what the better move does to each seat's expected final score.
    """
    rivals = (seat for seat in range(len(changes)) if seat != match.seat)
    loser = min(rivals, key=changes.__getitem__)
    if -changes[loser] > changes[match.seat]:
        if better.cut and better.cut.rival == loser:
            return Why.CUTS, loser
        return Why.BLOCKS, loser
    if better.points > played.points:
        return Why.SCORES, loser
    if better.wins_back and not played.wins_back:
        return Why.WINS_BACK, loser
    if all(outcome.reinforces for outcome in better.outcomes):
        return Why.GUARDS, loser
    return Why.BUILDS, loser
