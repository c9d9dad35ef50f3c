"""Moving and zooming the sheet, by fingers, keys or a button."""

from game.options import THUMB
from game.players import side_in_turn
from game.vectors import Vector
from scenes.base.context import Context
from scenes.base.routes import Route
from scenes.base.scene import Scene
from scenes.base.table import Table
from scenes.input.events import Command, Phase, Pinch, Pointer
from scenes.input.hands import Hands, Pen
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, turn_of

_SLOP = 16
_COSY_THUMB = 170
"""In layout units: the thumb that zooming in by a tap or a button gives."""
_ZOOM_STEP = 1.2
_PAN_SPEED = 1100


class CameraScene(Scene):
    """Keeps a table's camera in its frame. It takes the pinches, and hands `pen` the rest."""

    table: Table

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context)
        self.table, self.match, self.view = table, table.match, table.view
        self._hands = Hands(_SLOP * context.screen.unit)
        self._zoomed_before_pinch: bool | None = None
        self._frame_sheet()
        table.redraw()

    # For each scene to fill in

    @property
    def seat(self) -> int | None:
        """The seat that is shown to be in turn, by the colour round the sheet. None for nobody."""
        return self.match.seat

    def pen(self, pen: Pen) -> Route | None:
        """Called as the one contact that draws, taps or flicks goes down, moves and lifts."""
        return None

    @property
    def pen_is_down(self) -> bool:
        """Whether the keys or a gamepad have begun a line, which Back would give up."""
        return False

    def interest(self) -> Vector:
        """The point of the sheet to zoom in on."""
        camera = self.view.camera
        return camera.to_sheet(camera.rect.center)

    # Input

    @property
    def pinching(self) -> bool:
        """Whether two fingers have moved the sheet, and it has yet to come to rest."""
        return self._zoomed_before_pinch is not None

    @property
    def offers_fit(self) -> bool:
        """Whether the zoom button says Fit. It does not change until a pinch has come to rest."""
        before = self._zoomed_before_pinch
        return self.view.destination.zoomed if before is None else before

    def zoom_button(self, box: Box) -> Button:
        if self.offers_fit:
            label, icon = _("Fit"), "fit"
        else:
            label, icon = _("Life size") if self._life_size() else _("Zoom"), "zoom"
        return Button(box, Action("fit"), label, icon=icon, size=22, shortcut=Command.FIT)

    def act(self, action: Action) -> Route | None:
        if action.name == "fit" and self.view.destination.zoomed:
            self.fit()
        elif action.name == "fit":
            self.zoom_in(self.interest(), self.view.camera.rect.center, self._life_size())
        return None

    def command(self, command: Command) -> Route | None:
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            camera = self.view.destination
            at = camera.to_screen(self.interest())
            factor = _ZOOM_STEP if command is Command.ZOOM_IN else 1 / _ZOOM_STEP
            self.view.move(camera.pinched(at, at, factor), glide=self.context.lively)
        return None

    def point(self, pointer: Pointer) -> Route | None:
        if pointer.phase is Phase.PRESS:
            # The window may have changed since the last frame.
            self._frame_sheet()
        over_sheet = self.table.frame.window.holds(self.context.screen.units(pointer.at))
        if pointer.phase is Phase.PRESS and not over_sheet:
            return None
        route = None
        for gesture in self._hands.feed(pointer):
            if isinstance(gesture, Pinch):
                self._zoomed_before_pinch = self.offers_fit
                self.pinch(gesture)
            else:
                route = self.pen(gesture) or route
        return route

    def engaged(self) -> bool:
        return self._hands.engaged(self.context.input.time)

    def pinch(self, pinch: Pinch) -> None:
        self.table.skip()
        self.view.move(self.view.camera.pinched(pinch.before, pinch.after, pinch.factor))

    def interrupt(self) -> None:
        self._hands = Hands(_SLOP * self.context.screen.unit)

    # The camera

    def fit(self) -> None:
        """Bring the whole sheet into view."""
        self.view.move(self.view.camera.fitted(), glide=self.context.lively)

    def zoom_in(self, point: Vector, pixel: Vector, scale: float | None = None) -> None:
        """Bring a point of the sheet to a pixel, at `scale` pixels a unit or a size to draw on."""
        camera = self.view.camera
        cosy = max(_COSY_THUMB * self.context.screen.unit / THUMB, camera.fit_scale * 1.6)
        self.view.move(camera.looking(scale or cosy, point, pixel), glide=self.context.lively)

    def show_whole_sheet(self) -> None:
        """Each player starts with it all in view, unless the table chose to play at life size."""
        if self.view.destination.scale != self._life_size():
            self.fit()

    def _life_size(self) -> float | None:
        """The master thumb's scale, where that is measured and differs from the fitted one."""
        thumb = self.context.settings.thumb
        differs = thumb and abs(thumb / THUMB / self.view.camera.fit_scale - 1) > 0.02
        return thumb / THUMB if thumb and differs else None

    def _frame_sheet(self) -> None:
        context = self.context
        context.facing = 0
        if self.table.strips:
            context.facing = turn_of(side_in_turn(self.match.players, self.seat))
        self.view.reframe(self.table.frame.camera(context.screen, self.match.options.sheet))

    # Time

    @property
    def animating(self) -> bool:
        moving = bool(self.table.effects) or self.table.ink_is_due or self.view.busy
        return moving or self.pinching or any(self.context.input.pan)

    def update(self, dt: float) -> Route | None:
        self._frame_sheet()
        if any(pan := self.context.input.pan):
            step = _PAN_SPEED * self.context.screen.unit * dt
            self.pinch(Pinch((pan[0] * step, pan[1] * step), (0, 0)))
        if not (self.view.moving or self.engaged()):
            self._zoomed_before_pinch = None
        self.view.update(dt)
        self.table.effects.update(dt)
        return None
