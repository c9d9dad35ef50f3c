"""The real window, and the loop that feeds an `App` from it."""

import gc
import os
import time

import pygame

import assets
from scenes.input.reader import PUT_AWAY
from scenes.language import _
from scenes.shell.app import LONGEST_FRAME, SEARCH_SECONDS, App
from scenes.shell.input_method import InputMethod
from scenes.shell.memory import MemoryReleaser, share_one_heap
from scenes.shell.screen_saver import ScreenSaver
from scenes.shell.stopping import StopSignals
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
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Windows would not list an input method's candidates.
    "SDL_IME_SHOW_UI": "1",
    # The game has a keyboard of its own on the screen.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
}
_HEADLESS = ("offscreen", "dummy")
_FRAMES_PER_SECOND = 60
_RESTING_FRAMES_PER_SECOND, _REST_SECONDS = 30, 2.0
"""After that long without input or a new picture, it polls less often. That pays for the music."""
_SLEPT = 3.0
"""A gap of this many seconds between two frames means that the machine was asleep."""
_LAST_FRAME, _CLOSING = 0.3, 0.9
"""Seconds after Ctrl+C or SIGTERM for the frame that is under way, and then for closing the app."""


class NoDisplayError(Exception):
    """There is no screen to open a window on. Its text is one line for the user."""


class Display:
    """Shows an `App` in a window: `open` it, and then `run`. Making one raises `NoDisplayError`.

    A host with a loop of its own calls `frame` from that, and `settle_in` after the first.
    `signals` is for a caller that was already listening, or needs to know which signal came.
    """

    def __init__(self, signals: StopSignals | None = None) -> None:
        share_one_heap()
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
        self._monitor = 1
        self._rested = 0.0
        self._memory = MemoryReleaser()
        self._signals = signals or StopSignals()
        self._screen_saver = ScreenSaver()
        self._input_method = InputMethod()

    def open(self, app: App, size: tuple[int, int] | None) -> None:
        """Open the window, `size` large or else most of the desktop, unless it is to fill that.

        From here on, Ctrl+C and SIGTERM stop the app.
        """
        app.context.deadline.seconds = SEARCH_SECONDS
        self._monitor = _monitor_for(app)
        desktop = pygame.display.get_desktop_sizes()[self._monitor - 1]
        self._windowed_size = size or _most_of(desktop)
        self._fullscreen = app.context.preferences.fills_screen
        several = app.context.input.monitors.count > 1
        self._signals.listen(app.stop)
        self.window = pygame.Window(
            "Hardscrabble",
            desktop if self._fullscreen else self._windowed_size,
            _middle_of(self._monitor) if several else pygame.WINDOWPOS_UNDEFINED,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._fullscreen,
        )
        self.window.minimum_size = (min(SMALLEST_WINDOW),) * 2
        self._measure(app)

    def run(self, app: App) -> None:
        """Make frames until the app ends or a frame raises, and then close it."""
        try:
            with self._signals.within(_LAST_FRAME):
                self._loop(app)
        finally:
            self.close(app)

    def close(self, app: App) -> None:
        """Close the app and then the window. `run` does this itself."""
        with self._signals.within(_CLOSING):
            app.close()
        self._screen_saver.block(False)
        pygame.quit()

    def _loop(self, app: App) -> None:
        self.frame(app, 0)
        self.settle_in(app)
        clock, before = pygame.time.Clock(), time.time()
        while app.running:
            resting = self._rested > _REST_SECONDS
            dt = clock.tick(_RESTING_FRAMES_PER_SECOND if resting else _FRAMES_PER_SECOND) / 1000
            # The wall clock, because the monotonic one stands still through a sleep.
            now = time.time()
            self.frame(app, min(dt, LONGEST_FRAME), slept=max(dt, now - before) > _SLEPT)
            before = now

    def settle_in(self, app: App) -> None:
        """Do the start-up work that the first frame does not need, and should not wait for."""
        icon = pygame.image.load(assets.path("icons", "hardscrabble.png"))
        self.window.set_icon(pygame.transform.smoothscale(icon, (128, 128)))
        app.context.brush.worker = app.context.workers.light()
        app.context.stakes_worker = app.context.workers.heavy()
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
            self._rested += dt
            return
        with app.guarded():
            if events:
                self._measure(app)
            app.step(events, 0 if slept else dt)
            self._input_method.follow(app, events)
            if _monitor_for(app) != self._monitor:
                self._move(app)
            if app.context.preferences.fills_screen != self._fullscreen:
                self._switch()
            if app.context.locked or self._locked:
                self._hold_the_screen(app, events)
                self._screen_saver.tick(dt)
            if events or app.needs_drawing:
                self._rested = 0
            if app.needs_drawing and app.redraw(self.window.get_surface()):
                self.window.flip()
            self._memory.follow(app.manager.stack[0])

    def _hold_the_screen(self, app: App, events: list[pygame.Event]) -> None:
        """Keep a kiosk in front, awake, and in sole charge of the keyboard."""
        locked = app.context.locked
        if locked != self._locked:
            self._locked = self.window.grab_keyboard = locked
            self._screen_saver.block(locked)
            pygame.mouse.set_visible(not locked)
        if locked and any(event.type in PUT_AWAY for event in events):
            # Cmd+H on macOS hides a window without minimising it, which `restore` does not undo.
            self.window.show()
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

    def _move(self, app: App) -> None:
        self._monitor = _monitor_for(app)
        desktop = pygame.display.get_desktop_sizes()[self._monitor - 1]
        # SDL does not move a window that fills a screen. `frame` makes it fill the new one.
        if self._fullscreen:
            self._switch()
        if self.window.size[0] > desktop[0] or self.window.size[1] > desktop[1]:
            self.window.size = _most_of(desktop)
        self.window.position = _middle_of(self._monitor)

    def _switch(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._windowed_size = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed_size


def _monitor_for(app: App) -> int:
    return app.context.input.monitors.choose(app.context.settings.display)


def _middle_of(monitor: int) -> tuple[int, int]:
    """The position that SDL's macro `SDL_WINDOWPOS_CENTERED_DISPLAY` gives."""
    position = pygame.WINDOWPOS_CENTERED | monitor - 1
    return position, position


def _most_of(desktop: tuple[int, int]) -> tuple[int, int]:
    least = SMALLEST_WINDOW if desktop[0] >= desktop[1] else SMALLEST_WINDOW[::-1]
    return max(least[0], desktop[0] * 4 // 5), max(least[1], desktop[1] * 4 // 5)


def _is_a_real_mouse_move(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEMOTION and any(event.rel) and not event.touch
