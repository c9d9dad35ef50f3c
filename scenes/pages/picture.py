"""Save picture: a preview of the result picture, and a button for each format."""

from collections.abc import Iterator
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path

import pygame

from game.match import Match
from game.picture.result_picture import Wording
from game.record import Record
from game.storage.pictures import picture_name
from scenes.base.context import Context
from scenes.base.routes import Back, Route, ToPicture
from scenes.base.scene import Page
from scenes.export import PNG, SVG, encode, result_picture_of, wording_of
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.printing import Pixels, printed
from scenes.render.surfaces import quarter_turned
from scenes.ui.layout import TOUCH, Box
from scenes.ui.pages import CLOSE
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Plate, Text, Widget, upright
from scenes.words import why

_FRAME = 10
_SHARPNESS = 2
"""The preview is drawn this much too large and scaled down, to keep its smallest words."""
_SHARP_ENOUGH = 1500
"""In pixels. A larger one keeps them as it is."""
_PATIENCE = 5.0
"""How many seconds a game that is quitting waits for a picture that was asked for.

Ctrl+C and SIGTERM cut the wait short.
"""


class PicturePage(Page[ToPicture]):
    """A heavy worker draws the pictures, and each is handed over as it arrives.

    A kiosk's guest, who cannot reach a file, gets the picture as large as the screen, to
    photograph. A PNG is kept for the host.
    """

    def __init__(self, context: Context, route: ToPicture) -> None:
        super().__init__(context, route)
        self._record, self._wording = route.match.record(), wording_of(route.match)
        self._name = picture_name(self._wording.names, route.match.scores)
        self._printer = context.workers.heavy()
        self._asked_for = (0, 0)
        self._previewing: Future[Pixels] | None = None
        self._saving: Future[None] | None = None
        self._preview: pygame.Surface | None = None
        self._outcome: Path | OSError | None = None
        self._is_saved = False
        """With no `_outcome`, the picture has gone to a browser's downloads or share sheet."""
        self._closing = False
        self._for_a_camera = not context.allowed.host_pages

    def panels(self) -> list[Panel]:
        if self._for_a_camera:
            return [self._whole_screen()]
        return self.card(_("Save picture"), 776, self._widgets)

    def _whole_screen(self) -> Panel:
        screen, facing = self.context.screen, self.context.facing
        whole = upright(screen.safe, facing)
        row = whole.inset(20, 8).bottom(TOUCH)[0]
        close, words = row.right(220)
        widgets = (
            Plate(whole, theme.TABLE, radius=0),
            Plate(whole.bottom(TOUCH, 8)[1], theme.TABLE, radius=0),
            Text(words, _("Take a photo to keep it."), 34, face=Face.SKETCH, align=LEFT),
            Button(close, CLOSE, _("Done"), look=Look.MAIN, shortcut=Command.BACK, default=True),
        )
        return Panel(screen.safe, widgets, facing)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        row, box = box.bottom(108, 8)
        words, easel = box.bottom(88, 8)
        yield Plate(easel)
        yield from self._report(words)
        png, svg = row.grid(2, 1)
        share, enlarge = _("To share"), _("To print at any size")
        yield Button(
            png, Action("save", PNG), _("Save as PNG"), share, look=Look.MAIN, default=True
        )
        yield Button(svg, Action("save", SVG), _("Save as SVG"), enlarge, look=Look.MAIN)

    def _easel(self) -> tuple[Box, Panel]:
        """Where the preview goes: on the last plate of the page."""
        (panel,) = self.panels()
        return [each.box for each in panel.widgets if isinstance(each, Plate)][-1], panel

    def _report(self, box: Box) -> Iterator[Text]:
        first, second = box.grid(1, 2, 0)
        if self._saving:
            yield Text(box, _("Saving…"), 28, theme.MUTED)
        elif isinstance(self._outcome, Path):
            file = self._outcome
            yield Text(first, _("Saved as {file}").format(file=file.name), 26, theme.MAIN)
            yield Text(second, self._place(file.parent, second), 23, theme.MUTED, Face.PLAIN)
        elif self._outcome:
            cause = _("The disk refused it: {cause}").format(cause=why(self._outcome))
            yield Text(first, _("The picture was not saved."), 26, theme.DANGER)
            yield Text(second, cause, 23, theme.MUTED, Face.PLAIN)
        elif self._is_saved:
            yield Text(box, _("Look in your downloads, or where you shared it."), 26, theme.MAIN)
        else:
            yield Text(box, _("Keep this sheet and its scores."), 26, theme.MUTED, Face.PLAIN)

    def _place(self, folder: Path, box: Box) -> str:
        """A long path gives up its start, which says the least."""
        folder = folder.absolute()
        ends = [Path("…", *folder.parts[start:]) for start in range(2, len(folder.parts))]
        texts = [_("Folder: {folder}").format(folder=each) for each in (folder, *ends)]
        width = partial(self.context.painter.width, size=16, face=Face.PLAIN)
        return next((text for text in texts if width(text) < box.w), texts[-1])

    def act(self, action: Action) -> Route | None:
        if action.name == "save" and not self._saving:
            job = partial(_encoded, self._record, self._wording, action.value)
            self._saving = self._printer.follow(job, partial(self._keep, action.value))
        elif action == CLOSE and self._saving and not self._for_a_camera:
            self._closing = True
            return None
        return super().act(action)

    def _keep(self, suffix: str, content: bytes) -> None:
        outlet = self.context.store.outlet
        try:
            self._outcome = outlet.hand_over("pictures", self._name, suffix, content)
            self._is_saved = True
        except OSError as error:
            self._outcome = error

    @property
    def working(self) -> bool:
        return bool(self._previewing or self._saving)

    def update(self, dt: float) -> Route | None:
        self.just_changed = False
        if self._previewing and self._previewing.done():
            self._preview, self._previewing = self._previewing.result().surface(), None
            self.just_changed = True
            if self._for_a_camera and not self._is_saved:
                self.act(Action("save", PNG))
        room = self._easel()[0].inset(_FRAME).pixels(self.context.screen.unit).size
        if room != self._asked_for and not self._previewing:
            self._asked_for = room
            self._previewing = self._printer.run(
                partial(_previewed, self._record, self._wording, room)
            )
        if self._saving and self._saving.done():
            self._saving.result()
            closing, self._closing = self._closing, False
            self._saving, self.just_changed = None, True
            # A failure stays on the screen, even for someone who was on their way out.
            if closing and not isinstance(self._outcome, OSError):
                return Back()
        return None

    def draw_over(self, surface: pygame.Surface) -> None:
        box, panel = self._easel()
        easel = panel.place(box).pixels(self.context.screen.unit)
        if self._preview:
            picture = quarter_turned(self._preview, panel.turn)
            if easel.contains(place := picture.get_rect(center=easel.center)):
                surface.blit(picture, place)

    def leave(self) -> None:
        try:
            if self._saving and not self._for_a_camera:
                wait([self._saving], _PATIENCE)
        finally:
            self._printer.stop()


def _previewed(record: Record, wording: Wording, room: tuple[int, int]) -> Pixels:
    picture = result_picture_of(Match.replay(record), wording)
    zoom = min(room[0] / picture.size[0], room[1] / picture.size[1])
    sharpness = _SHARPNESS if max(room) < _SHARP_ENOUGH else 1
    large = printed(picture, zoom * sharpness)
    return Pixels.of(pygame.transform.smoothscale_by(large, 1 / sharpness))


def _encoded(record: Record, wording: Wording, suffix: str) -> Iterator[bytes]:
    yield encode(result_picture_of(Match.replay(record), wording), suffix)
