"""The routes of a game night. `scenes/night/directory.py` gives the scene for each."""

from scenes.base.routes import NightRoute


class ToNight(NightRoute):
    """To tonight's tournament, wherever it stands."""
