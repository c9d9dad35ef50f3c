"""Settings. Each change takes effect and is saved at once."""

from collections.abc import Iterator

from game.settings import MARGINS, VOLUMES
from scenes.base.routes import Route, ToMenu, ToNewPin, ToSettings, ToThumb
from scenes.base.scene import Page
from scenes.language import _
from scenes.sound import Sound
from scenes.ui.layout import GAP, Box
from scenes.ui.pages import stepper
from scenes.ui.widgets import Action, Button, Panel, Widget

_ROW = 114


class SettingsPage(Page[ToSettings]):
    """A switch or a stepper for each setting, and the ways to the master thumb and kiosk mode."""

    def _switches(self) -> dict[str, tuple[str, bool]]:
        settings = self.context.settings
        return {
            "muted": (_("Mute"), settings.muted),
            "fullscreen": (_("Full screen"), self.context.preferences.fills_screen),
            "reduced_motion": (_("Reduced motion"), settings.reduced_motion),
            "larger_text": (_("Larger text"), settings.larger_text),
            "left_handed": (_("Left-handed"), settings.left_handed),
            "real_die": (_("Roll a real die"), settings.real_die),
            "tags": (_("Show the stakes"), settings.tags),
        }

    def panels(self) -> list[Panel]:
        several = self.context.input.monitors.count > 1
        return self.card(_("Settings"), 580 + _ROW * (1 + several), self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        settings, allowed = self.context.settings, self.context.allowed
        row, box = box.bottom(124)
        thumb, kiosk = row.grid(2, 1)
        if (monitors := self.context.input.monitors).count > 1:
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
        for cell, (name, (label, on)) in zip(cells, self._switches().items(), strict=True):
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
            case Action("kiosk"):
                # An older PIN may be forgotten, and would lock the host out.
                return ToNewPin()
            case Action("pin set"):
                self.context.lock()
                return ToMenu()
        return super().act(action)
