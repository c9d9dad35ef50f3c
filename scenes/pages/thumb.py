"""The master thumb: a player lays a thumb on the screen, and slides two handles up to it."""

from collections.abc import Hashable, Iterator

from game.picture.inks import PENCIL
from game.settings import THUMB_WIDTHS
from game.vectors import clamp
from scenes.base.context import Context
from scenes.base.routes import Back, Route, ToThumb
from scenes.base.scene import Page
from scenes.input.events import Phase, Pointer
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon
from scenes.ui.layout import Box, box_at
from scenes.ui.pages import stepper
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Panel, Plate, Text, Widget, turned

_HANDLE = 100
_BED = 330
_THUMB_FILL = "#EADFC8"


class ThumbPage(Page[ToThumb]):
    """Measures a thumb's width in pixels, for the settings.

    Each handle moves alone, so the thumb can stay where it lies. The thumb's own touch is ignored.
    """

    def __init__(self, context: Context, route: ToThumb) -> None:
        super().__init__(context, route)
        half = (context.settings.thumb or round(130 * context.screen.unit)) / 2
        self._edges = [-half, half]
        """Pixels from the middle of the page to the inner edge of each handle."""
        self._held: dict[Hashable, tuple[int, float]] = {}
        """For each pointer on a handle: its index in `_edges`, and its offset from the pointer."""

    @property
    def _width(self) -> int:
        return round(clamp(self._edges[1] - self._edges[0], THUMB_WIDTHS[0], THUMB_WIDTHS[-1]))

    def panels(self) -> list[Panel]:
        return self.card(_("Master thumb"), 680, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        words, box = box.top(96)
        text = _("Lay your thumb flat between the handles, and slide them until they touch it.")
        yield Text(words, text, 29, face=Face.PLAIN, align=LEFT, top=True)
        bed, box = box.top(_BED, 20)
        yield Plate(bed, theme.WHITE, theme.RULE, line=2)
        left, right = (bed.middle[0] + edge / self.context.screen.unit for edge in self._edges)
        thumb = Box(left, bed.y + 70, right - left, _BED - 70)
        yield Plate(thumb, _THUMB_FILL, radius=min(60, thumb.w / 2))
        for x, arrow in (left - _HANDLE / 2, "next"), (right + _HANDLE / 2, "back"):
            handle = box_at((x, bed.middle[1]), _HANDLE, _BED - 40)
            yield Plate(handle, theme.MAIN, PENCIL, radius=12, line=3)
            yield Art(handle.centred(56, 56), icon(arrow, theme.DARK))
        fine, buttons = box.grid(1, 2)
        width, measured = self._width, bool(self.context.settings.thumb)
        text = _("{count} pixels wide").format(count=width)
        yield from stepper(fine.centred(520, fine.h), "width", THUMB_WIDTHS[::2], width, text)
        forget, keep = buttons.grid(2, 1)
        yield Button(forget, Action("keep"), _("Forget it"), enabled=measured)
        yield Button(
            keep, Action("keep", width), _("Use this thumb"), look=Look.MAIN, size=32, default=True
        )

    def point(self, pointer: Pointer) -> Route | None:
        panel, screen = self.panels()[0], self.context.screen
        middle, unit = screen.pixel(panel.box.middle), screen.unit
        x, _y = turned((pointer.at[0] - middle[0], pointer.at[1] - middle[1]), -panel.turn)
        if pointer.phase is Phase.PRESS:
            plates = (each for each in panel.widgets if isinstance(each, Plate))
            handles = (each for each in plates if each.fill == theme.MAIN)
            for side, handle in enumerate(handles):
                if panel.place(handle.box).holds(screen.units(pointer.at)):
                    self._held[pointer.id] = side, self._edges[side] - x
        elif pointer.phase is Phase.LIFT:
            self._held.pop(pointer.id, None)
        elif pointer.id in self._held:
            side, grip = self._held[pointer.id]
            sign, other = 2 * side - 1, self._edges[1 - side]
            width = clamp((x + grip - other) * sign, THUMB_WIDTHS[0], THUMB_WIDTHS[-1])
            self._edges[side] = clamp(other + sign * width, -_BED * unit, _BED * unit)
        return None

    def interrupt(self) -> None:
        self._held.clear()

    def act(self, action: Action) -> Route | None:
        match action:
            case Action("width", width):
                self._edges = [-width / 2, width / 2]
            case Action("keep", width):
                self.context.change(thumb=width)
                return Back(Action("measured"))
        return super().act(action)
