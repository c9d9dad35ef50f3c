"""Which scene each of this folder's routes leads to."""

from scenes.base import puzzle_routes as routes
from scenes.base.context import Context
from scenes.base.routes import PuzzleRoute
from scenes.base.scene import Scene
from scenes.puzzles.calendar import PuzzleCalendar
from scenes.puzzles.purposes import Daily, InRush, Purpose, Retry
from scenes.puzzles.rush_page import RushPage
from scenes.puzzles.scene import PuzzleScene


def open_puzzle_scene(route: PuzzleRoute, context: Context) -> Scene:
    """Make the scene for a route. Raises `TypeError` for one that leads elsewhere."""
    match route:
        case routes.ToDailyPuzzle(back, day):
            today = context.today()
            if day is None and today in context.progress.profile.puzzles.days:
                return PuzzleCalendar(context, routes.ToPuzzleCalendar(back, today))
            return PuzzleScene(Daily(context, day or today, back))
        case routes.ToPuzzleCalendar():
            return PuzzleCalendar(context, route)
        case routes.ToPuzzleRush():
            return RushPage(context, route)
        case routes.ToRushPuzzle():
            return PuzzleScene(InRush(context, route))
        case routes.ToRetry():
            return PuzzleScene(Retry(context, route))
        case routes.ToPuzzle(puzzle, back):
            return PuzzleScene(Purpose(context, puzzle, back))
    raise TypeError(f"no scene for {type(route).__name__}")
