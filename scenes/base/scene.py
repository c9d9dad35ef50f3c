"""What the manager expects of a scene. Each method that hears input may say where to go next."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from scenes.base.context import Context
from scenes.base.routes import Back, Route
from scenes.input.events import Command, Pinch, Pointer
from scenes.ui.controls import Controls
from scenes.ui.layout import Box
from scenes.ui.pages import CLOSE, PAGE, page
from scenes.ui.widgets import Action, Panel, Widget

if TYPE_CHECKING:
    from scenes.base.table import Table

_Route = TypeVar("_Route")


class Scene:
    takes_text = False
    unattended = False
    """It plays by itself, so a lack of input does not mean that nobody is watching."""
    demonstration = False
    """It is what a kiosk shows when nobody is there."""
    for_host = False
    """A kiosk closes it, and whatever is on top of it, once the host has walked away."""
    moves_focus = True
    """Whether directions and Confirm work its buttons. If not, `command` gets them."""
    table: "Table | None" = None
    """The game that it shows, if any."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls()

    @property
    def animating(self) -> bool:
        """Whether it needs drawing even though nothing was touched."""
        return False

    @property
    def working(self) -> bool:
        """Whether it needs `update` even though nothing moves. Otherwise it is left asleep."""
        return False

    def panels(self) -> list[Panel]:
        raise NotImplementedError

    def act(self, action: Action) -> Route | None:
        """One of its buttons fired, or a page that it opened came back with an answer."""
        return None

    def point(self, pointer: Pointer) -> Route | None:
        """A pointer that no button took."""
        return None

    def engaged(self) -> bool:
        """Whether a gesture is under way, so that a press on a button is an accident."""
        return False

    def command(self, command: Command) -> Route | None:
        """A key or gamepad button that no button took."""
        return None

    def pinch(self, pinch: Pinch) -> None:
        pass

    def scroll(self, notches: float) -> bool:
        """Whether it took a turn of the mouse wheel. If not, that becomes a pinch."""
        return False

    def type(self, text: str) -> None:
        pass

    def interrupt(self) -> None:
        """Drop any gesture in progress, without acting on it."""

    def leave(self) -> None:
        """It will not be shown again: stop whatever it started."""

    def update(self, dt: float) -> Route | None:
        return None

    def draw_under(self, surface: pygame.Surface) -> None:
        """Paint beneath the panels. Unless it is a page, that means every pixel."""

    def draw_over(self, surface: pygame.Surface) -> None:
        pass


class Page(Scene, Generic[_Route]):
    """A scene that opens on top of the one that asked for it, which stands still meanwhile."""

    closable = True

    def __init__(self, context: Context, route: _Route) -> None:
        super().__init__(context)
        self.route = route

    def card(
        self,
        title: str,
        height: float,
        fill: Callable[[Box], Iterable[Widget]],
        width: float = PAGE,
    ) -> list[Panel]:
        screen, facing = self.context.screen, self.context.facing
        return [page(screen, title, height, fill, facing, width, closable=self.closable)]

    def act(self, action: Action) -> Route | None:
        return Back() if action == CLOSE else None
