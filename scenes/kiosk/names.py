"""Tonight's names, for guests who play again."""

from collections.abc import Iterable

from game.kiosk.night import folded
from game.players import Ink
from scenes.context import Context
from scenes.words import ink_name, shortened


def returning_names(context: Context, seated: Iterable[str] = (), typed: str = "") -> list[str]:
    """Those who played last come first. An ink's name is nobody's own."""
    if not context.locked:
        return []
    taken = {folded(name) for name in (*seated, *map(ink_name, Ink), *Ink)}
    names = (shortened(standing.name) for standing in context.venue.night.standings)
    start = folded(typed)
    return [name for name in names if folded(name) not in taken and folded(name).startswith(start)]
