"""The pictures of a celebration, which are made a slice in each frame before they are needed."""

from typing import NamedTuple, Protocol

import pygame

from game.kinds import GameKind
from game.match import Match
from game.moments import RingSize, is_contest, ring_size
from game.players import Ink
from game.sheet import Shape
from game.vectors import Vector, centre, heading, polar
from scenes.base.context import Context
from scenes.base.hud import Frame
from scenes.language import _
from scenes.render import flourishes, theme
from scenes.render.brush import Sprite
from scenes.render.effects import Effect, Effects
from scenes.render.fonts import Face
from scenes.render.lettering import lettering
from scenes.render.scraps import Scraps, scraps
from scenes.render.sheet_view import SheetView
from scenes.render.slices import SlicedJob, Workshop
from scenes.render.spotlight import Spotlight, spotlight
from scenes.sound import Sound
from scenes.ui.layout import Box

_SLICE = 0.0006
"""The time that a frame spends on pictures that are not needed yet."""
_LONG_FRAME, _URGENT_FRAME = 2.2, 3.2
"""When a frame stops making pictures, usually and for a huge ring, as for `Deadline.left`."""
_TITLE = 165
NUMBERS = 110, 140, 235
"""By `RingSize`: the height of a ring's points."""


class Words(NamedTuple):
    """Large lettering, and its width in layout units, which is known before it is made."""

    picture: SlicedJob[pygame.Surface]
    width: float


class CelebratingTable(Protocol):
    """The part of a `Table` that a celebration needs."""

    kind: GameKind
    inks: tuple[Ink, ...]
    view: SheetView
    effects: Effects
    withheld: list[int]

    @property
    def match(self) -> Match: ...
    @property
    def names(self) -> list[str]: ...
    @property
    def frame(self) -> Frame: ...
    def pixel_of(self, point: Vector) -> Vector: ...
    def heart_of(self, shape: Shape) -> Vector: ...
    def card_on_screen(self, seat: int) -> Box: ...
    def fly_points(self, shape: Shape, delay: float = 0) -> None: ...
    def sound_after(self, delay: float, sound: Sound) -> None: ...
    def animate(self, effect: Effect) -> None: ...


class _Lights(NamedTuple):
    """What only a huge ring has."""

    spotlight: SlicedJob[Spotlight]
    sparks: SlicedJob[list[Sprite]]
    pen: SlicedJob[list[Sprite]]


class CelebrationPictures:
    """Each picture is a `SlicedJob`. One that is needed unfinished holds up that frame."""

    def __init__(self, context: Context, table: CelebratingTable) -> None:
        self._context, self._table = context, table
        self._workshop, self._stock = Workshop(), Workshop()
        """For what the ring at hand needs first, and for what can wait."""
        self._stocked_for: object = None
        self._previewed: Shape | None = None
        self._let_off = self._fading = False
        """Whether the last frame did no work, and whether this one is busy with the lights."""

    def size_of(self, shape: Shape) -> RingSize:
        """How much is made of a ring here. A lesson or a review never has the lights go down."""
        size = ring_size(shape, self._table.match.options.scoring)
        return size if is_contest(self._table.kind) else min(size, RingSize.BIG)

    @property
    def busy(self) -> bool:
        """Whether a previewed ring has pictures that `prepare` has yet to make."""
        return self._previewed is not None and not self._workshop.done

    @property
    def stocking(self) -> bool:
        """Whether `prepare` has yet to make the words that a contest may call out at any time."""
        table = self._table
        return is_contest(table.kind) and not (self._stock.done or table.match.over)

    def anticipate(self, shape: Shape | None, ahead: Shape | None = None) -> None:
        """Call it in each frame of a preview. A ring that stays the same has its pictures made.

        That is the previewed `shape`, or else the ring `ahead` if it is huge, and so takes long.
        """
        if not shape and ahead and self.size_of(ahead) is RingSize.HUGE:
            shape = ahead
        if shape and shape == self._previewed and (size := self.size_of(shape)):
            if size is RingSize.HUGE and self._context.lively:
                self._lights(shape)
            self._number(shape)
        self._previewed = shape

    def prepare(self, *, at_leisure: bool) -> None:
        """Do a frame's share of the work. What no ring is waiting for is done only `at_leisure`."""
        table = self._table
        previewed = self._previewed and self.size_of(self._previewed)
        share = _URGENT_FRAME if table.effects.dim or previewed is RingSize.HUGE else _LONG_FRAME
        spare = 0 if self._fading else self._context.deadline.left(share)
        # A frame that is long already is let off, but never two in a row.
        self._let_off, self._fading = spare <= 0 and not self._let_off, False
        if (
            self._let_off
            or self._workshop.work(min(spare, 2 * _SLICE))
            or not at_leisure
            or table.match.over
        ):
            return
        need = self._context.painter, table.match.seat, table.match.round
        if need != self._stocked_for and is_contest(table.kind):
            self._stocked_for = need
            self._workshop.drop("spotlight")
            self._huge_ring_words(), self._cut_words(), self._scraps(table.match.seat)
            if table.match.round + 1 == table.match.options.rounds:
                self._last_round_words()
        self._stock.work(_SLICE)

    def _lettering(self, shop: Workshop, name: str, text: str, size: float, face: Face) -> Words:
        fonts, unit = self._context.brush.type, self._context.screen.unit
        window = self._table.frame.window
        room = min(window.w, window.h) if self._context.settings.table_mode else window.w
        length = fonts.width(text, face, 40) / 40 + 0.5
        size = min(size, 0.92 * room / length)
        given = text, max(1, round(size * unit)), theme.MAIN, theme.LETTER_SIDE, face, 4
        return Words(shop.order(name, lettering, fonts, *given), length * size)

    def _huge_ring_words(self) -> Words:
        return self._lettering(self._stock, "huge", _("Huge ring!"), _TITLE, Face.SKETCH)

    def _cut_words(self) -> Words:
        # Translators: called out as a line is cut.
        return self._lettering(self._stock, "cut", _("Snip!"), 76, Face.SKETCH)

    def _last_round_words(self) -> Words:
        return self._lettering(self._stock, "last", _("Last round!"), 120, Face.SKETCH)

    def _scraps(self, seat: int) -> SlicedJob[Scraps]:
        ink = self._table.inks[seat]
        return self._stock.order(ink, scraps, (ink,), self._context.screen.unit)

    def _number(self, shape: Shape) -> Words:
        size = NUMBERS[self.size_of(shape)]
        return self._lettering(self._workshop, "number", f"+{shape.points}", size, Face.HEAVY)

    def _lights(self, shape: Shape) -> _Lights:
        table, screen, order = self._table, self._context.screen, self._workshop.order
        ring, ink = tuple(map(table.pixel_of, shape.ring)), table.inks[shape.owner]
        outwards, window = heading(centre(ring), ring[-1]), table.frame.window
        angle = max(
            (outwards + swing for swing in (0.3, -0.3, 0.9, -0.9, 1.4, -1.4)),
            key=lambda way: window.holds(polar(screen.units(ring[-1]), way, flourishes.PEN_LENGTH)),
        )
        return _Lights(
            order("spotlight", spotlight, screen.size, ring, ink, screen.unit),
            order("sparks", flourishes.sparks, ring, screen.unit),
            order("pen", flourishes.pen, ink, angle, screen.unit),
        )
