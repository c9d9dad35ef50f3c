"""Table mode's layout: the sheet in the middle, and a strip at each side where a person sits.

Nothing here depends on whose turn it is, so the sheet and the cards never move. Lengths are in
layout units. A strip's length runs along its edge of the screen, and its depth towards the sheet.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.options import Size
from game.players import Ink, Player
from game.vectors import clamp
from scenes.base.hud import Frame
from scenes.render.props import felt_pen
from scenes.ui.layout import EDGE, GAP, Box, Screen
from scenes.ui.widgets import Picture, Widget, turn_of, upright

_ROW = 92
"""The least depth of the row of buttons."""
_CARD_ROW = 84
_GAP = 10
_HEADING = 220
_CONTROLS = 790, 1000
"""The least and the greatest length of the row of buttons."""
_CARD = 210, 620
"""The least and the greatest length of a card."""
_PEN = 300
_GROWTH = 130
"""A strip is up to this much deeper where the sheet has no use for the room."""

_Seats = dict[int, tuple[int, ...]]
"""For each strip, by its turn, the seats whose cards it holds."""


class Strip(NamedTuple):
    """One side's panel. Its `frame` is the one in use while the buttons are at this side."""

    turn: int
    """The quarter turns clockwise that make it face its people."""
    frame: Frame
    cards: dict[int, Box]
    """Where each of its seats' cards lies, as its people see it."""

    def pens(self, inks: Sequence[Ink]) -> Iterator[Widget]:
        """Pens that lie where the buttons go, while another side has those. `inks` are by seat."""
        room = self.frame.controls
        seats = list(self.cards)[: max(1, int(room.w // _PEN))]
        for seat, cell in zip(seats, room.grid(len(seats), 1), strict=True):
            place = cell.centred(min(cell.w, _PEN + 50), cell.h)
            yield Picture(place, felt_pen, (inks[seat], 4 if seat % 2 else -5))


class _Division(NamedTuple):
    window: Box
    boxes: dict[int, Box]
    """Each strip's place on the screen, by its turn."""


@lru_cache(maxsize=8)
def strips(
    screen: Screen, left_handed: bool, players: tuple[Player, ...], sheet: Size
) -> tuple[Strip, ...]:
    """The strips, clockwise from the bottom. There are none if only computers play.

    A computer's card joins the strip where it takes the least room from the sheet.
    """
    seats: _Seats = {}
    for seat, player in enumerate(players):
        if not player.computer:
            turn = turn_of(player.side)
            seats[turn] = (*seats.get(turn, ()), seat)
    if not seats:
        return ()

    def merit(way: _Seats) -> tuple[tuple[float, float], float]:
        division = _best_division(screen, way, sheet)
        room = (upright(box, turn).w / len(way[turn]) for turn, box in division.boxes.items())
        return _merit(division, sheet), min(room)

    for seat, player in enumerate(players):
        if player.computer:
            seats = max((seats | {turn: (*seats[turn], seat)} for turn in sorted(seats)), key=merit)
    window, boxes = _best_division(screen, seats, sheet)
    return tuple(
        _strip(window, boxes[turn], turn, seats[turn], left_handed) for turn in sorted(seats)
    )


def best_way_round(screen: Screen, players: tuple[Player, ...], sheet: Size) -> Size:
    """A new game's sheet, turned a quarter if it then shows larger between these people."""

    def scale(way: Size) -> float:
        found = strips(screen, False, players, way)
        return _scale(found[0].frame.window, way) if found else 0

    return max(sheet, (sheet[1], sheet[0]), key=scale)


def _best_division(screen: Screen, seats: _Seats, sheet: Size) -> _Division:
    """The corners go to the top and bottom strips or to the other two, whichever is better."""
    first = max((0, 1), key=lambda axis: _merit(_divide(screen, seats, axis), sheet))
    tight = _divide(screen, seats, first)
    room, scale = tight.window.inset(EDGE), _scale(tight.window, sheet)
    spare = room.h - sheet[1] * scale, room.w - sheet[0] * scale
    # Only the strips that are cut last may grow: the others would shorten their neighbours.
    last = [turn for turn in seats if turn % 2 != first] or list(seats)
    growth = min(_GROWTH, math.floor(spare[last[0] % 2] / len(last)))
    return _divide(screen, seats, first, dict.fromkeys(last, max(0, growth)))


def _divide(
    screen: Screen, seats: _Seats, first: int, growth: dict[int, int] | None = None
) -> _Division:
    """Cut the strips off the screen. Those whose turn is `first`, or opposite, get the corners."""
    window, boxes = screen.safe, {}
    for turn in sorted(seats, key=lambda turn: turn % 2 != first):
        cut = (Box.bottom, Box.left, Box.top, Box.right)[turn]
        room = window.inset(GAP)
        depth = _depth(upright(room, turn).w, len(seats[turn])) + (growth or {}).get(turn, 0)
        boxes[turn] = cut(room, depth)[0]
        window = cut(window, depth + GAP, 0)[1]
    return _Division(window, boxes)


def _merit(division: _Division, sheet: Size) -> tuple[float, float]:
    """Room for the buttons comes first, and then the size of the sheet."""
    shortest = min(upright(box, turn).w for turn, box in division.boxes.items())
    return min(shortest, _CONTROLS[0]), round(_scale(division.window, sheet), 4)


def _scale(window: Box, sheet: Size) -> float:
    room = window.inset(EDGE)
    return min(room.w / sheet[0], room.h / sheet[1])


def _spare_in_one_row(length: float, count: int) -> float:
    """What is left of a row that holds `count` cards, the buttons and the heading. May be < 0."""
    return length - count * (_CARD[0] + _GAP) - _CONTROLS[0] - GAP - _HEADING


def _heading_is_by_the_buttons(length: float) -> bool:
    return _spare_in_one_row(length, 0) >= 0


def _card_rows(length: float, count: int) -> int:
    """How many rows of cards lie between the buttons and the sheet. 0 if they lie beside them."""
    if _spare_in_one_row(length, count) >= 0:
        return 0
    places = count if _heading_is_by_the_buttons(length) else count + 1
    return math.ceil(places / max(1, (length + _GAP) // (_CARD[0] + _GAP)))


def _depth(length: float, count: int) -> float:
    return _ROW + _card_rows(length, count) * (_CARD_ROW + _GAP)


def _heading(spare: float) -> float:
    return _HEADING + clamp(spare, 0, 90)


def _strip(window: Box, box: Box, turn: int, seats: tuple[int, ...], left_handed: bool) -> Strip:
    """Within a strip, the buttons lie nearest to its people, and towards the hand that they use."""
    own, count = upright(box, turn), len(seats)
    by_hand, off_hand = (Box.left, Box.right) if left_handed else (Box.right, Box.left)
    rows = _card_rows(own.w, count)
    if rows:
        controls, cards = own.bottom(_ROW + (own.h - _depth(own.w, count)) / 4, _GAP)
        heading = None
        if _heading_is_by_the_buttons(own.w):
            heading, controls = by_hand(controls, _HEADING)
        elif rows == 1:
            heading, cards = by_hand(cards, _heading(cards.w - count * 400 - _HEADING), _GAP)
        controls = by_hand(controls, min(controls.w, _CONTROLS[1]))[0]
    else:
        share = _spare_in_one_row(own.w, count) / (count + 2)
        heading, rest = by_hand(own.bottom(min(own.h, _ROW + 30))[0], _heading(share / 2))
        length = _CONTROLS[0] + share
        controls, cards = by_hand(rest, min(length, _CONTROLS[1]), _GAP)
    columns = math.ceil((count if heading else count + 1) / max(1, rows))
    cards = off_hand(cards, min(cards.w, columns * (_CARD[1] + _GAP) - _GAP))[0]
    places = cards.grid(columns, max(1, rows), _GAP)
    # Among several rows of cards, the heading takes the place of one in the nearest row.
    heading = heading or places.pop(-columns if left_handed else -1)
    frame = Frame(window, box, heading.centred(heading.w, _CARD_ROW), cards, controls)
    return Strip(turn, frame, dict(zip(seats, places, strict=False)))
