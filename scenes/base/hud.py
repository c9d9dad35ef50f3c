"""What lies beside the sheet in every scene of a game: the round, the players and their scores."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.options import SHEET_SIDES, THUMB, Size
from game.picture.inks import PENS, blend
from game.players import Ink
from game.vectors import clamp
from scenes.base.button_row import is_row, stacked, tally_and_rest
from scenes.base.cards import Card, Standing, card_widgets
from scenes.base.faces import Faces
from scenes.language import _, with_count
from scenes.render import props, theme
from scenes.render.camera import Camera
from scenes.render.die import shaded_die
from scenes.render.fonts import Face
from scenes.ui.layout import EDGE, GAP, TOUCH, Box, Screen
from scenes.ui.widgets import LEFT, Count, Heading, Picture, Plate, Slab, Text, Widget, upright

_SIDE = 410
_CONTROLS = 400, 424
"""The least and the greatest height of the tray and the buttons."""
_CARD, _FACES = 144, 72
"""The greatest height of a card, and what the faces of even dice add to it."""
_LEAST_HEADING = 185
"""A narrower heading is plain, so that it can wrap."""
_PIP = 15
"""The least room for a round's pip."""


class Frame(NamedTuple):
    """How a game's scenes share the screen, in layout units.

    `window`, which holds the sheet, and `side`, the panel beside it, are boxes of the screen. The
    others lie within that panel, as the player in turn sees it.

    `of` gives the single panel, which is tall, or wide on an upright screen. In table mode each
    side has a frame of its own, from `strips`, and they all have the same window.
    """

    window: Box
    side: Box
    heading: Box
    cards: Box
    controls: Box

    @classmethod
    @lru_cache(8)
    def of(cls, screen: Screen, left_handed: bool, turn: int = 0) -> "Frame":
        """The frame for a player whose panel is turned by `turn` quarter turns clockwise."""
        cut = Box.bottom if screen.portrait else Box.left if left_handed else Box.right
        window = cut(screen.safe, _SIDE + EDGE, 0)[1]
        side = cut(screen.safe.inset(EDGE), _SIDE)[0]
        own = upright(side, turn)
        if own.h > own.w:
            controls, standings = own.bottom(clamp(own.h - 600, *_CONTROLS), 20)
        else:
            by_hand = own.left if left_handed else own.right
            controls, standings = by_hand(min(500, own.w * 0.46), EDGE)
        return cls(window, side, *standings.top(TOUCH), controls)

    @property
    def tray(self) -> Box:
        """Where the dice tray lies while a player draws."""
        return (tally_and_rest if is_row(self.controls) else stacked)(self.controls)[0]

    @property
    def die(self) -> Box:
        """Where the die lies in its tray."""
        felt = self.tray.face(6).inset(11 if is_row(self.controls) else 24)
        side = min(felt.h, felt.w * 0.36)
        return felt.left(side + 4)[0].right(side)[0].centred(side, side)

    @lru_cache(8)  # noqa: B019 - A frame is a small value.
    def camera(self, screen: Screen, sheet: Size) -> Camera:
        """A camera for a sheet in this frame's window. It has no scale until it is `fitted`."""
        x, y, w, h = self.window.inset(EDGE).pixels(screen.unit)
        return Camera((x, y, w, h), sheet)

    def life_size(self, screen: Screen, thumb: int) -> Size:
        """The largest sheet, in sheet units, that shows whole when a thumb is that many pixels."""
        room = self.camera(screen, (1, 1))
        width, height = (
            int(clamp(side * THUMB / thumb, SHEET_SIDES[0], SHEET_SIDES[-1]))
            for side in room.window[2:]
        )
        return width, height

    def card_boxes(self, count: int, *, faces: bool = False) -> list[Box]:
        """A box for each player's card, by seat: in one column, or in two if they need the room.

        With `faces`, they are taller where there is room, for the faces of even dice.
        """
        gap = 26 if count == 2 else GAP if count <= 4 else 7
        columns = 1 if (self.cards.h + gap) / count - gap >= 46 else 2
        rows = math.ceil(count / columns)
        area = self.cards._replace(h=min(self.cards.h, rows * (_CARD + _FACES * faces + gap) - gap))
        # Room to spare goes first above the cards, where a crown or a character may stand out.
        area = area._replace(y=area.y + min(16, self.cards.h - area.h))
        return area.grid(columns, rows, gap)[:count]


