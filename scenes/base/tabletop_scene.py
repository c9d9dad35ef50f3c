"""A screen with no sheet: its widgets lie straight on the table."""

from collections.abc import Iterable

import pygame

from scenes.base.scene import Scene
from scenes.render.tabletop import paint_table
from scenes.ui.widgets import Panel, Widget


class TabletopScene(Scene):
    """A subclass gives `widgets`, whose boxes are the screen's, or else its own `panels`."""

    def widgets(self) -> Iterable[Widget]:
        raise NotImplementedError

    def panels(self) -> list[Panel]:
        return [Panel(self.context.screen.whole, tuple(self.widgets())), *self.not_saving()]

    def draw_under(self, surface: pygame.Surface) -> None:
        paint_table(surface)
