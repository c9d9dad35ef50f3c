"""An `Evening` as JSON text, and back. docs/records.md describes it."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from enum import StrEnum
from typing import TypeVar

from game.evening.evening import BestRing, Evening, Ticket
from game.evening.guests import Guest
from game.evening.plan import Plan, Timing
from game.options import ROUND_LIMITS, Mode
from game.phrase import Phrase
from game.players import Ink
from game.storage import codec as records
from game.storage.document import Fields, RecordError, parse, required, wrong
from game.storage.values import as_fields, as_flag, as_list, as_text, as_whole, as_word, optional
from game.tournament import changes
from game.tournament.field import MOST_GUESTS, Names, Score
from game.tournament.tournament import GAMES_EACH, TABLE_SIZES, Format, Tournament

_FORMAT, VERSION = "hardscrabble-evening", 1
_COUNTS = range(10**12)
_STARTED = re.compile(r"(\d{4}-\d\d-\d\d_\d{6})?")

_T = TypeVar("_T")
_Word = TypeVar("_Word", bound=StrEnum)


def dumps_evening(evening: Evening) -> str:
    """The tournament is written as its start and its changes."""
    cup, ring = evening.cup, evening.best_ring
    fields = {
        "format": _FORMAT,
        "version": VERSION,
        "guests": [guest._asdict() for guest in evening.guests],
        "different": evening.different,
        "plan": asdict(evening.plan),
        "started": evening.started,
        "seconds": evening.seconds,
        "tournament": cup and _cup_fields(cup),
        "tickets": [ticket._asdict() for ticket in evening.tickets],
        "timings": [timing._asdict() for timing in evening.timings],
        "best_ring": ring and ring._asdict() | {"record": json.loads(records.dumps(ring.record))},
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


def loads_evening(data: bytes | str) -> Evening:
    """Raises `RecordError`."""
    fields = parse(data, _FORMAT, VERSION)
    started = as_text(optional(fields, "started", ""), '"started"')
    if not _STARTED.fullmatch(started):
        raise wrong('"started"', '"2026-12-29_193000"', started)
    guests = _all(fields, "guests", lambda one: Guest(_name(one), _word(one, "ink", Ink)))
    as_whole(len(guests), '"guests"', range(MOST_GUESTS + 1))
    pairs = map(_names, as_list(optional(fields, "different", []), '"different"'))
    return Evening(
        guests,
        _as_plan(as_fields(required(fields, "plan"), '"plan"')),
        _maybe(fields, "tournament", _as_cup),
        started,
        _whole(fields, "seconds"),
        _all(fields, "tickets", _as_ticket),
        tuple((pair[0], pair[1]) for pair in pairs if len(pair) == 2),
        _all(fields, "timings", _as_timing),
        _maybe(fields, "best_ring", _as_ring),
    )


def _cup_fields(cup: Tournament) -> Fields:
    start = {
        key: getattr(cup, key) for key in ("starters", "format", "seats", "seed", "games_each")
    }
    return start | {"changes": [*map(_change_fields, cup.changes)]}


def _change_fields(change: changes.Change) -> Fields:
    fields = {"change": type(change).__name__.lower(), **asdict(change)}
    if isinstance(change, changes.Played | changes.Corrected):
        fields["scores"] = [score._asdict() for score in change.scores]
    return fields


def _as_cup(fields: Fields) -> Tournament:
    starters, kind = _names(required(fields, "starters")), _word(fields, "format", Format)
    numbers = [_whole(fields, key) for key in ("seats", "seed", "games_each")]
    history = _all(fields, "changes", _as_change)
    try:
        cup = Tournament.start(starters, kind, *numbers)
        for change in history:
            cup = cup.changed(change)
    except ValueError:
        raise RecordError(Phrase("its tournament cannot have gone that way")) from None
    return cup


def _as_change(fields: Fields) -> changes.Change:
    match required(fields, "change"):
        case "played":
            return changes.Played(_all(fields, "scores", _as_score))
        case "corrected":
            return changes.Corrected(_whole(fields, "game"), _all(fields, "scores", _as_score))
        case "replayed":
            return changes.Replayed(_whole(fields, "game"))
        case "joined":
            under_way = as_flag(optional(fields, "under_way", default=False), '"under_way"')
            return changes.Joined(_name(fields), under_way)
        case "left":
            return changes.Left(_name(fields))
        case "postponed":
            return changes.Postponed(_name(fields))
        case "finished":
            return changes.Finished()
    raise RecordError(Phrase("its tournament cannot have gone that way"))


def _as_plan(fields: Fields) -> Plan:
    return Plan(
        _word(fields, "format", Format),
        _word(fields, "mode", Mode),
        _whole(fields, "seats", TABLE_SIZES),
        _whole(fields, "games_each", GAMES_EACH),
        _whole(fields, "rounds", ROUND_LIMITS),
        _whole(fields, "minutes"),
    )


def _as_score(fields: Fields) -> Score:
    return Score(_name(fields), _whole(fields, "points"), _whole(fields, "ring"))


def _as_ticket(fields: Fields) -> Ticket:
    number = as_text(required(fields, "number"), '"number"')
    return Ticket(number, _names(required(fields, "names")), _whole(fields, "meeting"))


def _as_timing(fields: Fields) -> Timing:
    return Timing(_whole(fields, "turns", _COUNTS[1:]), _whole(fields, "seconds"))


def _as_ring(fields: Fields) -> BestRing:
    record = records.record_within(required(fields, "record"))
    seat = _whole(fields, "seat", range(len(record.players)))
    return BestRing(record, seat, _whole(fields, "dots"))


def _all(fields: Fields, key: str, read: Callable[[Fields], _T]) -> tuple[_T, ...]:
    items = as_list(optional(fields, key, []), f'"{key}"')
    return tuple(read(as_fields(item, f'"{key}"')) for item in items)


def _maybe(fields: Fields, key: str, read: Callable[[Fields], _T]) -> _T | None:
    return None if fields.get(key) is None else read(as_fields(fields[key], f'"{key}"'))


def _whole(fields: Fields, key: str, allowed: range = _COUNTS) -> int:
    return as_whole(optional(fields, key, 0), f'"{key}"', allowed)


def _word(fields: Fields, key: str, kind: type[_Word]) -> _Word:
    return as_word(required(fields, key), f'"{key}"', kind)


def _name(fields: Fields) -> str:
    return as_text(required(fields, "name"), '"name"')


def _names(value: object) -> Names:
    return tuple(as_text(name, '"name"') for name in as_list(value, '"names"'))
