"""What lies round the sheet: the leaves under it, a backing sheet in some ink, and the table.

They are drawn once round a small square. Its sides are then stretched to fit the sheet, which is
quick enough to do in every frame of a zoom.
"""

from functools import lru_cache

import pygame

from game.picture import svg
from game.picture.inks import PAPER, blend
from game.picture.leaves import BACKING, LEAF, LEAF_COLOUR, Corners, backing_colours
from game.picture.primitives import Path, Style
from game.players import Ink
from scenes.render.brush import rasterise
from scenes.render.stretch import around
from scenes.render.surfaces import blank
from scenes.render.tabletop import paint_table

_REACH = 40
"""How far the shadows reach from the sheet, in layout units, as all lengths here are."""
_SQUARE = 150
_SHADE = "#140803"
_SHEET: Corners = ((0, 0), (0, 0), (0, 0), (0, 0))


def paint_surround(
    surface: pygame.Surface,
    sheet: pygame.Rect,
    ink: Ink | None,
    unit: float,
    window: pygame.Rect | None = None,
) -> None:
    """Paint every pixel that is outside `sheet`. `unit` is the pixels in a layout unit.

    While the sheet moves within its `window`, the table beyond that needs no repainting.
    """
    window = window or sheet
    for rest in *around(surface.get_rect(), window), *around(window, sheet):
        paint_table(surface, rest)
    reach = round(_REACH * unit)
    columns = (sheet.x - reach, reach), (sheet.x, sheet.w), (sheet.right, reach)
    rows = (sheet.y - reach, reach), (sheet.y, sheet.h), (sheet.bottom, reach)
    for column, (left, width) in enumerate(columns):
        for row, (top, height) in enumerate(rows):
            if (column, row) != (1, 1):
                surface.blit(_strip(ink, unit, column, row, (width, height)), (left, top))


@lru_cache(maxsize=16)
def _strip(
    ink: Ink | None, unit: float, column: int, row: int, size: tuple[int, int]
) -> pygame.Surface:
    """A side or a corner, by its place among three columns and three rows."""
    model, reach = _model(ink, unit), round(_REACH * unit)
    cuts = (0, reach), (reach, model.width - 2 * reach), (model.width - reach, reach)
    (x, width), (y, height) = cuts[column], cuts[row]
    return pygame.transform.scale(model.subsurface(x, y, width, height), size)


@lru_cache(maxsize=len(Ink) + 1)
def _model(ink: Ink | None, unit: float) -> pygame.Surface:
    reach, side = round(_REACH * unit), round(_SQUARE * unit)
    size, far = (side + 2 * reach,) * 2, side / unit

    def leaf(corners: Corners, style: Style, drop: float = 0) -> Path:
        square = (0, 0), (far, 0), (far, far), (0, far)
        moved = zip(square, corners, strict=True)
        outline = tuple((x + dx + drop / 2, y + dy + drop) for (x, y), (dx, dy) in moved)
        return Path((outline,), style, closed=True)

    def drawn(*leaves: Path, blur: float = 0) -> pygame.Surface:
        if not blur:
            return rasterise(size, unit, (reach, reach), svg.elements(leaves))
        # Drawn small and then enlarged, which blurs it for next to nothing.
        small = max(3, round(size[0] / (blur * unit)))
        shrink = small / size[0]
        corner = reach * shrink, reach * shrink
        shadow = rasterise((small, small), unit * shrink, corner, svg.elements(leaves))
        return pygame.transform.smoothscale(pygame.transform.box_blur(shadow, 1), size)

    colour, edge = backing_colours(ink)
    model = blank(size, _SHADE)
    for layer in (
        drawn(leaf(BACKING, Style(_SHADE, 4, _SHADE, 0.5), 6), blur=5),
        drawn(
            leaf(BACKING, Style(blend(colour, _SHADE, 0.55), 3), 2),
            leaf(BACKING, Style(blend(edge, colour, 0.45), 3)),
            leaf(BACKING, Style(fill=colour)),
        ),
        drawn(leaf(LEAF, Style(_SHADE, 2, _SHADE, 0.42), 2.5), blur=2),
        drawn(
            leaf(LEAF, Style(fill=LEAF_COLOUR)),
            leaf(_SHEET, Style(fill=_SHADE, opacity=0.35), 1.6),
            leaf(_SHEET, Style(PAPER, 1.5)),
        ),
    ):
        model.blit(layer)
    return model
