"""Keeping the screen saver off, for as long as a kiosk needs that."""

import os
from contextlib import suppress
from typing import Any

import pygame

_XLIB = "libX11.so.6"
"""SDL has loaded it already. PyInstaller would bundle a name that stood in the call itself."""
_RESET_SECONDS = 0.5


class ScreenSaver:
    """Blocks and frees the screen saver. SDL must have been started with it allowed.

    On X11, SDL can block it but never free it again: libXss 1.2.3 sends "resume" in a form that the
    server reads as "suspend". So there the idle time is reset instead, as `xset s reset` does.
    """

    def __init__(self) -> None:
        self._blocked = False
        self._xlib: Any = None
        self._connection: object = None
        self._since_reset = 0.0

    def block(self, blocked: bool) -> None:
        """While it is blocked, call `tick` in every frame."""
        if blocked == self._blocked:
            return
        self._blocked = blocked
        if self._connection:
            self._xlib.XCloseDisplay(self._connection)
            self._connection = None
        elif not (blocked and self._connect()):
            pygame.display.set_allow_screensaver(not blocked)

    def tick(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        self._since_reset += dt
        if self._connection and self._since_reset >= _RESET_SECONDS:
            self._since_reset = 0
            self._xlib.XResetScreenSaver(self._connection)
            self._xlib.XFlush(self._connection)

    def _connect(self) -> bool:
        import ctypes

        # Under XWayland the compositor keeps the idle time, and SDL reaches it through D-Bus.
        if pygame.display.get_driver() == "x11" and not os.environ.get("WAYLAND_DISPLAY"):
            with suppress(OSError):
                self._xlib = ctypes.CDLL(_XLIB)
                self._xlib.XOpenDisplay.restype = ctypes.c_void_p
                self._connection = ctypes.c_void_p(self._xlib.XOpenDisplay(None))
        return bool(self._connection)
