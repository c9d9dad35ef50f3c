"""The PIN and the leaderboard as JSON text, and back. docs/records.md describes both.

The `loads_` functions raise `RecordError`.
"""

import json
from dataclasses import asdict

from game.kiosk.night import Night, Standing
from game.kiosk.pin import ITERATIONS, Pin
from game.storage.document import parse, wrong
from game.storage.store import PIN_FILE as PIN_FILE  # noqa: PLC0414 - it was released here.
from game.storage.values import Keys, as_text, each

NIGHT_FILE = "night.json"
_PIN, _NIGHT = "hardscrabble-pin", "hardscrabble-night"
VERSION = 1
_OTHER_SCORINGS = "captures", "land"


def loads_pin(data: bytes | str) -> Pin:
    keys = Keys(parse(data, _PIN, VERSION))
    return Pin(
        _bytes(keys, "salt"),
        _bytes(keys, "hash"),
        keys.count("iterations", ITERATIONS, default=None),
        keys.count("wrong_tries"),
        kiosk if isinstance(kiosk := keys.get("kiosk"), bool) else None,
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
    keys = Keys(parse(data, _NIGHT, VERSION))
    return Night(
        each("standing", keys.listed("standings"), _as_standing),
        keys.count("games"),
        keys.text("last_game", ""),
        _names(keys, "added"),
        keys.count("best_rush"),
        _names(keys, "merging"),
    )


def dumps_night(night: Night) -> str:
    fields = asdict(night)
    fields["standings"] = [
        {key: value for key, value in each.items() if value or key not in _OTHER_SCORINGS}
        for each in fields["standings"]
    ]
    return _document(_NIGHT, **fields)


def _as_standing(value: object) -> Standing:
    keys = Keys(value, "a standing")
    counts = map(keys.count, ("games", "wins", "points", "ring", *_OTHER_SCORINGS))
    return Standing(as_text(keys.value("name"), "the name"), *counts)


def _names(keys: Keys, key: str) -> tuple[str, ...]:
    return tuple(as_text(name, "a name") for name in keys.listed(key, []))


def _bytes(keys: Keys, key: str) -> bytes:
    text = keys.text(key)
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise wrong(f'"{key}"', "hexadecimal", text) from None


def _document(format_name: str, **fields: object) -> str:
    return json.dumps({"format": format_name, "version": VERSION, **fields}, indent=2) + "\n"
