"""The system's input method, with which Chinese or Japanese is typed: on for a name, else off."""

import pygame

from scenes.input.events import TextField
from scenes.shell.app import App


class InputMethod:
    """Turns SDL's text input on and off. While it is on, an input method may swallow any key."""

    def __init__(self) -> None:
        self._on = True  # As SDL starts.
        self._caret: pygame.Rect | None = None

    def follow(self, app: App, events: list[pygame.Event]) -> None:
        """Call after each step of the app, with that step's events."""
        top = app.manager.top
        # Few scenes take text at all, and asking for a protocol is slow.
        field = top if top.takes_text and isinstance(top, TextField) else None
        wanted = field is not None
        if field and (caret := _in_window_units(app, field)) != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect(caret)
        if wanted and not self._on:
            pygame.key.start_text_input()
        # On Windows, turning it off reaches only a window that has the focus.
        focused = any(event.type == pygame.WINDOWFOCUSGAINED for event in events)
        if not wanted and (self._on or focused):
            pygame.key.stop_text_input()
        self._on = wanted


def _in_window_units(app: App, field: TextField) -> pygame.Rect:
    return pygame.Rect([round(each / app.context.input.density) for each in field.text_area()])
