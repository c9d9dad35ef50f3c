"""Tonight's names, for guests who play again."""

from collections.abc import Iterable

from game.kiosk.night import folded
from scenes.base.context import Context
from scenes.words import shortened


def returning_names(context: Context, seated: Iterable[str] = (), typed: str = "") -> list[str]:
    """The leaderboard's names that start with `typed` and are not `seated`, the latest first."""
    if not context.leaderboard:
        return []
    taken = {folded(name) for name in seated}
    names = (shortened(standing.name) for standing in context.leaderboard.night.standings)
    start = folded(typed)
    return [name for name in names if folded(name) not in taken and folded(name).startswith(start)]
