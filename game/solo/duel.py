"""A duel is a game of one person against one character. This says how one goes on the record."""

from enum import StrEnum
from typing import NamedTuple

from game.choices import Variant, choice_of
from game.kiosk.night import gives_a_win
from game.match import Match
from game.open_paths import open_paths
from game.options import DiceRule
from game.players import Level, Player

_CLEAR_POINTS, _CLEAR_SHARE = 5, 1.25
"""A clear win is by at least that many points, and by at least that factor."""
_THREAT = 5
"""An unbeaten path of this many lines may yet turn the game."""


class Verdict(StrEnum):
    """How a duel went for the person."""

    CLEAR_WIN = "clear-win"
    WIN = "win"
    TIE = "tie"
    LOSS = "loss"
    NONE = "none"
    """It was left, or ended early, while the person stood no worse."""

    @property
    def score(self) -> float:
        """1 for a win, a half for a tie, and otherwise 0."""
        return {Verdict.CLEAR_WIN: 1, Verdict.WIN: 1, Verdict.TIE: 0.5}.get(self, 0)


class Duel(NamedTuple):
    """One game on a person's record."""

    ticket: str
    level: Level
    verdict: Verdict = Verdict.NONE
    """Until it is `finished`, this is what leaving it now would count as."""
    finished: bool = False
    rated: bool = True
    even_dice: bool = True


def seats_in_duel(players: tuple[Player, ...]) -> tuple[int, int] | None:
    """The person's seat and the character's. None for any other table."""
    if len(players) != 2 or bool(players[0].computer) == bool(players[1].computer):
        return None
    return (1, 0) if players[0].computer else (0, 1)


def as_it_stands(duel: Duel, match: Match) -> Duel:
    """The duel, brought up to date from its game. A finished one never changes."""
    if duel.finished:
        return duel
    if not (seats := seats_in_duel(match.players)):
        return duel._replace(verdict=Verdict.NONE, finished=match.over, rated=False)
    person, character = seats
    helped = match.players[person].helped and match.options.dice is DiceRule.OWN
    fair = not (match.occasion.aided or match.branched or helped)
    return duel._replace(
        verdict=verdict_of(match, person, character),
        finished=match.over,
        rated=duel.rated and fair and choice_of(match.options, 2) is not Variant.HOUSE_RULES,
        even_dice=match.options.dice is DiceRule.EVEN,
    )


def verdict_of(match: Match, person: int, character: int) -> Verdict:
    """How the game went or, if it was not played out, what leaving it there counts as.

    Leaving is never a win. After the first round it is a loss for whoever trails, and for whoever
    faces a long unbeaten path.
    """
    own, other = match.scores[person], match.scores[character]
    if match.over and gives_a_win(match):
        if own == other:
            return Verdict.TIE
        clear = own >= max(other + _CLEAR_POINTS, other * _CLEAR_SHARE)
        return Verdict.CLEAR_WIN if clear else Verdict.WIN if own > other else Verdict.LOSS
    threatened = any(
        len(path.lines) >= _THREAT and all(line.superior for line in path.lines)
        for path in open_paths(match.sheet, character)
    )
    return Verdict.LOSS if match.round > 1 and (own < other or threatened) else Verdict.NONE


def next_one_up(match: Match) -> Level | None:
    """After a person's clear win in a duel, the next stronger character, if there is one."""
    seats = seats_in_duel(match.players)
    if not (seats and match.over and verdict_of(match, *seats) is Verdict.CLEAR_WIN):
        return None
    return above(match.players[seats[1]].computer or Level.MASTER)


def above(level: Level) -> Level | None:
    """The next stronger level. None above master."""
    return dict(zip(Level, list(Level)[1:], strict=False)).get(level)