def cards(
    frame: Frame,
    shown: Sequence[Card],
    faces: Sequence[Faces] = (),
    standings: Sequence[Standing] = (),
) -> Iterator[Widget]:
    """The widgets of the players' cards, for the frame's side panel. All are in seat order."""
    boxes = frame.card_boxes(len(shown), faces=bool(faces))
    return card_widgets(enumerate(boxes), shown, faces, standings)


def heading(box: Box, words: str, now: int = 0, rounds: int | None = None) -> Iterator[Widget]:
    """A title whose number is gold, over a pip for each of `rounds` if there is room for them."""
    last = now == rounds and not any(map(str.isdigit, words))
    colour = theme.MAIN if last else theme.TEXT
    if box.w < _LEAST_HEADING:
        yield Text(box, words, 26, colour, align=LEFT)
        return
    if rounds and now and rounds * _PIP <= box.w:
        pips, box = box.centred(box.w, TOUCH).bottom(22, 2)
        yield Picture(pips, props.round_pips, (rounds, now, 6 if rounds % 6 == 0 else 0))
    yield Heading(box, words, 34 if box.w >= 260 else 28, colour, Face.SKETCH, LEFT)


def _tray(box: Box) -> Iterator[Widget]:
    """The dice tray: stitched felt in a wooden rim."""
    rim = 11 if box.h >= 130 else 6
    felt = box.face(6).inset(rim)
    yield Slab(box, theme.TRAY_RIM, radius=12 + rim, depth=6)
    yield Plate(felt, blend("#000000", theme.TRAY, 0.55), radius=13)
    yield Plate(felt.inset(1.5).top(rim / 2, 0)[1], theme.TRAY, radius=12)
    if box.h >= 130:
        thread = blend(theme.ON_INK, theme.TRAY, 0.24)
        yield Slab(felt.inset(10), "#00000000", thread, 8, 2, 0, 0, dashed=True)


def lines_left(frame: Frame, roll: int, left: int, colour: str, spending: int) -> Iterator[Widget]:
    """The tray with the die, and a tally of the roll's lines, of which `left` are unused.

    `colour` is an ink's on a dark card. `spending` is how many of the unused lines the gesture in
    progress would use.
    """
    count = with_count("{count} line left", "{count} lines left", left)
    words = count if left else _("No lines left")
    return iter(_kept_tally(frame, roll, left, colour, spending, words))


@lru_cache(8)
def _kept_tally(
    frame: Frame, roll: int, left: int, colour: str, spending: int, count: str
) -> tuple[Widget, ...]:
    low = is_row(frame.controls)
    room = frame.tray.face(6).inset(12 if low else 28, 9 if low else 24)
    room = room.left(frame.die.x + frame.die.w - room.x, 6 if low else 22)[1]
    words, tally = room.top(room.h * 0.54, 0)
    ink = next((ink for ink, pen in PENS.items() if pen.on_card == colour), Ink.RED)
    widgets = [
        *_tray(frame.tray),
        Picture(frame.die, shaded_die, (roll,)),
        Count(words, count, 22 if low else 28, align=LEFT),
    ]
    for number, cell in enumerate(tally.grid(max(6, roll), 1, 0)[:roll]):
        shade = theme.TEXT if number < roll - left + spending else colour
        if number < roll - left:
            shade = blend(theme.ON_INK, theme.TRAY, 0.17)
        widgets.append(Picture(cell, props.tally_line, (ink, shade)))
    return tuple(widgets)
