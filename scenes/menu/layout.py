"""Where the parts of the menu lie, in layout units."""

from typing import NamedTuple

from game.vectors import clamp
from scenes.menu import features, players, strip
from scenes.menu.games import LEAST_PICTURE, Games
from scenes.ui.layout import GAP, Box, Screen

_TITLE = 236
_TOOL = 96
_LEAST_TOOL_WIDTH = 150
_SPACE = 20
_LEAST_POSTER, _LEAST_RESUME = 190, 150.0


class Places(NamedTuple):
    """A box for each part. One that is not shown has None."""

    title: Box
    players: Box
    games: Box
    tools: list[Box]
    """A cell for each of the five or six small buttons."""
    resume: Box | None
    strip: Box | None
    features: Box
    poster: Box | None


def places(
    screen: Screen, games: Games, *, resume: bool, with_strip: bool, tool_count: int
) -> Places:
    """Two columns, or one on an upright screen. The poster gets the room that is left over."""
    safe = screen.safe.inset(36 if screen.safe.w < 1800 else 60, 30)
    if screen.portrait:
        main = safe.centred(min(safe.w, 1300), min(safe.h, 2000))
        row, main = main.bottom(_TOOL, _SPACE)
        tools = row.grid(tool_count, 1)
    else:
        safe = safe.centred(min(safe.w, 2000), min(safe.h, 1100))
        side, main = safe.right(max(380, safe.w * 0.29), 36)
        columns = 3 if side.w >= 3 * _LEAST_TOOL_WIDTH + 2 * GAP else 2
        rows = 6 // columns
        grid, side = side.bottom(rows * (_TOOL + GAP) - GAP, _SPACE)
        *full, last = grid.grid(1, rows)
        tools = [cell for row in full for cell in row.grid(columns, 1)]
        tools += last.grid(tool_count - len(tools), 1)
    crowded = screen.portrait or players.height(len(games.players), main.w) > 100
    title, main = main.top(min(_TITLE, main.h / (6.4 if crowded else 4.4)), _SPACE)
    seats = players.height(len(games.players), main.w)
    strip_height = strip.height(main.w if screen.portrait else side.w) if with_strip else 0
    if screen.portrait:
        needed = (_LEAST_RESUME + _SPACE) * resume
        spare = main.h - needed - seats - games.least_height - 2 * _SPACE
        row, main = main.bottom(clamp(spare, *features.ROW_HEIGHTS), _SPACE)
        # On the smallest screens the strip gives way to the games.
        with_strip &= spare - row.h >= strip_height + _SPACE + LEAST_PICTURE
        needed += (strip_height + _SPACE) * with_strip
        table = min(main.h - needed, seats + _SPACE + games.height(main.w))
        main, side = main.bottom(table, _SPACE)
    else:
        needed = (_LEAST_RESUME + _SPACE) * resume + (strip_height + _SPACE) * with_strip
        row, side = side.bottom(clamp(side.h - needed, *features.HEIGHTS), _SPACE)
    seated, offered = main.top(seats, _SPACE)
    below = large = None
    if with_strip:
        below, side = side.bottom(strip_height, _SPACE)
    if resume:
        usual = 180
        large, side = side.bottom(usual if side.h >= usual + _LEAST_POSTER else side.h, _SPACE)
    poster = side if side.h >= _LEAST_POSTER - _SPACE else None
    return Places(title, seated, offered, tools, large, below, row, poster)
