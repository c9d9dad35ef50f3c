"""A `Record` as JSON text, and back. docs/records.md describes the format."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

from game.dice import FACES
from game.geometry import Point, Stroke
from game.options import SHEET_SIDES, Options, within
from game.phrase import Phrase
from game.record import MAX_SKETCH_CORNERS, MAX_TURNS, Ledger, Occasion, Record, Sketch, Turn
from game.storage.document import MAX_BYTES, Fields, RecordError, parse, quote, read_bytes, wrong
from game.storage.values import (
    RULES,
    Keys,
    Reader,
    as_fields,
    as_flag,
    as_list,
    as_players,
    as_text,
    as_whole,
    each,
    good_values,
    numbered,
    player_fields,
)

__all__ = ["MAX_TURNS", "RecordError", "as_stroke", "dumps", "loads", "read_record"]

FORMAT = "hardscrabble"
VERSION = 1
_FIRST_RULES = "sheet", "rounds", "scoring", "dice", "ties"
"""The keys of `rules` that every release knows. It refuses a record with a key that it does not."""
_SPARE_ROWS = 200
_LONGEST_NAME = 1000
# Translators: these name a part of a damaged file, as in "turn 3: the roll must be 1 to 6, not 9".
_TURN, _A_TURN = Phrase("turn"), Phrase("a turn")
_STROKE, _THE_ROLL = Phrase("stroke"), Phrase("the roll")
_OCCASION: dict[str, Reader] = {
    "kind": lambda value: as_text(value, "it")[:_LONGEST_NAME],
    "ticket": lambda value: as_text(value, "it")[:_LONGEST_NAME],
    "aided": partial(as_flag, subject="it"),
}


def read_record(path: str | Path) -> Record:
    """The record in a file. Raises `RecordError`. Whether its moves are legal is not asked."""
    return loads(read_bytes(path))


def loads(data: bytes | str) -> Record:
    """The record in this text, or a `RecordError`. Whether its moves are legal is not asked."""
    keys = Keys(parse(data, FORMAT, VERSION))
    players = as_players(keys.value("players"))
    return Record(
        players=players,
        options=_as_options(keys.part("rules", {}).fields),
        first=keys.count("first", range(len(players))),
        turns=_as_turns(keys.listed("turns")),
        ended=keys.flag("ended"),
        branched=keys.get("branched") is True,
        ledger=_as_ledger(keys.get("ledger"), len(players)),
        sketches=_as_sketches(keys.get("sketches"), len(players)),
        occasion=Occasion(**good_values(keys.get("occasion"), _OCCASION)),
    )


def record_within(value: object) -> Record:
    """A record that is part of another file. It may leave out its format, version and players."""
    usual = {"format": FORMAT, "version": VERSION, "players": [{}, {}]}
    return loads(json.dumps(usual | as_fields(value, '"record"'), default=float))


def dumps(record: Record) -> str:
    """A record as JSON that a person can read and edit: a line for each player and each turn.

    Names so long that `loads` would refuse the text for its size are cut short.
    """
    text = _text_of(record)
    if len(text.encode()) <= MAX_BYTES:
        return text
    # The most turns that there can be take about 4 MB, so the rest is names.
    players = tuple(replace(each, name=each.name[:_LONGEST_NAME]) for each in record.players)
    return _text_of(replace(record, players=players))


def _text_of(record: Record) -> str:
    if _turn_row.cache_info().currsize > 2 * len(record.turns) + _SPARE_ROWS:
        # Most of them are from earlier games, and a kiosk would gather those all night.
        _turn_row.cache_clear()
    undoable = _undoable(record.turns)
    turns = [_turn_row(turn, index in undoable) for index, turn in enumerate(record.turns)]
    lines = [
        f'"format": "{FORMAT}"',
        f'"version": {VERSION}',
        f'"rules": {json.dumps(_rule_fields(record.options))}',
        f'"players": {_rows([_row(player_fields(player)) for player in record.players])}',
        f'"first": {record.first}',
        f'"turns": {_rows(turns)}',
    ]
    if ledger := {key: value for key, value in record.ledger._asdict().items() if value}:
        lines.append(f'"ledger": {json.dumps(ledger)}')
    if record.sketches:
        lines.append(f'"sketches": {_rows([_row(each._asdict()) for each in record.sketches])}')
    if occasion := {key: value for key, value in record.occasion._asdict().items() if value}:
        lines.append(f'"occasion": {json.dumps(occasion)}')
    if record.branched:
        lines.append('"branched": true')
    if record.ended:
        lines.append('"ended": true')
    return "{\n  " + ",\n  ".join(lines) + "\n}\n"


def _as_options(fields: Fields) -> Options:
    for key in fields:
        if key not in RULES:
            raise RecordError(
                Phrase(
                    "unknown rule {key}: the rules are {known}",
                    key=quote(key),
                    known=", ".join(RULES),
                )
            )
    return Options(**{key: RULES[key](choice) for key, choice in fields.items()})


def _as_ledger(value: object, seats: int) -> Ledger:
    def numbers(allowed: range) -> Reader:
        return lambda listed: tuple(as_whole(one, "it", allowed) for one in as_list(listed, "it"))

    readers: dict[str, Reader] = {
        "rolls_ahead": numbers(FACES),
        "seconds": partial(as_whole, subject="it", allowed=range(10**6)),
        "reprieved": partial(as_flag, subject="it"),
        "computer_seats": numbers(range(seats)),
    }
    ledger = Ledger(**good_values(value, readers))
    # Fewer turns than there are seats can be sat out in a row.
    return ledger._replace(
        rolls_ahead=ledger.rolls_ahead[:seats],
        computer_seats=tuple(sorted({*ledger.computer_seats})),
    )


def _as_sketches(value: object, seats: int) -> tuple[Sketch, ...]:
    """A damaged sketch is left out: it is no reason to refuse a game."""
    rings: dict[int, tuple[Point, ...]] = {}
    for listed in value[:seats] if isinstance(value, list) else ():
        with suppress(RecordError):
            fields = as_fields(listed, "it")
            corners = as_list(fields.get("ring"), "it")
            if 3 <= len(corners) <= MAX_SKETCH_CORNERS:
                seat = as_whole(fields.get("seat"), "it", range(seats))
                rings[seat] = tuple(map(_as_corner, corners))
    return tuple(Sketch(*each) for each in sorted(rings.items()))


def _as_corner(value: object) -> Point:
    if not isinstance(value, list) or len(value) != 2:
        raise wrong("it", "[x, y]", value)
    x, y = (as_whole(number, "it", range(SHEET_SIDES.stop)) for number in value)
    return x, y


def _as_turns(listed: list[object]) -> tuple[Turn, ...]:
    if len(listed) > MAX_TURNS:
        english = f"it has more than {MAX_TURNS:,} turns"
        raise RecordError(Phrase("it has more than {most} turns", english, most=MAX_TURNS))
    turns = each(_TURN, listed, _as_turn)
    for number, turn in enumerate(turns[:-1], 1):
        if turn.open:
            raise numbered(_TURN, number, Phrase("only the last turn may be open"))
    return turns


def _as_turn(value: object) -> Turn:
    keys = Keys(value, _A_TURN)
    roll = as_whole(keys.value("roll"), _THE_ROLL, FACES)
    strokes = each(_STROKE, keys.listed("strokes"), as_stroke)
    is_open = keys.flag("open")
    sizes = _gesture_sizes(keys.get("gestures"), len(strokes), strict=is_open)
    remaining = iter(strokes)
    gestures = tuple(tuple(islice(remaining, size)) for size in sizes)
    return Turn(roll, gestures, open=is_open, away=keys.get("away") is True)


def as_stroke(value: object) -> Stroke:
    """The stroke that [x1, y1, x2, y2] stands for. Raises `RecordError` for any other value."""
    if not isinstance(value, list) or len(value) != 4:
        raise wrong(Phrase("it"), "[x1, y1, x2, y2]", value)
    for number in value:
        if type(number) is not int:
            raise wrong(Phrase("a coordinate"), Phrase("a whole number"), number)
    x1, y1, x2, y2 = value
    return (x1, y1), (x2, y2)


def stroke_rows(strokes: Iterable[Stroke]) -> list[list[int]]:
    """Each stroke as `as_stroke` reads it."""
    return [[*start, *end] for start, end in strokes]


def _gesture_sizes(value: object, strokes: int, *, strict: bool) -> list[int]:
    """The format defines the key for an open turn only, so elsewhere a bad value is ignored."""
    if (
        isinstance(value, list)
        and all(within(range(1, strokes + 1), size) for size in value)
        and sum(value) == strokes
    ):
        return value
    if strict and value is not None:
        raise RecordError(
            Phrase('"gestures" must be counts above 0 that add up to {sum}', sum=strokes)
        )
    return [1] * strokes


def _undoable(turns: tuple[Turn, ...]) -> list[int]:
    """The turns whose Undo steps are kept: the open one, and the last that a player ended."""
    ended = [index for index, turn in enumerate(turns) if not turn.open and not turn.away]
    return [*ended[-1:], len(turns) - 1]


def _rule_fields(options: Options) -> Fields:
    """A later rule is left out at its default, so that older releases can open such a game."""
    usual = asdict(Options())
    chosen = asdict(options).items()
    return {key: value for key, value in chosen if key in _FIRST_RULES or value != usual[key]}


def forget_turns() -> None:
    """Empty the cache that makes saving a game again quick. It holds the turns of every game."""
    _turn_row.cache_clear()


@lru_cache(MAX_TURNS)
def _turn_row(turn: Turn, undoable: bool) -> str:
    """Cached: each save writes every turn again, and frames wait while its thread runs Python."""
    fields: Fields = {"roll": turn.roll, "strokes": stroke_rows(turn.strokes)}
    if turn.open:
        fields["open"] = True
    if undoable and any(len(gesture) > 1 for gesture in turn.gestures):
        fields["gestures"] = [len(gesture) for gesture in turn.gestures]
    if turn.away:
        fields["away"] = True
    return _row(fields)


def _row(fields: Fields) -> str:
    return f"    {json.dumps(fields, ensure_ascii=False)}"


def _rows(rows: list[str]) -> str:
    return "[\n" + ",\n".join(rows) + "\n  ]" if rows else "[]"
