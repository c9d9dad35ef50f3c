"""The values that records and settings share, from JSON and back. Readers raise `RecordError`."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

from game.options import ROUND_LIMITS, SEAT_COUNTS, SHEET_SIDES, DiceRule, ScoringRule, Size, within
from game.phrase import Phrase
from game.players import Ink, Level, Player, Side
from game.storage.causes import cause_of
from game.storage.document import Fields, RecordError, word, wrong

_T = TypeVar("_T")
_Word = TypeVar("_Word", bound=StrEnum)

Reader = Callable[[object], Any]

# Control characters and lone surrogates can be neither drawn nor written as UTF-8.
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def as_fields(value: object, subject: str) -> Fields:
    if not isinstance(value, dict):
        raise wrong(subject, Phrase("an object"), value)
    return value


def as_list(value: object, subject: str) -> list[object]:
    if not isinstance(value, list):
        raise wrong(subject, Phrase("a list"), value)
    return value


def as_whole(value: object, subject: str, allowed: range) -> int:
    if not (isinstance(value, int) and within(allowed, value)):
        raise wrong(subject, Phrase("{least} to {most}", least=allowed[0], most=allowed[-1]), value)
    return value


def as_text(value: object, subject: str) -> str:
    if not isinstance(value, str):
        raise wrong(subject, Phrase("text"), value)
    return _writable(value)


def as_flag(value: object, subject: str) -> bool:
    if not isinstance(value, bool):
        raise wrong(subject, _either("true", "false"), value)
    return value


def as_word(value: object, subject: str, kind: type[_Word]) -> _Word:
    for member in kind:
        if member == word(value):
            return member
    raise wrong(subject, _either(*kind), value)


def _either(*words: str) -> Phrase:
    return Phrase("{others} or {last}", others=", ".join(words[:-1]), last=words[-1])


def optional(fields: Fields, key: str, default: object) -> object:
    """A key's value. Scripts write null for a key that they mean to leave out."""
    value = fields.get(key)
    return default if value is None else value


def each(noun: str, values: list[object], read: Callable[[object], _T]) -> tuple[_T, ...]:
    """Read every item of a list. An error says which one, counting from 1."""
    items: list[_T] = []
    try:
        for value in values:
            items.append(read(value))  # noqa: PERF401 - the handler needs the count so far.
    except RecordError as error:
        raise numbered(noun, len(items) + 1, cause_of(error)) from None
    return tuple(items)


def numbered(noun: str, number: int, cause: str) -> RecordError:
    return RecordError(Phrase("{noun} {number}: {cause}", noun=noun, number=number, cause=cause))


def good_values(fields: object, readers: dict[str, Reader]) -> dict[str, Any]:
    """The known keys that hold a good value, so that each bad one falls back alone."""
    good = {}
    for key, read in readers.items():
        try:
            good[key] = read(as_fields(fields, key).get(key))
        except RecordError:
            continue
    return good


def _as_sheet(value: object) -> Size:
    if not isinstance(value, list) or len(value) != 2:
        raise wrong('"sheet"', Phrase("[width, height]"), value)
    return (
        as_whole(value[0], Phrase("the sheet's width"), SHEET_SIDES),
        as_whole(value[1], Phrase("the sheet's height"), SHEET_SIDES),
    )


RULES: dict[str, Reader] = {
    "sheet": _as_sheet,
    "rounds": lambda value: as_whole(value, '"rounds"', ROUND_LIMITS),
    "scoring": lambda value: as_word(value, '"scoring"', ScoringRule),
    "dice": lambda value: as_word(value, '"dice"', DiceRule),
    "ties": lambda value: as_flag(value, '"ties"'),
}

_PLAYER_EXTRAS: dict[str, Reader] = {
    "ink": lambda value: as_word(value, '"ink"', Ink),
    "side": lambda value: as_word(value, '"side"', Side),
    "helped": lambda value: as_flag(value, '"helped"'),
    "away": lambda value: as_flag(value, '"away"'),
}


def as_players(value: object) -> tuple[Player, ...]:
    seats = as_list(value, '"players"')
    as_whole(len(seats), Phrase("the number of players"), SEAT_COUNTS)
    return each(Phrase("player"), seats, _as_player)


def player_fields(player: Player) -> Fields:
    """The name, and whatever else differs from the default."""
    plain = Player(player.name)
    return {"name": _writable(player.name)} | {
        key: getattr(player, key)
        for key in ("computer", *_PLAYER_EXTRAS)
        if getattr(player, key) != getattr(plain, key)
    }


def _as_player(value: object) -> Player:
    fields = as_fields(value, Phrase("a player"))
    name, level = as_text(optional(fields, "name", ""), Phrase("the name")), fields.get("computer")
    computer = None if level is None else as_word(level, '"computer"', Level)
    return Player(name, computer=computer, **good_values(fields, _PLAYER_EXTRAS))


def _writable(name: str) -> str:
    return _UNWRITABLE.sub(lambda odd: " " if odd[0].isspace() else "\ufffd", name)
