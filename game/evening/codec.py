"""An `Evening` as JSON text, and back. docs/records.md describes it."""

import json
import re
from dataclasses import asdict

from game.evening.evening import BestRing, Evening, Ticket
from game.evening.guests import Guest
from game.evening.plan import Plan, Timing
from game.options import ROUND_LIMITS, Mode
from game.phrase import Phrase
from game.players import Ink
from game.storage import codec as records
from game.storage.document import Fields, RecordError, parse, wrong
from game.storage.values import COUNTS, Keys, as_list, as_text, as_whole
from game.tournament import changes
from game.tournament.field import MOST_GUESTS, Names, Score
from game.tournament.tournament import GAMES_EACH, TABLE_SIZES, Format, Tournament

_FORMAT, VERSION = "hardscrabble-evening", 1
_STARTED = re.compile(r"(\d{4}-\d\d-\d\d_\d{6})?")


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
    keys = Keys(parse(data, _FORMAT, VERSION))
    started = keys.text("started", "")
    if not _STARTED.fullmatch(started):
        raise wrong('"started"', '"2026-12-29_193000"', started)
    guests = keys.parts("guests", lambda one: Guest(one.text("name"), one.word("ink", Ink)))
    as_whole(len(guests), '"guests"', range(MOST_GUESTS + 1))
    pairs = map(_names, keys.listed("different", []))
    return Evening(
        guests,
        _as_plan(keys.part("plan")),
        None if keys.get("tournament") is None else _as_cup(keys.part("tournament")),
        started,
        keys.count("seconds"),
        keys.parts("tickets", _as_ticket),
        tuple((pair[0], pair[1]) for pair in pairs if len(pair) == 2),
        keys.parts("timings", _as_timing),
        None if keys.get("best_ring") is None else _as_ring(keys.part("best_ring")),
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


def _as_cup(keys: Keys) -> Tournament:
    starters, kind = _names(keys.value("starters")), keys.word("format", Format)
    numbers = [keys.count(key) for key in ("seats", "seed", "games_each")]
    history = keys.parts("changes", _as_change)
    try:
        cup = Tournament.start(starters, kind, *numbers)
        for change in history:
            cup = cup.changed(change)
    except ValueError:
        raise RecordError(Phrase("its tournament cannot have gone that way")) from None
    return cup


def _as_change(keys: Keys) -> changes.Change:
    match keys.value("change"):
        case "played":
            return changes.Played(keys.parts("scores", _as_score))
        case "corrected":
            return changes.Corrected(keys.count("game"), keys.parts("scores", _as_score))
        case "replayed":
            return changes.Replayed(keys.count("game"))
        case "joined":
            return changes.Joined(under_way=keys.flag("under_way"), name=keys.text("name"))
        case "left":
            return changes.Left(keys.text("name"))
        case "postponed":
            return changes.Postponed(keys.text("name"))
        case "finished":
            return changes.Finished()
    raise RecordError(Phrase("its tournament cannot have gone that way"))


def _as_plan(keys: Keys) -> Plan:
    return Plan(
        keys.word("format", Format),
        keys.word("mode", Mode),
        keys.count("seats", TABLE_SIZES),
        keys.count("games_each", GAMES_EACH),
        keys.count("rounds", ROUND_LIMITS),
        keys.count("minutes"),
    )


def _as_score(keys: Keys) -> Score:
    return Score(keys.text("name"), keys.count("points"), keys.count("ring"))


def _as_ticket(keys: Keys) -> Ticket:
    return Ticket(keys.text("number"), _names(keys.value("names")), keys.count("meeting"))


def _as_timing(keys: Keys) -> Timing:
    return Timing(keys.count("turns", COUNTS[1:]), keys.count("seconds"))


def _as_ring(keys: Keys) -> BestRing:
    record = records.record_within(keys.value("record"))
    seat = keys.count("seat", range(len(record.players)))
    return BestRing(record, seat, keys.count("dots"))


def _names(value: object) -> Names:
    return tuple(as_text(name, '"name"') for name in as_list(value, '"names"'))
