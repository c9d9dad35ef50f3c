"""Which scene each of this folder's routes leads to."""

from scenes.base.context import Context
from scenes.base.routes import SoloRoute
from scenes.base.scene import Scene
from scenes.base.solo_routes import ToPeople, ToRecord, ToSolo
from scenes.solo.people import People
from scenes.solo.record import RecordScene
from scenes.solo.scene import Solo


def open_solo_scene(route: SoloRoute, context: Context) -> Scene:
    """Make the scene for a route. Raises `TypeError` for one that leads elsewhere."""
    match route:
        case ToSolo():
            return Solo(context, route)
        case ToRecord():
            return RecordScene(context)
        case ToPeople():
            return People(context, route)
    raise TypeError(f"no scene for {type(route).__name__}")
