"""What is shown over the table, and when, for a big ring, a cut, a new leader and the last round.

Lengths are in layout units unless they are called pixels, and times are in seconds.
"""

import math
from functools import cache, partial
from typing import NamedTuple, Protocol

import pygame

from game.kinds import GameKind
from game.match import Match
from game.moments import RingSize, is_contest, ring_size
from game.players import Ink
from game.sheet import Shape
from game.vectors import Vector, bounds, centre, heading, polar
from scenes.base.call_out_places import CallOutPlaces
from scenes.base.context import Context
from scenes.base.hud import Frame
from scenes.language import _
from scenes.render import flourishes, theme
from scenes.render.brush import Brush, Sprite
from scenes.render.effects import Effect, Effects
from scenes.render.entrances import arc, arrival, call_out, coin_stream, standing
from scenes.render.fonts import Face
from scenes.render.lettering import lettering
from scenes.render.scraps import Scraps, burst, scraps
from scenes.render.sheet_view import SheetView
from scenes.render.slices import Job, Workshop
from scenes.render.spotlight import Spotlight, spotlight
from scenes.sound import Sound
from scenes.ui.layout import Box
from scenes.ui.widgets import turned

_HOLD, _LIGHTS_DOWN, _CALL_OUT, _POINTS_FLY, _LIGHTS_UP = 0.25, 0.35, 0.9, 0.5, 0.3
"""The parts of a huge ring's celebration, in order."""
_BIG_NUMBER = 0.5
"""How long a big ring's number stands before its points fly."""
_SCRAPS_FLY, _RIBBON, _CUT, _LAST_ROUND = 0.9, 1.55, 0.9, 1.7
_BEAT = 0.17
"""Large words come and go this far apart, so that no frame has to repaint two of them."""
_CALM_STAY = 1.6
"""How long words stay under Reduced motion, where they all come at once."""
_SLICE = 0.0006
"""The time that a frame spends on pictures that are not needed yet."""
_LONG_FRAMES = 2.2, 2.2, 3.2
"""By the `RingSize` that is previewed, as multiples of the deadline of a frame's searches."""
_TILE_PACE = 0.5
_TITLE = 165
_NUMBERS = 110, 140, 235
"""By `RingSize`: the height of a ring's points."""
_SCRAPS = {RingSize.BIG: (24, 260.0), RingSize.HUGE: (80, 620.0)}
"""How many scraps fly, and how far."""
_MOST_COINS = 7

_Picture = Job[pygame.Surface]


class _Table(Protocol):
    """The part of a `Table` that is needed here."""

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
    def animate(self, effect: Effect) -> None: ...


class _Lights(NamedTuple):
    """What only a huge ring has."""

    spotlight: Job[Spotlight]
    sparks: Job[list[Sprite]]
    pen: Job[list[Sprite]]


