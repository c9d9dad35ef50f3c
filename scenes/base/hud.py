"""What lies beside the sheet in every scene of a game: the round, the players and their scores."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.options import SHEET_SIDES, THUMB, Size
from game.picture.inks import PENS, blend
from game.picture.primitives import Style, segment
from game.players import Ink
from game.vectors import clamp
from scenes.base.button_row import is_row, tally_and_rest
from scenes.base.faces import Faces, face_row
from scenes.language import _, ngettext
from scenes.render import theme
from scenes.render.camera import Camera
from scenes.render.die import die
from scenes.render.fonts import Face
from scenes.ui.icons import ink_mark
from scenes.ui.layout import EDGE, GAP, TOUCH, Box, Screen
from scenes.ui.widgets import LEFT, RIGHT, Art, Plate, Text, Widget, upright

_SIDE = 410
_CONTROLS = 400
_FACES = 52
_LONG_CARD = 560
"""A card of this length has its faces beside the score, and not under it."""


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
    def of(cls, screen: Screen, left_handed: bool, turn: int = 0) -> "Frame":
        """The frame for a player whose panel is turned by `turn` quarter turns clockwise."""
        cut = Box.bottom if screen.portrait else Box.left if left_handed else Box.right
        window = cut(screen.safe, _SIDE + EDGE, 0)[1]
        side = cut(screen.safe.inset(EDGE), _SIDE)[0]
        own = upright(side, turn)
        if own.h > own.w:
            controls, standings = own.bottom(_CONTROLS, 20)
        else:
            controls, standings = (own.left if left_handed else own.right)(
                min(500, own.w * 0.46), EDGE
            )
        return cls(window, side, *standings.top(TOUCH), controls)

    @property
    def die(self) -> Box:
        """Where the die lies while its player draws."""
        if is_row(self.controls):
            return self.controls._replace(w=92)
        return self.controls._replace(w=150, h=150)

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
        gap = GAP if count <= 4 else 7
        columns = 1 if (self.cards.h + gap) / count - gap >= 46 else 2
        rows = math.ceil(count / columns)
        area = self.cards._replace(h=min(self.cards.h, rows * (104 + _FACES * faces + gap) - gap))
        return area.grid(columns, rows, gap)[:count]


class Card(NamedTuple):
    """What one player's card shows. An `active` card is outlined, and an `away` name is dimmed."""

    name: str
    ink: Ink
    score: int
    status: str = ""
    active: bool = False
    away: bool = False


def cards(frame: Frame, shown: Sequence[Card], faces: Sequence[Faces] = ()) -> Iterator[Widget]:
    """The widgets of the players' cards, for the frame's side panel.

    `shown` and `faces` are in seat order. On a small card, the faces take the status's place.
    """
    boxes = frame.card_boxes(len(shown), faces=bool(faces))
    for box, card, own in zip_longest(boxes, shown, faces):
        yield _plate(box, card)
        yield from _tall_card(box, card, own) if own and box.h >= 110 else _card(box, card, own)


def strip_card(box: Box, card: Card, faces: Faces | None) -> Iterator[Widget]:
    """One player's card in table mode, where it may be anything from short to very long."""
    yield _plate(box, card)
    if faces and box.w >= _LONG_CARD:
        row, rest = _faces_and_rest(box)
        yield from _card(rest, card, None)
        yield from face_row(row.left(row.w - 14)[0], faces)
    elif faces and box.w >= 380 and box.h >= 110:
        yield from _tall_card(box, card, faces)
    elif box.w >= 380:
        yield from _card(box, card, faces)
    else:
        below, above = box.centred(box.w, min(box.h, 112)).inset(0, 5).bottom(box.h * 0.36, 0)
        if not (faces or card.status):
            above = box.centred(box.w, 68)
        yield from _card(above, card._replace(status=""), None)
        if faces:
            yield from face_row(below.inset(12, 0), faces)
        elif card.status:
            yield _status(below.inset(14, 0), card)


def score_box(box: Box, *, faces: bool) -> Box:
    """About where the score lies on the `strip_card` in that box."""
    return (_faces_and_rest(box)[1] if faces and box.w >= _LONG_CARD else box).right(90)[0]


def _faces_and_rest(card: Box) -> tuple[Box, Box]:
    return card.right(card.w * 0.45, 0)


def _plate(box: Box, card: Card) -> Plate:
    colour, radius = PENS[card.ink].on_card, min(18, box.h / 4)
    if card.active:
        return Plate(box, blend(colour, theme.CARD, 0.1), colour, radius)
    return Plate(box, radius=radius)


def _status(box: Box, card: Card) -> Text:
    quiet = PENS[card.ink].on_card if card.active else theme.MUTED
    return Text(box, card.status, 22, quiet, Face.PLAIN, LEFT)


def _tall_card(box: Box, card: Card, faces: Faces) -> Iterator[Widget]:
    row, above = box.bottom(min(_FACES + 10, box.h - 70), 0)
    yield from _card(above, card, None)
    yield from face_row(row.inset(14, 0).top(row.h - 8)[0], faces)


def _card(box: Box, card: Card, faces: Faces | None) -> Iterator[Widget]:
    roomy = box.w > 300 and box.h >= 70
    mark, rest = box.inset(18 if roomy else 10, 3).left(46 if roomy else 36, 12 if roomy else 8)
    digit = 20 if box.h < 70 else 26 + 8 * roomy
    score, words = rest.right(digit * len(str(card.score)) + 12, 2)
    yield Art(mark.centred(mark.w, mark.w), ink_mark(card.ink))
    yield Text(score, str(card.score), min(58 if roomy else 42, box.h * 0.62), align=RIGHT)
    if card.status or faces:
        if box.h >= 66:
            height = min(words.h, 76)
            words, status = words.centred(words.w, height).top(height * 0.58, 0)
        else:
            status, words = words.right(words.w * 0.5, 4)
        if faces:
            yield from face_row(status._replace(w=min(status.w, 170)), faces)
        else:
            yield _status(status, card)
    name, colour = (
        words.centred(words.w, min(words.h, 46)),
        theme.MUTED if card.away else theme.TEXT,
    )
    yield Text(name, card.name, 32 if roomy else 27, colour, align=LEFT)


def lines_left(frame: Frame, roll: int, left: int, colour: str, spending: int) -> Iterator[Widget]:
    """The die, and a tally of the roll's lines, of which `left` are unused.

    `spending` is how many of those the gesture in progress would use.
    """
    if is_row(frame.controls):
        room = tally_and_rest(frame.controls)[0].left(frame.die.w, 6)[1]
        words, tally = room.centred(room.w, 92).top(54, 0)
        size, step, height = 28, min(26, tally.w / 6), 36
    else:
        words, tally = frame.controls.left(frame.die.w, 20)[1].inset(0, 8).top(62, 0)
        size, step, height = 36, 37, 64
    yield Art(frame.die, die(roll, -0.12), (2.45, 2.45))
    count = ngettext("{count} line left", "{count} lines left", left).format(count=left)
    yield Text(words, count if left else _("No lines left"), size, align=LEFT)
    for number in range(roll):
        used = number < roll - left
        shade = theme.RAISED if used else theme.TEXT if number < roll - left + spending else colour
        stroke = segment((-0.3, 1), (0.3, -1), Style(shade, 0.36))
        yield Art(Box(tally.x + step * number, tally.y, step - 3, height), (stroke,), (1.2, 2.5))
