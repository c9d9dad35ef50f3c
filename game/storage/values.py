"""The values that records and settings share, from JSON and back. Readers raise `RecordError`."""

import dataclasses
import re
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from game.options import ROUND_LIMITS, SEAT_COUNTS, SHEET_SIDES, Options, Size, within
from game.phrase import Phrase
from game.players import Ink, Level, Player, Side
from game.storage.causes import cause_of
from game.storage.document import Fields, RecordError, required, word, wrong

_T = TypeVar("_T")
_Word = TypeVar("_Word", bound=StrEnum)

Reader = Callable[[object], Any]

COUNTS = range(10**12)

# Control characters and lone surrogates can be neither drawn nor written as UTF-8.
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def as_fields(value: object, subject: str) -> Fields:
    """The value, if it is a JSON object. Otherwise raises a `RecordError` about `subject`."""
    if not isinstance(value, dict):
        raise wrong(subject, Phrase("an object"), value)
    return value


def as_list(value: object, subject: str) -> list[object]:
    """The value, if it is a list. Otherwise raises a `RecordError` about `subject`."""
    if not isinstance(value, list):
        raise wrong(subject, Phrase("a list"), value)
    return value


def as_whole(value: object, subject: str, allowed: range) -> int:
    """The value, if it is a whole number in the range. Otherwise raises `RecordError`."""
    if not (isinstance(value, int) and within(allowed, value)):
        raise wrong(subject, Phrase("{least} to {most}", least=allowed[0], most=allowed[-1]), value)
    return value


def as_text(value: object, subject: str) -> str:
    """Text, with control characters replaced. Raises `RecordError` for any other value."""
    if not isinstance(value, str):
        raise wrong(subject, Phrase("text"), value)
    return _writable(value)


def as_flag(value: object, subject: str) -> bool:
    """The value, if it is true or false. Otherwise raises a `RecordError` about `subject`."""
    if not isinstance(value, bool):
        raise wrong(subject, _either("true", "false"), value)
    return value


def as_word(value: object, subject: str, kind: type[_Word]) -> _Word:
    """The member that a word names, in any letter case. Otherwise raises `RecordError`."""
    for member in kind:
        if member == word(value):
            return member
    raise wrong(subject, _either(*kind), value)


def _either(*words: str) -> Phrase:
    return Phrase("{others} or {last}", others=", ".join(words[:-1]), last=words[-1])


def optional(fields: Fields, key: str, default: object) -> object:
    """A key's value, or the default where it is missing or null."""
    value = fields.get(key)
    return default if value is None else value


class Keys:
    """A JSON object to read by its keys. A method raises a `RecordError` that names the key.

    A key that is missing or null has its default. One without a default is required.
    """

    def __init__(self, value: object, subject: str = "it") -> None:
        self.fields = as_fields(value, subject)

    def get(self, key: str) -> object:
        """A key's value, or None where it is missing."""
        return self.fields.get(key)

    def value(self, key: str, default: object = None) -> object:
        if default is None:
            return required(self.fields, key)
        return optional(self.fields, key, default)

    def text(self, key: str, default: str | None = None) -> str:
        return as_text(self.value(key, default), f'"{key}"')

    def word(self, key: str, kind: type[_Word]) -> _Word:
        return as_word(self.value(key), f'"{key}"', kind)

    def count(self, key: str, allowed: range = COUNTS, default: int | None = 0) -> int:
        return as_whole(self.value(key, default), f'"{key}"', allowed)

    def flag(self, key: str, *, default: bool = False) -> bool:
        return as_flag(self.value(key, default), f'"{key}"')

    def listed(self, key: str, default: list[object] | None = None) -> list[object]:
        return as_list(self.value(key, default), f'"{key}"')

    def part(self, key: str, default: Fields | None = None) -> "Keys":
        return Keys(self.value(key, default), f'"{key}"')

    def parts(self, key: str, read: Callable[["Keys"], _T]) -> tuple[_T, ...]:
        """Read every object of a list, which is empty by default."""
        return tuple(read(Keys(item, f'"{key}"')) for item in self.listed(key, []))


def each(noun: str, values: list[object], read: Callable[[object], _T]) -> tuple[_T, ...]:
    """Read every item of a list. A `RecordError` says which one, counting from 1."""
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
        with suppress(RecordError):
            good[key] = read(as_fields(fields, key).get(key))
    return good


def _as_sheet(value: object) -> Size:
    if not isinstance(value, list) or len(value) != 2:
        raise wrong('"sheet"', Phrase("[width, height]"), value)
    return (
        as_whole(value[0], Phrase("the sheet's width"), SHEET_SIDES),
        as_whole(value[1], Phrase("the sheet's height"), SHEET_SIDES),
    )


def _reader_of(option: dataclasses.Field[Any]) -> Reader:
    subject = f'"{option.name}"'
    if isinstance(option.default, StrEnum):
        return partial(as_word, subject=subject, kind=type(option.default))
    if isinstance(option.default, bool):
        return partial(as_flag, subject=subject)
    numbers: dict[str, Reader] = {
        "sheet": _as_sheet,
        "rounds": partial(as_whole, subject=subject, allowed=ROUND_LIMITS),
    }
    return numbers[option.name]


RULES = {option.name: _reader_of(option) for option in dataclasses.fields(Options)}
"""The reader of each key of a record's `rules`."""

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
