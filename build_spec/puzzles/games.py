"""The games between computer players in which puzzles are sought."""

import random

from build_spec.puzzles.dreamer import Dreamer
from game.computer.player import choose
from game.dice import fair_die, throw
from game.match import Match
from game.options import A6, DiceRule, Mode, Options, ScoringRule
from game.players import Ink, Level, Player
from game.record import Record

_SMALL_LAND = Options((8900, 6300), 8, ScoringRule.LAND, DiceRule.EVEN)
_TABLES = (
    (2, Mode.SHOWDOWN.options(2)),
    (2, _SMALL_LAND),
    (2, Mode.QUICK.options(2)),
    (3, Mode.SHOWDOWN.options(3)),
    (2, Options(A6, 6, ScoringRule.LAND, DiceRule.EVEN)),
    (2, _SMALL_LAND),
)
"""Seats and rules, taken in turn. No sheet is too large to read at a glance on a tablet."""
_LEVELS = Level.MEDIUM, Level.HARD, Level.MASTER, Level.MASTER
"""Weaker players leave the loose ends that make puzzles, and master the long paths."""


def play_game(seed: int, *, dreaming: bool = False) -> Record:
    """One whole game. The seed picks the rules, the levels and the dice.

    With `dreaming`, one seat is a `Dreamer`.
    """
    seats, options = _TABLES[seed % len(_TABLES)]
    chance, die = random.Random(seed), fair_die(seed)
    levels = chance.sample(_LEVELS, seats)
    match = Match([Player(ink.title(), ink) for ink in list(Ink)[:seats]], options)
    dreamer = Dreamer(Level.MEDIUM, seed)
    dreamer_seat = chance.randrange(seats) if dreaming else None
    while not match.over:
        match.roll(throw(die, match.faces_left(match.seat)))
        if match.seat == dreamer_seat:
            match.draw(*dreamer.turn(match))
        else:
            match.draw(*choose(match, levels[match.seat], seed))
        match.end_turn()
    return match.record()
