"""What is shown over the table, and when, for a big ring, a cut, a new leader and the last round.

Lengths are in layout units unless they are called pixels, and times are in seconds.
"""

import math
from collections.abc import Sequence
from functools import cache, partial

import pygame

from game.moments import RingSize, cuts, is_contest
from game.picture.inks import PENS
from game.sheet import Outcome, Shape
from game.vectors import Vector, bounds, intersection
from scenes.base.call_out_places import CallOutPlaces
from scenes.base.celebration_pictures import NUMBERS, CelebrationPictures
from scenes.language import _
from scenes.render import flourishes
from scenes.render.brush import Brush, Sprite
from scenes.render.effects import Effect, snap
from scenes.render.entrances import arc, arrival, call_out, coin_stream, standing
from scenes.render.scraps import burst
from scenes.render.slices import SlicedJob
from scenes.sound import Sound
from scenes.ui.widgets import turned

_HOLD, _LIGHTS_DOWN, _CALL_OUT, _POINTS_FLY, _LIGHTS_UP = 0.25, 0.45, 0.9, 0.5, 0.3
"""The parts of a huge ring's celebration, in order."""
_BIG_NUMBER = 0.5
"""How long a big ring's number stands before its points fly."""
_SCRAPS_FLY, _RIBBON, _SNAP, _CUT, _LAST_ROUND = 0.9, 1.55, 0.25, 0.9, 1.7
_BEAT = 0.17
"""Large words come and go this far apart, so that no frame has to repaint two of them."""
_COINS_FLY = _POINTS_FLY - _BEAT / 4
"""For the same reason, the last coin lands just before the lights begin to return."""
_CALM_STAY = 1.6
"""How long words stay under Reduced motion, where they all come at once."""
_TILE_PACE = 0.5
_SCRAPS = {RingSize.BIG: (24, 260.0), RingSize.HUGE: (80, 620.0)}
"""How many scraps fly, and how far."""
_MOST_COINS = 7


class Celebrations(CelebrationPictures):
    """Adds the effects of one table's great moments.

    Under Reduced motion only the words remain, and they fade in and out.
    """

    def ring(self, shape: Shape, flowed: float, *, leads: bool) -> None:
        """Celebrate a ring whose ink has run after `flowed`. If it `leads`, there is a ribbon.

        Its points must be `withheld` already.
        """
        table, size, places = self._table, self.size_of(shape), self._places()
        self._previewed = None
        x, y = places.seen(table.heart_of(shape))
        height = NUMBERS[size]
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
            self._call_out(self._number(shape).picture, at, start, stands + 1.6 * _BEAT, showy=True)
            self._count_up(shape, start + stands)
        if size is RingSize.HUGE:
            corners = [places.seen(table.pixel_of(dot)) for dot in shape.ring]
            above, below = bounds(corners, 105)[1::2]
            # The pen points outwards from the last corner, and the words must not hide it.
            pen_is_above = corners[-1][1] < above + (below - above) / 3
            words, width = self._huge_ring_words()
            at = places.take(x, (below, above) if pen_is_above else (above, below), width, 270)
            self._call_out(words, at, start + _BEAT, stands - 0.4 * _BEAT)
        if leads and is_contest(table.kind):
            self._show_ribbon(
                shape.owner, places, start + _BEAT * (3 if size is RingSize.HUGE else 2)
            )

    def cuts(self, outcomes: Sequence[Outcome], flowed: float, *, call_out: bool) -> None:
        """Each cut splinters as the ink reaches it. The first is called out, if any is."""
        table, context = self._table, self._context
        size = min(table.view.camera.thumb * 0.55, 140 * context.screen.unit)
        for number, line in cuts(outcomes):
            pixel = table.pixel_of(intersection(*outcomes[number].stroke, line.a, line.b))
            splinters = snap(pixel, PENS[table.inks[line.owner]].on_paper, size, context.chance)
            delay = flowed * (number + 0.5) / len(outcomes)
            table.animate(Effect(_SNAP, splinters, delay))
            table.sound_after(delay, Sound.CUT)
            if call_out:
                self._call_out_cut(pixel, delay)
                call_out = False

    def _call_out_cut(self, pixel: Vector, delay: float) -> None:
        places = self._places()
        x, y = places.seen(pixel)
        places.take(x, [y], 120, 120)
        words, width = self._cut_words()
        self._call_out(words, places.take(x, (y - 150, y + 150), width, 130), delay, _CUT)

    def last_round(self) -> None:
        """Call out that the last round has begun."""
        places = self._places()
        at = places.take(places.room.w / 2, [places.room.h * 0.78], 0, 200)
        self._call_out(self._last_round_words().picture, at, 0, _LAST_ROUND)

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
            table.effects.add(Effect(_COINS_FLY, paint, delay, showy=True), behind=True)
        for number in range(count):
            lands = delay + _COINS_FLY * arrival(number, count)
            table.animate(Effect(0, delay=lands, then=partial(land, number)))

    def _call_out(
        self,
        picture: SlicedJob[pygame.Surface],
        at: Vector,
        delay: float,
        seconds: float,
        *,
        showy: bool = False,
    ) -> None:
        context = self._context
        if not context.lively:
            delay, seconds = 0, _CALM_STAY
        paint = call_out(picture, at, context.facing, seconds, lively=context.lively)
        self._table.effects.add(Effect(seconds, paint, delay, showy=showy, calls=True))

    def _places(self) -> CallOutPlaces:
        return CallOutPlaces(self._context.screen, self._table.frame.window, self._context.facing)
