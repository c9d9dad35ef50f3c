"""Whether the game starts as a kiosk. Where the files leave a doubt, it does."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.settings import Settings
from game.storage.document import RecordError, parse, read_bytes
from game.storage.settings_codec import FORMAT, VERSION
from game.storage.store import PIN_FILE, SETTINGS_FILE, Store

if TYPE_CHECKING:
    from game.kiosk.pin import Pin


def settings_at_start(store: Store) -> Settings:
    """The saved settings. If their kiosk switch is lost, the PIN's file says how it stood.

    A PIN that does not say so locks the game after damage, and not where no settings were saved.
    """
    file = store.folder / SETTINGS_FILE
    saved = os.path.lexists(file)
    readable = saved and _switch_is_readable(file)
    settings = store.load_settings()
    pin = None if readable else read_pin(store.folder)[0]
    if pin and (saved if pin.kiosk is None else pin.kiosk):
        settings = replace(settings, kiosk=True)
        store.save_settings(settings)
    return settings


def read_pin(folder: Path) -> tuple[Pin | None, bytes | None]:
    """The stored PIN and its file's content: None with no file, and `NO_MATCH` for a bad one."""
    with suppress(OSError):
        if not (folder / PIN_FILE).exists():
            return None, None
    from game.kiosk.codec import loads_pin
    from game.kiosk.pin import NO_MATCH

    content = b""
    try:
        content = read_bytes(folder / PIN_FILE)
        return loads_pin(content), content
    except (RecordError, OSError):
        return NO_MATCH, content


def _switch_is_readable(file: Path) -> bool:
    try:
        return isinstance(parse(read_bytes(file), FORMAT, VERSION).get("kiosk"), bool)
    except RecordError:
        return False
