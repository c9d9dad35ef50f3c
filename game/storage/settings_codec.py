"""`Settings` as JSON text, and back. One bad value never costs the others."""

import json
import re
from dataclasses import asdict, fields, replace
from functools import partial

from game.options import Mode
from game.settings import (
    COUNTDOWNS,
    DISPLAYS,
    IDLE_TIMES,
    MARGINS,
    THUMB_WIDTHS,
    TURN_TIMES,
    VOLUMES,
    Hosting,
    HouseRules,
    Settings,
    Setup,
)
from game.storage.document import parse, wrong
from game.storage.values import (
    RULES,
    Reader,
    as_flag,
    as_list,
    as_players,
    as_text,
    as_whole,
    as_word,
    good_values,
    player_fields,
)

FORMAT = "hardscrabble-settings"
VERSION = 1

_FIRST_MODES = Mode.QUICK, Mode.ORIGINAL, Mode.LAND
"""The modes of the release that wrote no `known_modes`."""
_SWITCHES = [field.name for field in fields(Settings) if field.type is bool]


def _as_texts(value: object) -> tuple[str, ...]:
    return tuple(as_text(each, "a name") for each in as_list(value, "names"))


def _as_language(value: object) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"[a-z]{2,3}(_\w+)?", value)):
        raise wrong("language", "a code", value)
    return value


def _as_modes(value: object) -> tuple[Mode, ...]:
    listed = {as_word(each, "mode", Mode) for each in as_list(value, "modes")}
    if not listed:
        raise wrong("modes", "at least one", value)
    return tuple(mode for mode in Mode if mode in listed)


def _as_seconds(steps: tuple[int, ...]) -> Reader:
    """Any number from the first step of the host's page to its last, on a step or not."""
    return partial(as_whole, subject="seconds", allowed=range(steps[0], steps[-1] + 1))


_HOSTING: dict[str, Reader] = {
    "modes": _as_modes,
    "idle_between_games": _as_seconds(IDLE_TIMES),
    "idle_in_game": _as_seconds(IDLE_TIMES),
    "countdown": _as_seconds(COUNTDOWNS),
    "turn": _as_seconds(TURN_TIMES),
    "house_rules": partial(as_flag, subject="house_rules"),
}

_SETUP: dict[str, Reader] = {
    "players": as_players,
    "mode": partial(as_word, subject="mode", kind=Mode),
    "house": lambda value: HouseRules(**good_values(value, RULES)),
}

_SETTINGS: dict[str, Reader] = {
    "volume": partial(as_whole, subject="volume", allowed=VOLUMES),
    "music": partial(as_whole, subject="music", allowed=VOLUMES),
    "margin": partial(as_whole, subject="margin", allowed=MARGINS),
    "thumb": partial(as_whole, subject="thumb", allowed=THUMB_WIDTHS),
    "display": partial(as_whole, subject="display", allowed=DISPLAYS),
    "setup": lambda value: Setup(**good_values(value, _SETUP)),
    "language": _as_language,
    "lessons_done": _as_texts,
    "tips_seen": _as_texts,
    "hosting": lambda value: Hosting(**good_values(value, _HOSTING)),
    **{key: partial(as_flag, subject=key) for key in _SWITCHES},
}


def loads_settings(data: bytes | str) -> Settings:
    """Raises `RecordError` only where the text is no settings file of this version at all."""
    document = parse(data, FORMAT, VERSION)
    settings = Settings(**good_values(document, _SETTINGS))
    known = good_values(document, {"known_modes": _as_modes}).get("known_modes", _FIRST_MODES)
    if settings.hosting.modes != known:
        return settings
    # A host who offered every mode that there was also offers those that have come since.
    return replace(settings, hosting=replace(settings.hosting, modes=tuple(Mode)))


def dumps_settings(settings: Settings) -> str:
    document = {"format": FORMAT, "version": VERSION, **asdict(settings), "known_modes": [*Mode]}
    document["setup"]["players"] = [player_fields(player) for player in settings.setup.players]
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
