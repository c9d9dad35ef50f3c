"""`reset-pin`: forget the kiosk's PIN."""

from pathlib import Path

from game.kiosk.codec import PIN_FILE


def reset_pin(folder: Path) -> bool:
    """Whether there was one. Raises `OSError` where it cannot be removed."""
    try:
        (folder / PIN_FILE).unlink()
    except FileNotFoundError:
        return False
    return True
