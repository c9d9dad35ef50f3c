"""Which scene each route leads to."""

from collections.abc import Callable
from typing import Any

from scenes.base import routes
from scenes.base.context import Context
from scenes.base.routes import Route
from scenes.base.scene import Scene


def open_scene(route: Route, context: Context) -> Scene:
    """Make the scene for a route. Each is imported when first shown, to keep the start quick."""
    match route:
        case routes.ToMenu():
            from scenes.menu.scene import Menu

            return Menu(context)
        case routes.ToAttract():
            from scenes.kiosk.attract import Attract

            return Attract(context)
        case routes.ToLessons():
            from scenes.lessons.contents import Contents

            return Contents(context, route)
        case routes.ToLesson():
            from scenes.lessons.scene import open_lesson

            return open_lesson(context, route)
        case routes.ToReview():
            from scenes.review.scene import Review

            return Review(context, route)
        case routes.ToPastGames():
            from scenes.past.scene import PastGames

            return PastGames(context, route)
        case routes.ToPicture():
            from scenes.pages.picture import PicturePage

            return PicturePage(context, route)
        case routes.ToRollOff(table, rounds):
            from scenes.roll_off import RollOffScene

            return RollOffScene(context, table, rounds)
        case routes.ToTable():
            from scenes.turn_scene import open_turn_scene

            return open_turn_scene(context, route)
        case routes.SoloRoute():
            from scenes.solo.directory import open_solo_scene

            return open_solo_scene(route, context)
        case routes.PuzzleRoute():
            from scenes.puzzles.directory import open_puzzle_scene

            return open_puzzle_scene(route, context)
        case routes.NightRoute():
            from scenes.night.directory import open_night_scene

            return open_night_scene(route, context)
    return _open_page(route, context)


def _open_page(route: Route, context: Context) -> Scene:
    from scenes.kiosk.host import HostPage
    from scenes.kiosk.leaderboard import Leaderboard
    from scenes.kiosk.pin import AskPin, NewPin
    from scenes.kiosk.still_playing import StillPlaying
    from scenes.pages.ask import Question
    from scenes.pages.house_rules import HouseRulesPage
    from scenes.pages.keyboard import Keyboard
    from scenes.pages.languages import Languages
    from scenes.pages.pause import Pause
    from scenes.pages.player import PlayerPage
    from scenes.pages.rules import RulesPage
    from scenes.pages.seats import Seats
    from scenes.pages.settings import SettingsPage
    from scenes.pages.share import SharePage
    from scenes.pages.sides import Sides
    from scenes.pages.thumb import ThumbPage
    from scenes.pages.who_starts import WhoStarts

    pages: dict[type, Callable[[Context, Any], Scene]] = {
        routes.Ask: Question,
        routes.ToHost: HostPage,
        routes.ToHouseRules: HouseRulesPage,
        routes.ToKeyboard: Keyboard,
        routes.ToLanguages: Languages,
        routes.ToLeaderboard: Leaderboard,
        routes.ToNewPin: NewPin,
        routes.ToPause: Pause,
        routes.ToPin: AskPin,
        routes.ToPlayer: PlayerPage,
        routes.ToRules: RulesPage,
        routes.ToSeats: Seats,
        routes.ToSettings: SettingsPage,
        routes.ToShare: SharePage,
        routes.ToSides: Sides,
        routes.ToStillPlaying: StillPlaying,
        routes.ToThumb: ThumbPage,
        routes.ToWhoStarts: WhoStarts,
    }
    return pages[type(route)](context, route)
