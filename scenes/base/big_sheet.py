"""The big sheet on which a night is shown, and the row of buttons under it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import pygame

from game.players import Ink
from scenes.base.context import Context
from scenes.base.scene import Scene
from scenes.render.backing import paint_surround
from scenes.render.paper import bare_paper
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import Button, Panel, Widget

Slide = Callable[[Box], Iterable[Widget]]
"""Lays out one page of the sheet in the room that it is given."""

NOWHERE = Box(0, 0, 0, 0)
"""The box of a button that `SheetScene` has yet to place."""
_MARGIN, _BAR, _PAD = 32, 112, 26
_ONE_ROW = 1200
"""A narrower screen gives the main button a row of its own."""
_kept_paper = lru_cache(maxsize=1)(bare_paper)


class SheetScene(Scene):
    """Shows the slide whose number is `page`. A subclass gives `slides` and `buttons`."""

    backing: Ink | None = None
    """The ink of the leaf under the sheet."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.facing = self.page = 0
        self._built: tuple[object, Panel] | None = None

    def slides(self) -> list[Slide]:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        """The last is the main one, and gets the most room."""
        raise NotImplementedError

    def state(self) -> object:
        """All else that the slide depends on. It is laid out again when this changes."""
        return None

    @property
    def sheet(self) -> Box:
        """Where the paper lies."""
        return self._bar_and_sheet()[1]

    @property
    def room(self) -> Box:
        """The part of the paper that a slide fills."""
        return self.sheet.inset(_PAD + 8, _PAD)

    def _bar_and_sheet(self) -> tuple[Box, Box]:
        room = self.context.screen.safe.inset(_MARGIN, _MARGIN - 6)
        rows = 1 if room.w >= _ONE_ROW or len(self.buttons()) < 3 else 2
        return room.bottom(rows * (_BAR + GAP) - GAP, _MARGIN)

    def panels(self) -> list[Panel]:
        whole = self.context.screen.whole
        made_for = self.context.painter, self.room, self.page, self.state()
        if not self._built or self._built[0] != made_for:
            slides = self.slides()
            slide = slides[self.page % len(slides)]
            self._built = made_for, Panel(whole, tuple(slide(self.room)))
        return [self._built[1], Panel(whole, tuple(self._bar())), *self.not_saving()]

    def _bar(self) -> Iterator[Button]:
        bar, (*small, main) = self._bar_and_sheet()[0], self.buttons()
        if not small:
            place = bar
        elif bar.h > _BAR:
            place, bar = bar.top(_BAR)
        else:
            side = Box.left if self.context.settings.left_handed else Box.right
            place, bar = side(bar, max(bar.w * 0.3, bar.w - 300 * len(small)))
        for button, cell in zip(small, bar.grid(max(1, len(small)), 1), strict=False):
            yield replace(button, box=cell)
        yield replace(main, box=place)

    def draw_under(self, surface: pygame.Surface) -> None:
        unit = self.context.screen.unit
        area = self.sheet.pixels(unit)
        paint_surround(surface, area, self.backing, unit)
        surface.blit(self.paper(area.size), area)

    def paper(self, size: tuple[int, int]) -> pygame.Surface:
        """The sheet's picture at a size in pixels, which must be kept from frame to frame."""
        return _kept_paper(size)
