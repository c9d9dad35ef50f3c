"""From a file to plain JSON values, within the limits that keep a bad file quick to refuse."""

import json
import stat
from decimal import Decimal
from enum import Enum
from pathlib import Path

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 32

Fields = dict[str, object]

_CONTAINERS = (dict, list)
_LONGEST_QUOTE = 40
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"


class RecordError(ValueError):
    """A file that cannot be used. Its text is one line that gives the cause."""


class _Ambiguous(Enum):
    """Stands for a repeated key's value, so that only a key that is read can cause an error."""

    VALUE = "two different values (the key is repeated)"


def read_bytes(path: str | Path) -> bytes:
    """The file's content, cut off just past the size limit."""
    file = Path(path)
    try:
        mode = file.stat().st_mode
        # Opening a pipe or a device can wait for ever.
        if stat.S_ISREG(mode):
            with file.open("rb") as stream:
                return stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError("there is no such file") from None
    except OSError as error:
        raise RecordError(f"it cannot be read: {error.strerror}") from None
    except ValueError:
        raise RecordError("no file can have that name") from None
    raise RecordError("it is a folder" if stat.S_ISDIR(mode) else "it is not an ordinary file")


def parse(data: bytes | str, format_name: str, version: int) -> Fields:
    """The top-level fields of a document that declares this format and version."""
    document = _json_value(data.encode(errors="surrogatepass") if isinstance(data, str) else data)
    _check_depth(document)
    if not isinstance(document, dict) or word(document.get("format")) != format_name:
        raise RecordError(f'it is not a Hardscrabble file: "format" must be "{format_name}"')
    found = required(document, "version")
    if type(found) is int and found > version:
        raise RecordError(f"version {quote(found)} needs a newer Hardscrabble")
    if type(found) is not int or found != version:
        raise wrong('"version"', str(version), found)
    return document


def required(fields: Fields, key: str) -> object:
    if key not in fields:
        raise RecordError(f'"{key}" is missing')
    return fields[key]


def word(value: object) -> str | None:
    """An option word, whatever its letter case and the spaces around it."""
    return value.strip().lower() if isinstance(value, str) else None


def wrong(subject: str, expected: str, value: object) -> RecordError:
    return RecordError(f"{subject} must be {expected}, not {quote(value)}")


def quote(value: object) -> str:
    """A value as a message shows it: short, on one line and safe for any terminal."""
    match value:
        case _Ambiguous():
            return value.value
        case dict():
            return "an object"
        case list():
            return f"a list of {len(value)}"
        case Decimal():
            text = str(value)
        case _:
            text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def _json_value(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise RecordError("it is larger than 5 MB")
    if not data.strip():
        raise RecordError("it is empty")
    try:
        return json.loads(data, parse_float=_number, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise RecordError(f"it is not valid JSON: {cause} at {place}") from None
    except UnicodeDecodeError:
        raise RecordError("it is not text in UTF-8 or UTF-16") from None
    except RecursionError:
        raise RecordError(_TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise RecordError("it holds a number too long to read") from None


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
