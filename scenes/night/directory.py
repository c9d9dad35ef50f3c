"""Which scene each of this folder's routes leads to."""

from collections.abc import Callable
from typing import Any

from scenes.base import night_routes as routes
from scenes.base.context import Context
from scenes.base.routes import NightRoute
from scenes.base.scene import Scene
from scenes.kiosk.attract import Attract
from scenes.kiosk.pin import AskPin
from scenes.night.best_ring import open_best_ring
from scenes.night.desk import Desk
from scenes.night.earlier import EarlierNights
from scenes.night.ending import Ending
from scenes.night.guest_list import GuestList, GuestPage, Merge
from scenes.night.plan import PlanPage
from scenes.night.results import Results, ScoresPage
from scenes.night.scene import NightScene
from scenes.night.show import Show
from scenes.night.sign_up import Missing, SignUp

_SCENES: dict[type, Callable[[Context, Any], Scene]] = {
    routes.ToBestRing: lambda context, route: (
        open_best_ring(context, route) or Attract(context, route.demonstration)
    ),
    routes.ToDemonstration: lambda context, route: Attract(context, route.table),
    routes.ToDesk: Desk,
    routes.ToEarlier: EarlierNights,
    routes.ToEnding: Ending,
    routes.ToGuest: GuestPage,
    routes.ToGuests: GuestList,
    routes.ToHostsPin: AskPin,
    routes.ToMerge: Merge,
    routes.ToMissing: Missing,
    routes.ToPlan: PlanPage,
    routes.ToResults: Results,
    routes.ToScores: ScoresPage,
    routes.ToShow: Show,
    routes.ToSignUp: SignUp,
}


def open_night_scene(route: NightRoute, context: Context) -> Scene:
    """Make the scene for a route."""
    if not isinstance(route, routes.ToNight):
        return _SCENES[type(route)](context, route)
    context.evening.refresh()
    context.evening.keep_time()
    evening = context.evening.now
    if evening.cup and not evening.running and not route.page:
        return Ending(context, routes.ToEnding(evening))
    return NightScene(context, route)
