"""Which scene each of this folder's routes leads to."""

from collections.abc import Callable
from typing import Any

from scenes.base.context import Context
from scenes.base.routes import NightRoute
from scenes.base.scene import Scene

_SCENES: dict[type, Callable[[Context, Any], Scene]] = {}


def open_night_scene(route: NightRoute, context: Context) -> Scene:
    """Make the scene for a route."""
    return _SCENES[type(route)](context, route)
