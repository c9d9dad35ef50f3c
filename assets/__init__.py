"""Fonts, sounds and translations. A package, so that an installed game finds them too."""

from pathlib import Path


def path(*parts: str) -> str:
    return str(Path(__file__).parent.joinpath(*parts))
