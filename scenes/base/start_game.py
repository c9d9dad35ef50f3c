"""Getting a game on the table: a new one, or one that was saved."""

from dataclasses import replace
from pathlib import Path

from game.dice import highest, roll_off
from game.director import Director
from game.match import Match
from game.options import Options
from game.players import Player
from scenes.base.context import Context
from scenes.base.routes import (
    Ask,
    Quit,
    Route,
    ToAttract,
    ToReview,
    ToRollOff,
    ToTable,
    ToWhoStarts,
)
from scenes.language import _
from scenes.ui.widgets import Action
from scenes.words import names_of


def before_replacing(saved: Match | None) -> Ask | None:
    """The question to ask before a new game takes a saved one's place. Yes fires "start"."""
    if not (saved and saved.sheet.lines):
        return None
    text = _("The unfinished game is kept under Past games, where you can resume it.")
    return Ask(_("Start a new game?"), text, _("Cancel"), _("New game"), Action("start"))


def before_quitting() -> Ask:
    """The question to ask while a game in progress cannot be saved."""
    text = _("The unfinished game could not be saved, and will be lost.")
    return Ask(_("Quit anyway?"), text, _("Cancel"), _("Quit"), then=Quit)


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


def clear_table(context: Context) -> Route:
    """A kiosk's guests have gone. Their game goes among the past games, and their choices lapse."""
    context.store.shelve()
    context.return_to_defaults()
    return ToAttract()


def open_game(context: Context, match: Match, back: Route, past_file: Path | None = None) -> Route:
    """Review a finished game, or make an unfinished one the game in progress.

    `past_file` is where it lay among the past games. That goes once the game is saved.
    """
    if match.over:
        return ToReview(match, back)
    route = resume(context, match, is_saved=False)
    if past_file:
        context.store.discard(past_file)
    return route


def resume(context: Context, match: Match, *, is_saved: bool) -> ToTable:
    """Carry a match on. A finished one is only looked at, and leaves the saved game alone."""
    from scenes.base.table import Table

    def count(finished: Match) -> None:
        if context.locked:
            context.venue.count(finished)

    director = Director(match, context.die, None if match.over else context.store, on_over=count)
    if not is_saved:
        director.begin()
    return ToTable(Table(context, director))
