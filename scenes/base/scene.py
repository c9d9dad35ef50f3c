"""What the manager expects of a scene."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from scenes.base.context import Context
from scenes.base.routes import Back, Route
from scenes.input.events import Command, Pinch, Pointer
from scenes.ui.controls import Controls
from scenes.ui.layout import Box
from scenes.ui.pages import CLOSE, PAGE, not_saving, page
from scenes.ui.widgets import Action, Panel, Widget

if TYPE_CHECKING:
    from scenes.base.table import Table

_Route = TypeVar("_Route")


class Scene:
    """One screen of the game. A subclass gives `panels`, and overrides the hooks that it needs.

    Only the scene on top of the stack gets input and `update`. A hook that returns a route asks the
    manager to go there, and None means to stay. Each frame paints `draw_under`, the panels and
    `draw_over`, in that order.
    """

    takes_text = False
    """True if letters are text for `type`, rather than commands."""
    takes_files = False
    """True if a dropped file goes to `take_file`, even at a kiosk, and is not opened as a game."""
    unattended = False
    """True if it plays by itself, so that a lack of input does not dim the screen."""
    demonstration = False
    """True for the game that a kiosk plays while nobody is there. All sound is off."""
    for_host = False
    """True if a kiosk closes it, and whatever is on top of it, once the host has walked away."""
    moves_focus = True
    """True if directions and Confirm work its buttons. If not, they go straight to `command`."""
    table: "Table | None" = None
    """The game that it shows, if any."""
    just_changed = False
    """For `update` to set: whether it has just changed what a scene that stands still shows."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls()

    @property
    def animating(self) -> bool:
        """Whether it needs drawing even though nothing was touched."""
        return self.just_changed

    @property
    def working(self) -> bool:
        """Whether it needs `update` even though nothing moves. An idle scene is not updated."""
        return False

    def panels(self) -> list[Panel]:
        """The widgets, back to front, built afresh from the scene's state.

        It is called for drawing and for input, often several times in a frame.
        """
        raise NotImplementedError

    def act(self, action: Action) -> Route | None:
        """Handle the action of one of its buttons, or the answer of a page that it opened."""
        return None

    def point(self, pointer: Pointer) -> Route | None:
        """Handle a press, move or lift that no button took. Its position is in pixels."""
        return None

    def engaged(self) -> bool:
        """Whether a gesture is under way, so that a press on a button is an accident."""
        return False

    def command(self, command: Command) -> Route | None:
        """Handle a key or a gamepad's button that fired none of the scene's buttons."""
        return None

    def pinch(self, pinch: Pinch) -> None:
        """Handle the mouse wheel, or a drag with the right or middle button.

        Two fingers come through `point`, and a scene's own `Hands` makes a pinch of them.
        """

    def scroll(self, notches: float) -> bool:
        """Handle the mouse wheel, and return True. On False, the turn goes to `pinch`.

        `notches` is positive away from the hand.
        """
        return False

    def type(self, text: str) -> None:
        """Handle text from a real keyboard. A scene that wants it sets `takes_text`."""

    def take_file(self, file: str) -> Route | None:
        """Handle a file dropped on the window. A scene that wants it sets `takes_files`."""
        return None

    def interrupt(self) -> None:
        """Drop any gesture in progress, without acting on it."""

    def leave(self) -> None:
        """Stop whatever the scene started. Called when it is closed for good."""

    def update(self, dt: float) -> Route | None:
        """Let `dt` seconds pass. Called after input, and while it is `animating` or `working`."""
        return None

    def draw_under(self, surface: pygame.Surface) -> None:
        """Paint beneath the panels. A scene that is not a page must cover every pixel here."""

    def draw_over(self, surface: pygame.Surface) -> None:
        """Paint on top of the panels."""

    def not_saving(self, within: Box | None = None, turn: int = 0) -> list[Panel]:
        """The warning, while saving fails, in a corner of the screen or of `within`."""
        context = self.context
        within = within or context.screen.safe
        return [not_saving(context.painter, within, turn)] if context.store.failing else []


class Page(Scene, Generic[_Route]):
    """A scene that opens on top of the one that asked for it, which stands still meanwhile.

    `route` is the route that opened it, and holds its arguments.
    """

    closable = True
    """Whether its card has a close button, which Back also fires."""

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
        """The page as one titled card, facing the player in turn. `fill` lays out its body.

        `height` is the body's and `width` the card's, in layout units.
        """
        screen, facing = self.context.screen, self.context.facing
        return [page(screen, title, height, fill, facing, width, closable=self.closable)]

    def act(self, action: Action) -> Route | None:
        """Go back on the close button. A subclass passes on the actions that it does not know."""
        return Back() if action == CLOSE else None
