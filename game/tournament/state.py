"""Where a tournament stands, and what each change does to that."""

from dataclasses import replace
from typing import NamedTuple

from game.tournament.changes import (
    Change,
    Corrected,
    Finished,
    Joined,
    Left,
    Played,
    Postponed,
    Replayed,
)
from game.tournament.field import Draw, Field, Names, check_names

_POSTPONED_FOR = 2
"""Games."""


class State(NamedTuple):
    """`table` is empty once it is over, and `finished` is True if it was ended by hand or time."""

    field: Field
    draw: Draw
    table: Names = ()
    champions: Names = ()
    finished: bool = False


def next_state(state: State, change: Change) -> State:
    """Raises `ValueError` for a guest, a game or a table that there is not."""
    field, draw, called, champions, finished = state
    match change:
        case Played(scores):
            game = draw.game_of(field, field.ordered(scores, len(field.games)))
            if not (called and game):
                raise ValueError("those guests have no game to play")
            field = replace(field, games=(*field.games, game))
            return settled(field, draw.played(field))
        case Corrected(index, scores):
            before = field.result(index)
            if sorted(each.name for each in scores) != sorted(before.names):
                raise ValueError(f"that game was between {', '.join(before.names)}")
            field = field.with_game(index, replace(before, scores=field.ordered(scores, index)))
            draw, field = draw.revised(field, index, before)
            return settled(field, draw, called, finished=finished)
        case Replayed(index):
            before = field.result(index)
            field = field.with_game(index, replace(before, void=True))
            draw, field = draw.revised(field, index, before)
            return settled(field, draw, before.names)
        case Finished():
            return settled(field, draw, finished=True) if called else state._replace(finished=True)
    after = _with_guest(state, change)
    # Who comes or goes once it is over does not change who won.
    return after._replace(champions=champions) if champions and not after.table else after


def _with_guest(state: State, change: Joined | Left | Postponed) -> State:
    field, draw, called, _champions, finished = state
    name = change.name
    if isinstance(change, Joined):
        guests = field.guests if name in field.gone else (*field.guests, name)
        field = replace(field, guests=guests, gone=field.gone - {name})
        check_names(field.present)
        draw = draw.joined(field, name, called, under_way=change.under_way)
        after = settled(field, draw, called, finished=finished)
        stays = change.under_way and called and draw.can_play(field, called)
        return after._replace(table=called) if stays else after
    if name not in field.guests:
        raise ValueError(f"{name} is not in the tournament")
    if isinstance(change, Left):
        field = replace(field, gone=field.gone | {name})
        return settled(field, draw.left(field, name, called), called, finished=finished)
    others = (each for each in field.postponed if each[0] != name)
    field = replace(field, postponed=(*others, (name, len(field.games) + _POSTPONED_FOR)))
    keep = () if name in called else called
    return settled(field, draw.postponed(field, name), keep, finished=finished)


def settled(field: Field, draw: Draw, keep: Names = (), *, finished: bool = False) -> State:
    """The state with its next table, which is the one to `keep` if that can still play."""
    if tables := [] if finished else draw.tables(field):
        return State(field, draw, next((t for t in tables if {*t} == {*keep}), tables[0]))
    merits = draw.merits(field)
    best = min(merits.values())
    return State(field, draw, (), tuple(n for n in field.guests if merits[n] == best), finished)
