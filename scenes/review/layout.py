"""How the review shares the screen. It faces one way, because everyone looks at it together."""

from typing import NamedTuple

from game.options import A4
from game.vectors import clamp
from scenes.base.hud import Frame
from scenes.ui.layout import EDGE, GAP, TOUCH, Box, Screen
from scenes.ui.widgets import upright

_SIDE = 430
_ROW = 84
_KEY_TURNS = 300
_TRANSPORT = 540
_TALLEST = 400
_WIDE = 1300
"""From this width, the caption and the buttons that step share one row."""


class ReviewLayout(NamedTuple):
    """The boxes of the review, in layout units.

    `strip` is the panel under the sheet, and holds `caption`, `transport` (the buttons that step)
    and `graph`. The boxes after those lie within the frame's side panel.
    """

    frame: Frame
    strip: Box
    caption: Box
    transport: Box
    graph: Box
    key_turns: Box
    luck: Box
    picture: Box
    branch: Box

    @classmethod
    def of(cls, screen: Screen, left_handed: bool) -> "ReviewLayout":
        inner = screen.safe.inset(EDGE)
        if screen.portrait:
            side, main = inner.bottom(_KEY_TURNS + GAP + _ROW, 20)
            controls, rest = upright(side, 0).bottom(_ROW)
            key_turns, standings = (rest.left if left_handed else rest.right)(rest.w * 0.47, EDGE)
            picture, luck, branch = controls.grid(3, 1)[:: -1 if left_handed else 1]
        else:
            side, main = (inner.left if left_handed else inner.right)(_SIDE, EDGE)
            controls, rest = upright(side, 0).bottom(2 * _ROW + GAP, 20)
            key_turns, standings = rest.bottom(_KEY_TURNS)
            row, branch = controls.grid(1, 2)
            luck, picture = row.grid(2, 1)

        rows = 1 if main.w >= _WIDE else 2
        # The graph takes the height that a sheet of the usual shape has no use for.
        spare = main.h - rows * (_ROW + GAP) - GAP - main.w * A4[1] / A4[0]
        strip, sheet = main.bottom(clamp(spare, main.h * 0.2, _TALLEST) + rows * (_ROW + GAP))
        caption, rest = upright(strip, 0).top(_ROW)
        if rows == 1:
            graph = rest
            transport, caption = (caption.left if left_handed else caption.right)(_TRANSPORT)
        else:
            transport, graph = rest.bottom(_ROW)
        frame = Frame(sheet.inset(-EDGE), side, *standings.top(TOUCH), controls)
        return cls(frame, strip, caption, transport, graph, key_turns, luck, picture, branch)


Places = ReviewLayout  # The released name.
