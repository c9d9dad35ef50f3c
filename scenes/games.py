"""Getting a game on the table: a new one, or one that was saved."""

from dataclasses import replace

from game.dice import highest, roll_off
from game.director import Director
from game.match import Match
from game.options import Options
from game.players import Player
from scenes.context import Context
from scenes.routes import Route, ToRollOff, ToTable, ToWhoStarts
from scenes.words import names_of


def start(
    context: Context, players: tuple[Player, ...], options: Options, first: int | None = None
) -> Route:
    """Begin a game, with a roll-off unless `first` is known."""
    named = zip(players, names_of(players), strict=True)
    players = tuple(replace(player, name=name, away=False) for player, name in named)
    if first is not None:
        return resume(context, Match(players, options, first), is_saved=False)
    if context.settings.real_die:
        return ToWhoStarts(players, options)
    rounds = roll_off(len(players), context.die)
    match = Match(players, options, first=highest(rounds[-1])[0])
    return ToRollOff(resume(context, match, is_saved=False).table, rounds)


def resume(context: Context, match: Match, *, is_saved: bool) -> ToTable:
    """Carry a match on. A finished one is only looked at, and leaves the saved game alone."""
    from scenes.table import Table

    director = Director(match, context.die, None if match.over else context.store)
    if not is_saved:
        director.begin()
    return ToTable(Table(context, director))
