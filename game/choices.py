"""The games that the menu can start: their rules, their length, and which one a record was."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from game.options import Mode, Options
from game.players import Player

_SHORT_ROUNDS = 6
"""One set of even dice."""
_PERSON_SECONDS = 30
_COMPUTER_SECONDS = 10


class Variant(StrEnum):
    """A game that departs from the rules of a mode."""

    SHORT_SHOWDOWN = "short"
    HOUSE_RULES = "house"


Choice = Mode | Variant


def standard_games(modes: Iterable[Mode], players: int) -> dict[Choice, Options]:
    """These modes' own rules for that many players, and the short form if Showdown has one."""
    games: dict[Choice, Options] = {mode: mode.options(players) for mode in modes}
    if (showdown := games.get(Mode.SHOWDOWN)) and showdown.rounds > _SHORT_ROUNDS:
        games[Variant.SHORT_SHOWDOWN] = replace(showdown, rounds=_SHORT_ROUNDS)
    return games


def same_rules(one: Options, other: Options) -> bool:
    """Whether the two are equal, or differ only in which way up the sheet lies."""
    return one in (other, replace(other, sheet=other.sheet[::-1]))


def choice_of(options: Options, players: int) -> Choice:
    """What a game with these rules is called. A record holds its rules, and not its mode."""
    games = standard_games(Mode, players)
    return next((each for each in games if same_rules(options, games[each])), Variant.HOUSE_RULES)


def playing_minutes(options: Options, players: Iterable[Player]) -> int | None:
    """About how long a game takes, in whole minutes and at least 1. None with no round limit.

    It counts the turns, which are the players times the rounds, at 30 seconds for a person's and
    10 for a computer's. Those two figures are guesses: no real table was timed.
    """
    a_round = sum(_COMPUTER_SECONDS if each.computer else _PERSON_SECONDS for each in players)
    return max(1, round(a_round * options.rounds / 60)) if options.rounds else None
