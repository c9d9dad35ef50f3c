"""Which scene each of this folder's routes leads to."""

from collections.abc import Callable
from typing import Any

from scenes.base.context import Context
from scenes.base.routes import SoloRoute
from scenes.base.scene import Scene
from scenes.base.solo_routes import ToPeople, ToRecord, ToSolo
from scenes.solo.people import People
from scenes.solo.record import RecordScene
from scenes.solo.scene import Solo

_SCENES: dict[type, Callable[[Context, Any], Scene]] = {
    ToSolo: Solo,
    ToRecord: RecordScene,
    ToPeople: People,
}


def open_solo_scene(route: SoloRoute, context: Context) -> Scene:
    """Make the scene for a route."""
    return _SCENES[type(route)](context, route)
