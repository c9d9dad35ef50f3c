"""Getting a game on the table, new or saved, and leaving it again.

The table's modules are imported where they are used, so that the menu does not wait for them.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.choices import Choice
from game.dice import highest, roll_off
from game.kinds import CHALLENGE, Exit, kind_for
from game.options import Mode, Options
from game.players import Player, inks_of, seated_clockwise
from game.record import Occasion
from scenes.base.context import Context
from scenes.base.duel_seats import against
from scenes.base.routes import (
    Ask,
    Quit,
    Route,
    Stay,
    ToAttract,
    ToMenu,
    ToPicture,
    ToReview,
    ToRollOff,
    ToTable,
    ToWhoStarts,
)
from scenes.base.solo_routes import ToSolo
from scenes.language import _
from scenes.ui.widgets import Action
from scenes.words import character_name, names_of

if TYPE_CHECKING:
    from game.match import Match
    from game.solo.challenge import Challenge
    from scenes.base.table import Table


def before_replacing(saved: Match | None, wanted: str | None = None) -> Ask | None:
    """The question to ask before a new game takes the saved one's place, if that has any ink.

    A yes comes back as `Action("start", wanted)`.
    """
    if not (saved and saved.sheet.lines):
        return None
    text = _("The unfinished game is kept under Past games, where you can resume it.")
    if is_lost_duel(saved):
        text = _("The unfinished game counts as a loss, unless you finish it under Past games.")
    yes = Action("start", wanted)
    return Ask(_("Start a new game?"), text, _("Cancel"), _("New game"), yes)


def before_restarting(context: Context, challenge: Challenge, name: str) -> Ask:
    """The question whose yes begins that person's challenge again."""
    again = partial(start_challenge, context, challenge, name, again=True)
    text = _("The dice will fall the same way.")
    return Ask(_("Start the challenge again?"), text, _("Play on"), _("Try again"), then=again)


def before_quitting() -> Ask:
    """The question to ask while a game in progress cannot be saved."""
    text = _("The unfinished game could not be saved, and will be lost.")
    return Ask(_("Quit anyway?"), text, _("Cancel"), _("Quit"), then=Quit)


def laid_out(context: Context, options: Options) -> Options:
    """The same options, with the sheet upright if the window's room for it is."""
    from scenes.base.hud import Frame

    room = Frame.of(context.screen, left_handed=False).window
    upright = min(options.sheet), max(options.sheet)
    return replace(options, sheet=upright) if room.h > room.w else options


def start(
    context: Context,
    players: tuple[Player, ...],
    options: Options,
    first: int | None = None,
    occasion: Occasion | None = None,
) -> Route:
    """Begin and save a game. Without `first`, the starting seat, it opens with a roll-off.

    In table mode people are seated clockwise, and `first` follows its player to their new seat.
    The sheet then lies whichever way round shows it larger. Without `occasion` it is a free game.
    """
    from game.match import Match

    named = zip(players, names_of(players), strict=True)
    players = tuple(replace(player, name=name, away=False) for player, name in named)
    if context.settings.table_mode:
        inks, players = inks_of(players), seated_clockwise(players)
        first = None if first is None else inks_of(players).index(inks[first])
        from scenes.base.strips import best_way_round

        options = replace(options, sheet=best_way_round(context.screen, players, options.sheet))
    if first is None and context.settings.real_die:
        return ToWhoStarts(players, options, occasion)
    rounds = roll_off(len(players), context.die) if first is None else []
    match = Match(players, options, highest(rounds[-1])[0] if first is None else first)
    match.occasion = occasion or context.progress.occasion_for(players)
    route = resume(context, match, is_saved=False)
    return ToRollOff(route.table, rounds) if rounds else route


def start_choice(context: Context, players: tuple[Player, ...], choice: Choice) -> Route:
    """Begin one of the menu's games. If the host has withdrawn it meanwhile, stay."""
    options = context.preferences.games(players).get(choice)
    return start(context, players, laid_out(context, options)) if options else Stay()


def start_challenge(
    context: Context, challenge: Challenge, name: str, *, again: bool = False
) -> ToTable:
    """Begin a challenge for the person of that name.

    With `again`, it takes the place of the saved game, which does not go among the past games.
    """
    players = replace(challenge.record.players[0], name=name), *challenge.record.players[1:]
    names = zip(names_of(players), players, strict=True)
    match = challenge.begin([character_name(p.computer) if p.computer else n for n, p in names])
    if again:
        context.store.save(match.record())
    return resume(context, match, is_saved=again)


def is_lost_duel(match: Match) -> bool:
    """Whether leaving this unfinished game, or ending it now, goes on a record as a loss."""
    from game.solo.duel import Verdict, seats_in_duel, verdict_of

    seats = seats_in_duel(match.players) if match.occasion.ticket else None
    return bool(seats and not match.occasion.kind and verdict_of(match, *seats) is Verdict.LOSS)


def clear_table(context: Context) -> Route:
    """Put a kiosk's game among the past games, drop its guests' choices, and demonstrate."""
    context.store.shelve()
    context.return_to_defaults()
    return ToAttract()


def leave_by(way: Exit, context: Context, table: Table) -> Route:
    """Where one of the exits of a finished game leads. A new game is begun here and now."""
    from game.solo.duel import next_one_up
    from game.solo.ladder import next_after

    match, challenge = table.match, table.challenge
    match way:
        case Exit.REMATCH:
            instead = context.preferences.instead_of(match.options, match.players)
            options = laid_out(context, instead) if instead else match.options
            return start(context, match.players, options)
        case Exit.SHOWDOWN:
            return start_choice(context, match.players, Mode.SHOWDOWN)
        case Exit.REVIEW:
            return ToReview(match, ToTable(table, counted=True))
        case Exit.PICTURE:
            return ToPicture(match)
        case Exit.MENU:
            return ToMenu()
        case Exit.DEMONSTRATION:
            return ToAttract()
        case Exit.NIGHT:
            from scenes.base.night_routes import ToNight

            return ToNight()
        case Exit.STRONGER if level := next_one_up(match):
            instead = context.preferences.instead_of(match.options, match.players)
            return start(context, against(match.players, level), instead or match.options)
        case Exit.RETRY if challenge:
            return start_challenge(context, challenge, match.players[0].name)
        case Exit.LADDER if challenge and challenge.stars(match):
            return ToSolo((next_after(challenge, context.progress.profile) or challenge).name)
    return ToSolo(challenge.name if challenge else "")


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
    """Put a match on a table as its kind of game. A finished one is only shown, and is not saved.

    `is_saved` says that it came from the store. If not, it takes the saved game's place.
    """
    from game.director import Director
    from game.solo.ladder import challenge_of
    from scenes.base.table import Table

    challenge = challenge_of(match)
    if kind_for(match.occasion) is CHALLENGE and not challenge:
        match.occasion = Occasion()
    director = Director(
        match,
        challenge.die(match) if challenge else context.die,
        None if match.over else context.store,
        on_over=context.count,
        kind=kind_for(match.occasion),
        on_save=context.progress.follow,
    )
    context.evening.watch(match)
    if is_saved:
        director.carry_on()
    else:
        director.begin()
    return ToTable(Table(context, director))
