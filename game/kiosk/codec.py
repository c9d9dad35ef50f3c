"""The PIN and the leaderboard as JSON text, and back. docs/records.md describes both.

The `loads_` functions raise `RecordError`.
"""

import json
from dataclasses import asdict

from game.kiosk.night import Night, Standing
from game.kiosk.pin import ITERATIONS, Pin
from game.storage.document import Fields, parse, required, wrong
from game.storage.store import PIN_FILE as PIN_FILE  # noqa: PLC0414 - it was released here.
from game.storage.values import as_fields, as_list, as_text, as_whole, each, optional

NIGHT_FILE = "night.json"
_PIN, _NIGHT = "hardscrabble-pin", "hardscrabble-night"
VERSION = 1
_COUNTS = range(10**12)
_OTHER_SCORINGS = "captures", "land"


def loads_pin(data: bytes | str) -> Pin:
    fields = parse(data, _PIN, VERSION)
    return Pin(
        _bytes(fields, "salt"),
        _bytes(fields, "hash"),
        as_whole(required(fields, "iterations"), '"iterations"', ITERATIONS),
        _count(fields, "wrong_tries"),
        kiosk if isinstance(kiosk := fields.get("kiosk"), bool) else None,
    )


def dumps_pin(pin: Pin) -> str:
    return _document(
        _PIN,
        salt=pin.salt.hex(),
        hash=pin.digest.hex(),
        iterations=pin.iterations,
        wrong_tries=pin.wrong_tries,
        kiosk=pin.kiosk,
    )


def loads_night(data: bytes | str) -> Night:
    """A night's totals, or one result."""
    fields = parse(data, _NIGHT, VERSION)
    return Night(
        each("standing", as_list(required(fields, "standings"), '"standings"'), _as_standing),
        _count(fields, "games"),
        as_text(optional(fields, "last_game", ""), '"last_game"'),
        _names(fields, "added"),
        _count(fields, "best_rush"),
        _names(fields, "merging"),
    )


def dumps_night(night: Night) -> str:
    fields = asdict(night)
    fields["standings"] = [
        {key: value for key, value in each.items() if value or key not in _OTHER_SCORINGS}
        for each in fields["standings"]
    ]
    return _document(_NIGHT, **fields)


def _as_standing(value: object) -> Standing:
    fields = as_fields(value, "a standing")
    counts = (_count(fields, key) for key in ("games", "wins", "points", "ring", *_OTHER_SCORINGS))
    return Standing(as_text(required(fields, "name"), "the name"), *counts)


def _names(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(as_text(name, "a name") for name in as_list(optional(fields, key, []), f'"{key}"'))


def _count(fields: Fields, key: str) -> int:
    return as_whole(optional(fields, key, 0), f'"{key}"', _COUNTS)


def _bytes(fields: Fields, key: str) -> bytes:
    text = as_text(required(fields, key), f'"{key}"')
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise wrong(f'"{key}"', "hexadecimal", text) from None


def _document(format_name: str, **fields: object) -> str:
    return json.dumps({"format": format_name, "version": VERSION, **fields}, indent=2) + "\n"
