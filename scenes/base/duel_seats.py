"""Who sits at the table when someone plays the computer."""

from dataclasses import replace

from game.options import Mode, Options
from game.players import Ink, Level, Player, inks_of
from scenes.base.context import Context
from scenes.render.characters import own_ink
from scenes.words import character_name


def duel_table(context: Context, level: Level) -> tuple[tuple[Player, ...], Options]:
    """The players and the rules of Play the computer: Showdown, unless a host has withdrawn it."""
    person = Player(context.progress.profile.name, Ink.RED)
    players = person, Player(character_name(level), own_ink(level), computer=level)
    games = context.preferences.games(players)
    return players, games.get(Mode.SHOWDOWN) or next(iter(games.values()))


def against(players: tuple[Player, ...], level: Level) -> tuple[Player, ...]:
    """The players of a duel, with another character in the computer's seat."""
    person = next(ink for ink, p in zip(inks_of(players), players, strict=True) if not p.computer)
    ink = own_ink(level) if own_ink(level) is not person else Ink.RED
    character = Player(character_name(level), ink, computer=level)
    return tuple(character if each.computer else replace(each, ink=person) for each in players)
