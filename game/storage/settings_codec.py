"""`Settings` as JSON text, and back. One bad value never costs the others."""

import json
from dataclasses import asdict, fields
from functools import partial

from game.options import Mode
from game.settings import MARGINS, THUMB_WIDTHS, VOLUMES, HouseRules, Settings, Setup
from game.storage.document import parse
from game.storage.values import (
    RULES,
    Reader,
    as_flag,
    as_players,
    as_whole,
    as_word,
    good_values,
    player_fields,
)

FORMAT = "hardscrabble-settings"
VERSION = 1

_SWITCHES = [field.name for field in fields(Settings) if field.type is bool]

_SETUP: dict[str, Reader] = {
    "players": as_players,
    "mode": partial(as_word, subject="mode", kind=Mode),
    "house": lambda value: HouseRules(**good_values(value, RULES)),
}

_SETTINGS: dict[str, Reader] = {
    "volume": partial(as_whole, subject="volume", allowed=VOLUMES),
    "margin": partial(as_whole, subject="margin", allowed=MARGINS),
    "thumb": partial(as_whole, subject="thumb", allowed=THUMB_WIDTHS),
    "setup": lambda value: Setup(**good_values(value, _SETUP)),
    **{key: partial(as_flag, subject=key) for key in _SWITCHES},
}


def loads_settings(data: bytes | str) -> Settings:
    """Raises `RecordError` only where the text is no settings file of this version at all."""
    return Settings(**good_values(parse(data, FORMAT, VERSION), _SETTINGS))


def dumps_settings(settings: Settings) -> str:
    document = {"format": FORMAT, "version": VERSION, **asdict(settings)}
    document["setup"]["players"] = [player_fields(player) for player in settings.setup.players]
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
