"""The routes of playing alone. `scenes/solo/directory.py` gives the scene for each."""

from scenes.base.routes import SoloRoute


class ToSolo(SoloRoute):
    """To the ladder, and the other ways to play alone."""

    chosen: str = ""
    """The name of the challenge to point at. By default it is the lowest still to pass."""


class ToRecord(SoloRoute):
    """To the record of whoever is playing alone."""


class ToPeople(SoloRoute):
    """To the page that chooses whose record that is."""
