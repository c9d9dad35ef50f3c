"""A challenge of the ladder: a position, the rolls that follow it, and three goals."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.dice import Die
from game.kinds import CHALLENGE
from game.match import Match
from game.players import Level
from game.record import Occasion, Record
from game.solo.tally import tally_of

PERSON = 0
"""The person's seat in every challenge."""


class Aim(StrEnum):
    """What a goal asks of the person. The values are the "goal" words of a challenge's file."""

    WIN = "win"
    MARGIN = "margin"
    """Win by at least the goal's number."""
    BEAT_ALL = "beat-all"
    """Score more than the rivals together."""
    HOLD = "hold"
    """No rival scores more than the number."""
    SCORE = "score"
    RING = "ring"
    """Close one ring that scores that much."""
    RINGS = "rings"
    CUTS = "cuts"
    WIN_BACK = "win-back"
    CUT_FOR_GOOD = "cut-for-good"

    @property
    def lasts(self) -> bool:
        """Whether it stays met once it is. The others are known only at the end."""
        return self not in (Aim.WIN, Aim.MARGIN, Aim.BEAT_ALL, Aim.HOLD)


class Goal(NamedTuple):
    """What earns one star."""

    aim: Aim
    number: int = 1


@dataclass(frozen=True, slots=True)
class Challenge:
    """Its texts are in English, and translated when shown."""

    name: str
    """The key under which its stars are kept."""
    title: str
    idea: str
    record: Record
    """The game so far."""
    rolls: tuple[int, ...]
    """One for each turn that remains, whoever plays it."""
    goals: tuple[Goal, ...]
    """The first passes the challenge. Without it, the others earn nothing."""

    @property
    def level(self) -> Level:
        """The character whose challenge it is. A second rival is only a sidekick."""
        return self.record.players[1].computer or Level.BEGINNER

    def begin(self, names: list[str]) -> Match:
        """A new game of it, for players of these names."""
        seats = zip(self.record.players, names, strict=True)
        players = tuple(replace(player, name=name) for player, name in seats)
        occasion = Occasion(CHALLENGE.word, self.name)
        return Match.replay(replace(self.record, players=players, occasion=occasion))

    def is_played_in(self, match: Match) -> bool:
        """Whether a game has kept to its rules, rivals, position and rolls."""
        given, since = self.record, len(self.record.turns)
        return (
            (match.options, match.first) == (given.options, given.first)
            and [each.computer for each in match.players] == [p.computer for p in given.players]
            and [each.strokes for each in match.turns[:since]] == [t.strokes for t in given.turns]
            and all(t.roll == r for t, r in zip(match.turns[since:], self.rolls, strict=False))
        )

    def die(self, match: Match) -> Die:
        """The die for a game of it. It falls the same way on every try."""
        return lambda: self.rolls[len(match.turns) - len(self.record.turns)]

    def rolls_ahead(self, match: Match, seat: int) -> list[int]:
        """What a seat has yet to roll."""
        turns = enumerate(self.rolls, len(self.record.turns))
        return [roll for at, roll in turns if at >= len(match.turns) and match.seat_of(at) == seat]

    def goals_met(self, match: Match) -> frozenset[int]:
        """The goals, from 0, that a game has met for certain. It replays the game."""
        tally = tally_of(match.record(), PERSON, len(self.record.turns))
        own, *rivals = match.scores
        reached = {
            Aim.WIN: own - max(rivals),
            Aim.MARGIN: own - max(rivals),
            Aim.BEAT_ALL: own - sum(rivals),
            Aim.SCORE: own,
            Aim.RING: tally.best_ring,
            Aim.RINGS: tally.rings,
            Aim.CUTS: tally.cuts,
            Aim.WIN_BACK: tally.won_back,
            Aim.CUT_FOR_GOOD: sum(e.cut_for_good for e in match.sheet.lines if e.owner != PERSON),
        }
        return frozenset(
            index
            for index, (aim, number) in enumerate(self.goals)
            if aim.lasts or _is_played_out(match)
            if (max(rivals) <= number if aim is Aim.HOLD else reached[aim] >= number)
        )

    def stars(self, match: Match) -> frozenset[int]:
        """The goals that earn a star: none until the game is played out and the first is met."""
        met = self.goals_met(match) if _is_played_out(match) else frozenset()
        return met if 0 in met else frozenset()


def _is_played_out(match: Match) -> bool:
    return match.round > match.options.rounds
