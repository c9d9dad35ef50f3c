"""The poster of the final scores: a column for each player, who stands on it, and the awards."""

from collections.abc import Iterator
from functools import cached_property

import pygame

from game.awards import Award
from game.banter import Occasion, Remark
from game.picture.inks import PENS
from game.players import Level
from game.standings import counted, places, podium_order
from scenes.base.context import Context
from scenes.base.remarks import bubble_parts, bubble_width, remark_words
from scenes.base.table import Table
from scenes.language import _
from scenes.render import theme
from scenes.render.backing import paint_surround
from scenes.render.characters import FEET, Mood, head_of
from scenes.render.fonts import Face
from scenes.render.paper import bare_paper
from scenes.render.props import crown
from scenes.render.scraps import Scraps, scraps
from scenes.render.slices import SlicedJob, Steps
from scenes.render.surfaces import quarter_turned
from scenes.scoring import pictures
from scenes.scoring.layout import PosterLayout
from scenes.scoring.words import award_words, place_name, verdict
from scenes.ui.layout import Box, box_at
from scenes.ui.widgets import LEFT, Lettering, Panel, Picture, Plate, Portrait, Slab, Text, Widget

_LEAST_TITLE = 56
"""A verdict that would be lettered smaller than this is set as plain words, on two lines."""


def crown_on(figure: Box, level: Level | None) -> Picture:
    """The crown for the cheering character in a square box."""
    (across, down), size = head_of(level), figure.w
    head = figure.x + size * across, figure.y + size * (down - 0.05)
    return Picture(box_at(head, size * 0.4, size * 0.4), crown)


