"""The real window, and the loop that feeds an `App` from it."""

import gc
import os
import signal
import time

import pygame

import assets
from scenes.language import _
from scenes.shell.app import App
from scenes.shell.memory import MemoryReleaser, share_one_heap
from scenes.ui.layout import SMALLEST_WINDOW

_HINTS = {
    # Each touch would otherwise arrive a second time, as a click.
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_MOUSE_AUTO_CAPTURE": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    # SDL would report SIGTERM as a closing of the window, which a kiosk refuses.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}
_HEADLESS = ("offscreen", "dummy")
_PUSHED_AWAY = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
_FRAMES_PER_SECOND = 60
_SLEPT = 3.0
"""A gap of this many seconds between two frames means that the machine was asleep."""


class NoDisplayError(Exception):
    """There is no screen to open a window on. Its text is one line for the user."""


class Display:
    """Shows an `App` in a window: `open` it, and then `run`. Making one raises `NoDisplayError`.

    A host with a loop of its own calls `frame` from that, and `settle_in` after the first.
    """

    def __init__(self) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
        except pygame.error:
            driver = None
        # SDL falls back on a driver that shows nothing, which only a test asks for.
        if driver is None or (driver in _HEADLESS and not os.environ.get("SDL_VIDEODRIVER")):
            raise NoDisplayError(_("There is no display to open a window on."))
        if driver == "x11":
            # SDL would remake the window for each renderer that it tries, and lose early input.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._fullscreen = self._locked = False
        self._windowed_size = SMALLEST_WINDOW
        self._memory = MemoryReleaser()

    def open(self, app: App, size: tuple[int, int] | None) -> None:
        """Open the window, `size` large or else most of the desktop, unless it is to fill that."""
        desktop = pygame.display.get_desktop_sizes()[0]
        least = SMALLEST_WINDOW if desktop[0] >= desktop[1] else SMALLEST_WINDOW[::-1]
        roomy = max(least[0], desktop[0] * 4 // 5), max(least[1], desktop[1] * 4 // 5)
        self._windowed_size = size or roomy
        self._fullscreen = app.context.preferences.fills_screen
        signal.signal(signal.SIGTERM, lambda *_: app.stop())
        self.window = pygame.Window(
            "Hardscrabble",
            desktop if self._fullscreen else self._windowed_size,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._fullscreen,
        )
        self.window.minimum_size = (min(SMALLEST_WINDOW),) * 2
        self._measure(app)

    def run(self, app: App) -> None:
        """Make frames until the app ends, and then close it."""
        self.frame(app, 0)
        self.settle_in(app)
        clock, before = pygame.time.Clock(), time.time()
        while app.running:
            dt = clock.tick(_FRAMES_PER_SECOND) / 1000
            # The wall clock, because the monotonic one stands still through a sleep.
            now = time.time()
            self.frame(app, min(dt, 0.25), slept=max(dt, now - before) > _SLEPT)
            before = now
        app.close()
        pygame.quit()

    def settle_in(self, app: App) -> None:
        """Do the start-up work that the first frame does not need, and should not wait for."""
        icon = pygame.image.load(assets.path("icons", "hardscrabble.png"))
        self.window.set_icon(pygame.transform.smoothscale(icon, (128, 128)))
        share_one_heap()
        app.start_devices()
        # What exists by now stays. A collection that walked it all would drop a frame.
        gc.freeze()
        gc.enable()

    def frame(self, app: App, dt: float, *, slept: bool = False) -> None:
        """One whole frame: read the events, let `dt` seconds pass, and draw if anything changed.

        `slept` says that the machine was asleep since the last one. Timers then get no time.
        """
        events = pygame.event.get()
        if slept:
            events.insert(0, pygame.Event(pygame.APP_DIDENTERFOREGROUND))
        if not events and app.rests(dt):
            return
        with app.guarded():
            if events:
                self._measure(app)
            app.step(events, 0 if slept else dt)
            if app.context.preferences.fills_screen != self._fullscreen:
                self._switch()
            if app.context.locked or self._locked:
                self._hold_the_screen(app, events)
            if app.needs_drawing:
                app.draw(self.window.get_surface())
                self.window.flip()
            self._memory.follow(app.manager.stack[0])

    def _hold_the_screen(self, app: App, events: list[pygame.Event]) -> None:
        """Keep a kiosk in front, awake, and in sole charge of the keyboard."""
        locked = app.context.locked
        if locked != self._locked:
            self._locked = self.window.grab_keyboard = locked
            if locked:
                pygame.display.set_allow_screensaver(False)
            pygame.mouse.set_visible(not locked)
        if locked and any(event.type in _PUSHED_AWAY for event in events):
            self.window.restore()
            self.window.set_fullscreen(desktop=True)
            self.window.focus()
        moved = any(_is_a_real_mouse_move(event) for event in events)
        touched = any(event.type == pygame.FINGERDOWN for event in events)
        if locked and (moved or touched):
            pygame.mouse.set_visible(not touched)

    def _measure(self, app: App) -> None:
        surface = self.window.get_surface()
        app.resize(surface.size, surface.width / self.window.size[0])

    def _switch(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._windowed_size = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed_size


def _is_a_real_mouse_move(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEMOTION and any(event.rel) and not event.touch
