"""`reset-pin`: forget the kiosk's PIN."""

from pathlib import Path

from game.storage.store import PIN_FILE


def reset_pin(folder: Path) -> bool:
    """Delete the PIN from a data folder, and return whether there was one.

    Raises `OSError` if it cannot be deleted.
    """
    try:
        (folder / PIN_FILE).unlink()
    except FileNotFoundError:
        return False
    return True
