"""Settings. Each change takes effect and is saved at once."""

from collections.abc import Iterator

from game.settings import MARGINS, VOLUMES
from game.storage.document import RecordError, read_bytes
from scenes.base.context import Context
from scenes.base.routes import Ask, Route, ToMenu, ToNewPin, ToSettings, ToThumb
from scenes.base.scene import Page
from scenes.language import _
from scenes.sound import Sound
from scenes.ui.layout import GAP, Box
from scenes.ui.pages import stepper
from scenes.ui.widgets import Action, Button, Panel, Widget
from scenes.words import why_alone

_ROW = 114


class SettingsPage(Page[ToSettings]):
    """A switch or a stepper for each setting, and the ways to the master thumb and kiosk mode.

    In a browser, the progress can be downloaded and opened here, and there is no kiosk mode.
    """

    def __init__(self, context: Context, route: ToSettings) -> None:
        super().__init__(context, route)
        self.takes_files = context.allowed.share

    def _switches(self) -> dict[str, tuple[str, bool]]:
        settings = self.context.settings
        switches = {
            "muted": (_("Mute"), settings.muted),
            "fullscreen": (_("Full screen"), self.context.preferences.fills_screen),
            "reduced_motion": (_("Reduced motion"), settings.reduced_motion),
            "larger_text": (_("Larger text"), settings.larger_text),
            "left_handed": (_("Left-handed"), settings.left_handed),
            "real_die": (_("Roll a real die"), settings.real_die),
            "tags": (_("Show the stakes"), settings.tags),
        }
        # A kiosk shows what it has fixed. An iPhone's browser has no full screen to offer.
        if self.context.allowed.share and not self.context.allowed.windowed:
            del switches["fullscreen"]
        return switches

    def panels(self) -> list[Panel]:
        more = self.context.input.monitors.count > 1 or self.context.allowed.share
        return self.card(_("Settings"), 580 + _ROW * (1 + more), self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        settings, allowed = self.context.settings, self.context.allowed
        last, box = box.bottom(124)
        thumb, kiosk = last.grid(2, 1)
        if allowed.share:
            thumb, box = box.bottom(_ROW - GAP)
        elif (monitors := self.context.input.monitors).count > 1:
            row, box = box.bottom(_ROW - GAP)
            number, count = monitors.choose(settings.display), monitors.count
            words = _("Monitor {number} of {count}").format(number=number, count=count)
            yield from stepper(row, "display", range(1, count + 1), number, words)
        volume, music, margin, *cells = box.grid(2, 5)
        words = _("Volume: {share}%").format(share=settings.volume)
        yield from stepper(volume, "volume", VOLUMES, settings.volume, words)
        words = _("Music: {share}%").format(share=settings.music)
        yield from stepper(music, "music", VOLUMES, settings.music, words)
        words = _("TV margin: {share}%").format(share=settings.margin)
        yield from stepper(margin, "margin", MARGINS, settings.margin, words)
        for cell, (name, (label, on)) in zip(cells, self._switches().items(), strict=False):
            yield Button(
                cell,
                Action("switch", name),
                label,
                switch=on,
                default=name == "muted",
                enabled=name != "fullscreen" or allowed.windowed,
            )
        about = _("Measure a real thumb, to play at life size")
        if settings.thumb:
            about = _("Measured. Tap to measure again")
        yield Button(thumb, Action("thumb"), _("Master thumb"), about)
        if allowed.share:
            yield from _progress_buttons(last)
            return
        about = _("Lock the screen for a game night")
        yield Button(kiosk, Action("kiosk"), _("Kiosk mode"), about, enabled=allowed.start_kiosk)

    def act(self, action: Action) -> Route | None:
        match action:
            case Action("switch", name):
                self.context.change(**{name: not self._switches()[name][1]})
            case Action("volume", volume):
                self.context.change(volume=volume, muted=False)
                self.context.play(Sound.POINT)
            case Action("music", music):
                self.context.change(music=music, muted=False)
            case Action("margin", margin):
                self.context.change(margin=margin)
            case Action("display", number):
                self.context.input.monitors.asked_for = None
                self.context.change(display=number)
            case Action("thumb"):
                return ToThumb()
            case Action("download progress"):
                content = self.context.progress.text().encode()
                self.context.store.outlet.hand_over("shared", "progress", ".json", content)
            case Action("open progress"):
                self.context.store.outlet.ask_for_file()
            case Action("kiosk"):
                # An older PIN may be forgotten, and would lock the host out.
                return ToNewPin()
            case Action("pin set"):
                self.context.lock()
                return ToMenu()
        return super().act(action)

    def take_file(self, file: str) -> Route | None:
        try:
            self.context.progress.take_in(read_bytes(file))
        except RecordError as error:
            return Ask(_("That file is not saved progress"), why_alone(error), _("OK"))
        text = _("It is added to the progress that was here. Nothing was taken away.")
        return Ask(_("Progress opened"), text, _("OK"))


def _progress_buttons(row: Box) -> Iterator[Button]:
    download, upload = row.grid(2, 1)
    about = _("Solo and puzzles, as a file to keep")
    yield Button(download, Action("download progress"), _("Download progress"), about)
    about = _("From a download or another device")
    yield Button(upload, Action("open progress"), _("Open progress"), about)