class Podium:
    """The poster for one screen, facing and language. `poster` is its box as its reader sees it.

    A `share` is how far the count has got, from 0 to 1.
    """

    def __init__(self, context: Context, table: Table, awards: list[Award], poster: Box) -> None:
        self._context, self._table, self._awards, self._poster = context, table, awards, poster
        self._scores, self._winners = table.match.scores, table.match.winners
        self._places, self._order = places(self._scores), podium_order(self._scores)
        self._layout = PosterLayout.of(poster, len(self._scores))
        self._rooms = dict(zip(self._order, self._layout.columns, strict=True))
        self._whole = Panel(context.screen.safe, (), context.facing)
        self.ink = table.inks[self._winners[0]] if len(self._winners) == 1 else None
        """The winner's, unless the win is shared."""
        inks = [table.inks[seat] for seat in (*self._winners, *self._winners, *self._order)][:4]
        self.scraps: SlicedJob[Scraps] = SlicedJob(scraps(inks, context.screen.unit))

    def pixels(self, box: Box) -> pygame.Rect:
        """Where one of its reader's boxes lies on the screen."""
        return self._whole.place(box).pixels(self._context.screen.unit)

    def panels(self, share: float) -> list[Panel]:
        """What rises, and what stands still."""
        reached, over = counted(self._scores, share), share >= 1
        rising: list[Widget] = []
        still = list(self._title(over))
        for seat in self._order:
            rising += self._figure(seat, reached[seat], over)
            still += self._name(seat, over)
        if over:
            still += self._prizes()
        return [Panel(self._whole.box, tuple(each), self._whole.turn) for each in (rising, still)]

    def _column(self, seat: int, points: float) -> Box:
        room = self._rooms[seat]
        least = min(room.h * 0.45, self._digits + 62)
        return room.bottom(least + (room.h - least) * points / max(1, *self._scores))[0]

    @cached_property
    def _digits(self) -> float:
        """The height of the scores' type."""
        room = self._layout.columns[0]
        return min(92, room.h * 0.27, room.w * 0.86 / 0.7 / max(2, len(str(max(self._scores)))))

    def _title(self, over: bool) -> Iterator[Widget]:
        box, words = self._layout.title, verdict(self._table.names, self._winners)
        if self._table.challenge and not self.ink:
            # A shared win does not pass a challenge that asks for a win.
            words = _("A tie!")
        if not over:
            yield Text(box, _("Counting…"), 64, theme.PENCIL, Face.SKETCH)
        elif self._context.painter.width(words, _LEAST_TITLE, Face.SKETCH) > box.w:
            yield Slab(box, theme.ON_INK, depth=3, shadow=5)
            yield Text(box.inset(10, 4), words, _LEAST_TITLE, theme.REFUSED, Face.SKETCH)
        else:
            side = PENS[self.ink].on_paper if self.ink else theme.LETTER_SIDE
            yield Lettering(box.inset(14, 0), words, 136, side=side, tilt=3)

    def _figure(self, seat: int, points: float, over: bool) -> Iterator[Widget]:
        column, ink = self._column(seat, points), self._table.inks[seat]
        level, wins = self._table.match.players[seat].computer, over and seat in self._winners
        size, x = self._layout.figure * (1 if wins else 0.84), column.middle[0]
        box = Box(x - size / 2, column.y - size * FEET, size, size)
        yield Portrait(box, level, ink, self._mood(seat, points, over))
        fonts, text = self._context.brush.type, str(int(points))
        if over:
            height = self._digits * (1.2 if wins else 1)
            at = box_at((x, column.y + 12 + height * 0.6), column.w, height)
            yield Picture(at, pictures.numeral, (fonts, text, ink, 3))
        else:
            # Digit by digit, so that the count needs only ten pictures in each ink.
            step, y = self._digits * 0.7, column.y + 12 + self._digits * 0.6
            for place, digit in enumerate(text):
                at = box_at((x + step * (place - (len(text) - 1) / 2), y), step, self._digits)
                yield Picture(at, pictures.numeral, (fonts, digit, ink))
        if wins:
            yield (hat := crown_on(box, level))
            if level and self.ink:
                yield from self._boast(remark_words(Remark(seat, level, Occasion.WINS)), hat.box)

    def _boast(self, words: str, hat: Box) -> Iterator[Widget]:
        left = hat.x + hat.w * 1.2
        width = min(
            bubble_width(self._context.painter, words), self._poster.x + self._poster.w - left
        )
        return bubble_parts(Box(left, hat.middle[1] - 64, width, 116), words, (-width, 0))

    def _mood(self, seat: int, points: float, over: bool) -> Mood:
        if over and seat in self._winners:
            return Mood.CHEERING
        if not over and (points < self._scores[seat] or seat in self._winners):
            return Mood.GAPING if points >= sorted(self._scores)[-2] > 0 else Mood.THINKING
        if self._scores[seat] == min(self._scores):
            return Mood.RUEFUL
        return Mood.GLOATING if self._places[seat] == 3 else self._table.mood(seat)

    def _name(self, seat: int, over: bool) -> Iterator[Widget]:
        room, name = self._rooms[seat], self._table.names[seat]
        place, width = place_name(self._places[seat]), self._context.painter.width
        floor, most = (room.middle[0], room.y + room.h), room.w * 1.12
        colour = PENS[self._table.inks[seat]].on_paper
        if self._layout.listed:
            plate = box_at(floor, most, 66)
            rank, words = plate.inset(4, 3).top(25, 0)
        else:
            before = width(place, 21)
            plate = box_at(floor, min(most, before + width(name, 26, Face.SKETCH) + 34), 46)
            rank, words = plate.inset(12, 3).left(before, 6)
        yield Plate(plate, colour, theme.ON_INK, radius=14, line=2)
        if over:
            yield Text(rank, place, 21, theme.ON_INK)
        size, face = (23, Face.BOLD) if self._layout.listed else (26, Face.SKETCH)
        yield Text(words if over else plate.inset(4), name, size, theme.ON_INK, face)

    def _prizes(self) -> Iterator[Widget]:
        listed = self._layout.listed
        seats = sorted(self._order, key=self._places.__getitem__) if listed else self._order
        for seat, cell in zip(seats, self._layout.awards, strict=True):
            award, ink = self._awards[seat], self._table.inks[seat]
            title, fact = award_words(award)
            if listed:
                medal, rest = cell.left(56, 6)
                above, below = rest.top(rest.h * 0.54, 0)
                yield Text(above, title, 24, theme.DARK, Face.SKETCH, LEFT)
                words = _("{name}: {fact}").format(name=self._table.names[seat], fact=fact)
                yield Text(below, words, 20, theme.PENCIL, align=LEFT)
            else:
                medal, rest = cell.top(84, 0)
                above, below = rest.top(38, 0)
                yield Text(above, title, 26, theme.DARK, Face.SKETCH)
                yield Text(below, fact, 20, theme.PENCIL, top=True)
            yield Picture(medal, pictures.rosette, (ink, award.feat))

    # What lies under the panels

    def draw(self, surface: pygame.Surface, share: float, rays: float) -> None:
        """Paint every pixel of the screen. `rays` is how far they have faded in, from 0 to 1."""
        area = self.pixels(self._poster)
        paint_surround(surface, area, self.ink if share >= 1 else None, self._context.screen.unit)
        surface.blit(self._lit if rays >= 1 else self._bare, area)
        if 0 < rays < 1:
            fading = self._lit.subsurface(self._lit.get_rect())
            fading.set_alpha(round(255 * rays))
            surface.blit(fading, area)
        for seat, points in enumerate(counted(self._scores, share)):
            whole, top = self._column(seat, self._scores[seat]), self._column(seat, points).y
            if points < self._scores[seat]:
                above_the_floor = self._poster._replace(h=whole.y + whole.h - self._poster.y)
                surface.set_clip(self.pixels(above_the_floor))
            picture, risen = self._columns[seat], self.pixels(whole._replace(y=top))
            surface.blit(picture, picture.get_rect(center=risen.center))
            surface.set_clip(None)

    def rehearsal(self) -> Steps[pygame.Surface]:
        """Make the pictures of the result, so that the end of the count is not held up."""
        nowhere = pygame.Surface((1, 1), depth=32)
        for panel in self.panels(1):
            for widget in panel.widgets:
                self._context.painter.paint(nowhere, Panel(panel.box, (widget,), panel.turn))
                yield
        return self._lit

    @cached_property
    def _bare(self) -> pygame.Surface:
        return bare_paper(self.pixels(self._poster).size)

    @cached_property
    def _lit(self) -> pygame.Surface:
        unit, poster, room = self._context.screen.unit, self._poster, self._rooms[self._winners[0]]
        bare = quarter_turned(self._bare, -self._whole.turn)
        x = room.middle[0] if self.ink else poster.middle[0]
        source = (x - poster.x) * unit, (room.y - self._layout.figure / 2 - poster.y) * unit
        lit = pictures.with_rays(bare, source, (room.y + room.h - poster.y) * unit, self.scraps())
        return quarter_turned(lit, self._whole.turn)

    @cached_property
    def _columns(self) -> list[pygame.Surface]:
        unit, turn = self._context.screen.unit, self._whole.turn
        sizes = (self._column(*each).pixels(unit).size for each in enumerate(self._scores))
        columns = zip(sizes, self._table.inks, strict=True)
        return [quarter_turned(pictures.column(size, ink, unit), turn) for size, ink in columns]