class Celebrations:
    """Adds the effects of one table's great moments, and prepares their pictures ahead of time.

    Under Reduced motion only the words remain, and they fade in and out.
    """

    def __init__(self, context: Context, table: _Table) -> None:
        self._context, self._table = context, table
        self._workshop, self._stock = Workshop(), Workshop()
        """For what the ring at hand needs first, and for what can wait."""
        self._stocked_for: object = None
        self._previewed: Shape | None = None
        self._let_off = self._fading = False

    def size_of(self, shape: Shape) -> RingSize:
        """How much is made of a ring here. A lesson or a review never has the lights go down."""
        size = ring_size(shape, self._table.match.options.scoring)
        return size if is_contest(self._table.kind) else min(size, RingSize.BIG)

    # Preparing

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
        size = self.size_of(self._previewed) if self._previewed else RingSize.PLAIN
        spare = 0 if self._fading else self._context.deadline.left(_LONG_FRAMES[size])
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

    def _lettering(self, shop: Workshop, name: str, text: str, size: float, face: Face) -> _Picture:
        fonts, unit = self._context.brush.type, self._context.screen.unit
        window = self._table.frame.window
        room = min(window.w, window.h) if self._context.settings.table_mode else window.w
        size = min(size, 0.92 * room / (fonts.width(text, face, 40) / 40 + 0.5))
        given = text, max(1, round(size * unit)), theme.MAIN, theme.LETTER_SIDE, face, 4
        return shop.order(name, lettering, fonts, *given)

    def _huge_ring_words(self) -> _Picture:
        return self._lettering(self._stock, "huge", _("Huge ring!"), _TITLE, Face.SKETCH)

    def _cut_words(self) -> _Picture:
        # Translators: called out as a line is cut.
        return self._lettering(self._stock, "cut", _("Snip!"), 76, Face.SKETCH)

    def _last_round_words(self) -> _Picture:
        return self._lettering(self._stock, "last", _("Last round!"), 120, Face.SKETCH)

    def _scraps(self, seat: int) -> Job[Scraps]:
        ink = self._table.inks[seat]
        return self._stock.order(ink, scraps, (ink,), self._context.screen.unit)

    def _number(self, shape: Shape) -> _Picture:
        size = _NUMBERS[self.size_of(shape)]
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

    # Showing

    def ring(self, shape: Shape, flowed: float, *, leads: bool) -> None:
        """Celebrate a ring whose ink has run after `flowed`. If it `leads`, there is a ribbon.

        Its points must be `withheld` already.
        """
        table, size, places = self._table, self.size_of(shape), self._places()
        self._previewed = None
        x, y = places.seen(table.heart_of(shape))
        height = _NUMBERS[size]
        at = places.take(x, [y], height * (1 + 0.68 * len(str(shape.points))), height * 1.1)
        start, stands = flowed, _BIG_NUMBER
        if size is RingSize.HUGE:
            start, stands = max(flowed, _HOLD) + _LIGHTS_DOWN, _CALL_OUT
            if self._context.lively:
                self._dim(shape, start - _LIGHTS_DOWN)
        if size is RingSize.PLAIN:
            table.fly_points(shape, start)
        else:
            self._throw_scraps(shape, start + 2 * _BEAT * (size is RingSize.HUGE))
            self._call_out(self._number(shape), at, start, stands + 1.6 * _BEAT, showy=True)
            self._count_up(shape, start + stands)
        if size is RingSize.HUGE:
            edges = bounds([places.seen(table.pixel_of(dot)) for dot in shape.ring], 105)
            at = places.take(x, edges[1::2], 6.8 * _TITLE, 270)
            self._call_out(self._huge_ring_words(), at, start + _BEAT, stands - 0.4 * _BEAT)
        if leads and is_contest(table.kind):
            self._show_ribbon(
                shape.owner, places, start + _BEAT * (3 if size is RingSize.HUGE else 2)
            )

    def cut(self, point: Vector, delay: float) -> None:
        """Call out a cut, beside the point of the sheet where the lines cross."""
        places = self._places()
        x, y = places.seen(self._table.pixel_of(point))
        places.take(x, [y], 120, 120)
        self._call_out(self._cut_words(), places.take(x, (y - 150, y + 150), 330, 130), delay, _CUT)

    def last_round(self) -> None:
        """Call out that the last round has begun."""
        places = self._places()
        at = places.take(places.room.w / 2, [places.room.h * 0.78], 0, 200)
        self._call_out(self._last_round_words(), at, 0, _LAST_ROUND)

    def _dim(self, shape: Shape, hold: float) -> None:
        table, lights, unit = self._table, self._lights(shape), self._context.screen.unit
        camera, lit = table.view.camera, _CALL_OUT + _POINTS_FLY
        seconds = _LIGHTS_DOWN + lit + _LIGHTS_UP
        card = table.card_on_screen(shape.owner).pixels(unit)

        def paint(surface: pygame.Surface, _brush: Brush, share: float) -> None:
            if table.view.camera == camera:
                strength = min(share / _LIGHTS_DOWN, (1 - share) / _LIGHTS_UP) * seconds
                lights.spotlight().draw(surface, strength)
                self._fading = strength < 1

        @cache
        def glow() -> list[Sprite]:
            picture = flourishes.glow(card.size, unit)
            return [(picture, picture.get_rect(center=card.center).topleft)]

        def put_away() -> None:
            self._workshop.drop("spotlight")
            table.view.pace = 1

        # The hold gives the ring's tiles time to be redrawn in shorter frames.
        table.view.pace = _TILE_PACE
        table.animate(Effect(seconds, paint, hold, put_away, showy=True, under=True))
        start, nib = hold + _LIGHTS_DOWN, table.pixel_of(shape.ring[-1])
        sparks = standing(lights.sparks, (0, 0))
        table.animate(Effect(_CALL_OUT - _BEAT / 4, sparks, start + _BEAT / 4, under=True))
        table.animate(Effect(lit - _BEAT, standing(lights.pen, nib), start + _BEAT / 2, under=True))
        lands = start + _CALL_OUT + _POINTS_FLY / 3
        table.animate(Effect(_POINTS_FLY, standing(glow, (0, 0)), lands, under=True))

    def _show_ribbon(self, seat: int, places: CallOutPlaces, delay: float) -> None:
        table, unit, room = self._table, self._context.screen.unit, places.room
        words = _("{name} takes the lead").format(name=table.names[seat])
        given = self._context.brush.type, words, table.inks[seat], unit, (room.w - 20) * unit
        heights = (room.h * share for share in (0.93, 0.07, 0.72, 0.28))
        at = places.take(room.w / 2, heights, room.w, flourishes.RIBBON_HEIGHT + 44)
        self._call_out(self._stock.order("ribbon", flourishes.ribbon, *given), at, delay, _RIBBON)

    def _throw_scraps(self, shape: Shape, delay: float) -> None:
        context, (count, reach) = self._context, _SCRAPS[self.size_of(shape)]
        left, top, right, bottom = bounds([self._table.pixel_of(at) for at in shape.ring])
        middle, reach = ((left + right) / 2, (top + bottom) / 2), reach * context.screen.unit
        near, down = min(right - left, bottom - top) * 0.4, turned((0, reach / 3), context.facing)
        radii = near, near + reach
        paint = burst(self._scraps(shape.owner), count, middle, radii, down, context.chance)
        self._table.animate(Effect(_SCRAPS_FLY, paint, delay))

    def _count_up(self, shape: Shape, delay: float) -> None:
        """Coins fly to the card, and each brings its share of the points."""
        table, context, unit = self._table, self._context, self._context.screen.unit
        count = min(_MOST_COINS, shape.points) if context.lively else 1

        def land(number: int) -> None:
            before, after = (shape.points * each // count for each in (number, number + 1))
            table.withheld[shape.owner] -= after - before
            context.play(Sound.POINT)

        if context.lively:
            heart = table.heart_of(shape)
            # They stop at the card's edge, where they do not hide the count.
            card = table.card_on_screen(shape.owner).pixels(unit)
            ends = heart, (card.clipline(heart, card.center) or (card.center,))[0]
            track = tuple(arc(*ends, turned((0, -math.dist(*ends) / 4), context.facing)))
            trail = self._stock.order("trail", flourishes.trail, track, unit)
            paint = coin_stream(table.inks[shape.owner], count, track, trail, unit)
            # Ahead of the other effects, so that the coins come out from behind the number.
            table.effects.add(Effect(_POINTS_FLY, paint, delay, showy=True), behind=True)
        for number in range(count):
            lands = delay + _POINTS_FLY * arrival(number, count)
            table.animate(Effect(0, delay=lands, then=partial(land, number)))

    def _call_out(
        self, picture: _Picture, at: Vector, delay: float, seconds: float, *, showy: bool = False
    ) -> None:
        context = self._context
        if not context.lively:
            delay, seconds = 0, _CALM_STAY
        paint = call_out(picture, at, context.facing, seconds, lively=context.lively)
        self._table.effects.add(Effect(seconds, paint, delay, showy=showy, calls=True))

    def _places(self) -> CallOutPlaces:
        return CallOutPlaces(self._context.screen, self._table.frame.window, self._context.facing)
