"""From a file to plain JSON values, within the limits that keep a bad file quick to refuse."""

import json
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from enum import Enum
from pathlib import Path

from game.phrase import Phrase
from game.storage.causes import about_file, cause_of

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 32

Fields = dict[str, object]

_CONTAINERS = (dict, list)
_LONGEST_QUOTE = 40
_TOO_DEEP = Phrase("it is nested more than {depth} levels deep", depth=MAX_DEPTH)


class RecordError(ValueError):
    """A file that cannot be used. Its text is one line that gives the cause.

    Where a player can meet the error, that text is a `Phrase`.
    """


class _Ambiguous(Enum):
    """Stands for a repeated key's value, so that only a key that is read can cause an error."""

    VALUE = Phrase("two different values (the key is repeated)")


@contextmanager
def errors_about(name: str | Path) -> Iterator[None]:
    """Put the name of a file or a key before the cause of any `RecordError` in the block."""
    try:
        yield
    except RecordError as error:
        raise type(error)(about_file(name, cause_of(error))) from None


def read_bytes(path: str | Path) -> bytes:
    """The file's content, cut off just past the size limit. Raises `RecordError`."""
    file = Path(path)
    try:
        mode = file.stat().st_mode
        # Opening a pipe or a device can wait for ever.
        if stat.S_ISREG(mode):
            with file.open("rb") as stream:
                return stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError(Phrase("there is no such file")) from None
    except OSError as error:
        raise RecordError(Phrase("it cannot be read: {cause}", cause=cause_of(error))) from None
    except ValueError:
        raise RecordError(Phrase("no file can have that name")) from None
    if stat.S_ISDIR(mode):
        raise RecordError(Phrase("it is a folder"))
    raise RecordError(Phrase("it is not an ordinary file"))


def parse(data: bytes | str, format_name: str, version: int) -> Fields:
    """The top-level fields of a JSON document.

    Raises `RecordError` unless it is within the limits and declares this format and version.
    """
    document = _json_value(data.encode(errors="surrogatepass") if isinstance(data, str) else data)
    _check_depth(document)
    if not isinstance(document, dict) or word(document.get("format")) != format_name:
        raise RecordError(
            Phrase('it is not a Hardscrabble file: "format" must be "{name}"', name=format_name)
        )
    found = required(document, "version")
    if type(found) is int and found > version:
        raise RecordError(
            Phrase("version {version} needs a newer Hardscrabble", version=quote(found))
        )
    if type(found) is not int or found != version:
        raise wrong('"version"', str(version), found)
    return document


def required(fields: Fields, key: str) -> object:
    """A key's value. Raises `RecordError` if the key is missing."""
    if key not in fields:
        raise RecordError(Phrase('"{key}" is missing', key=key))
    return fields[key]


def word(value: object) -> str | None:
    """An option word, whatever its letter case and the spaces around it."""
    return value.strip().lower() if isinstance(value, str) else None


def wrong(subject: str, expected: str, value: object) -> RecordError:
    """The error that says "SUBJECT must be EXPECTED, not VALUE", for the caller to raise."""
    return RecordError(
        Phrase(
            "{subject} must be {expected}, not {found}",
            subject=subject,
            expected=expected,
            found=quote(value),
        )
    )


def quote(value: object) -> str:
    """A value as a message shows it: short, on one line and safe for any terminal."""
    match value:
        case _Ambiguous():
            return value.value
        case dict():
            return Phrase("an object")
        case list():
            return Phrase("a list of {count}", count=len(value))
        case Decimal():
            text = str(value)
        case _:
            text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def _json_value(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise RecordError(Phrase("it is larger than 5 MB"))
    if not data.strip():
        raise RecordError(Phrase("it is empty"))
    try:
        return json.loads(data, parse_float=_number, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        english = f"it is not valid JSON: {cause} at line {line}, column {column}"
        raise RecordError(
            Phrase(
                "it is not valid JSON at line {line}, column {column}",
                english,
                line=line,
                column=column,
            )
        ) from None
    except UnicodeDecodeError:
        raise RecordError(Phrase("it is not text in UTF-8 or UTF-16")) from None
    except RecursionError:
        raise RecordError(_TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise RecordError(Phrase("it holds a number too long to read")) from None


def _number(text: str) -> int | Decimal:
    """4.0 becomes 4. A float would also round 4.00000000000000001 to that."""
    exact = Decimal(text)
    return int(exact) if float(text).is_integer() and exact == exact.to_integral_value() else exact


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    fields: Fields = {}
    for key, value in pairs:
        fields[key] = _Ambiguous.VALUE if key in fields and fields[key] != value else value
    return fields


def _check_depth(document: object) -> None:
    level = [document]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, _CONTAINERS)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, _CONTAINERS)
        ]
    if level:
        raise RecordError(_TOO_DEEP)
