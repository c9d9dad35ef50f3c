"""Fonts, sounds and translations. A package, so that an installed game finds them too."""

from importlib.resources import files


def path(*parts: str) -> str:
    return str(files(__name__).joinpath(*parts))
