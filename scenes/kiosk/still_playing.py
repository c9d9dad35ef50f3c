"""A kiosk's question to a table that has gone quiet. With no answer, the game is put away."""

import math
from collections.abc import Iterator

from scenes.base.context import Context
from scenes.base.idle import go_idle, is_awaited
from scenes.base.routes import Back, Route, ToStillPlaying
from scenes.base.scene import Page
from scenes.input.events import Phase, Pointer
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.sound import Sound
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Text, Widget


class StillPlaying(Page[ToStillPlaying]):
    """Counts down the host's number of seconds, and then clears the table of a free game."""

    working = True

    def __init__(self, context: Context, route: ToStillPlaying) -> None:
        super().__init__(context, route)
        self._left = float(context.settings.hosting.countdown)
        self._is_kept = is_awaited(context, context.store.load_game())
        context.play(Sound.TURN)

    def panels(self) -> list[Panel]:
        return self.card(_("Still playing?"), 460, self._widgets, width=820)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        count, box = box.top(210, 0)
        yield Text(count, str(math.ceil(self._left)), 170, theme.MAIN, Face.HEAVY)
        row, words = box.bottom(116, 20)
        text = _("Otherwise the game is kept under Past games, where you can resume it.")
        if self._is_kept:
            text = _("This tournament game waits for you. Nothing is lost.")
        elif self.context.store.failing:
            text = _("Otherwise the game is put away. It cannot be resumed until saving works.")
        yield Text(words, text, 30, face=Face.PLAIN)
        done, stay = row.grid(2, 1)
        leaving = _("Later") if self._is_kept else _("We have finished")
        yield Button(done, Action("done"), leaving, size=30, look=Look.OUTLINED)
        yield Button(stay, Action("stay"), _("Still here"), size=36, look=Look.MAIN, default=True)

    def act(self, action: Action) -> Route | None:
        return go_idle(self.context) if action.name == "done" else Back()

    def point(self, pointer: Pointer) -> Route | None:
        """A touch anywhere means that someone is still here."""
        return Back() if pointer.phase is Phase.LIFT else None

    def update(self, dt: float) -> Route | None:
        self.just_changed = math.ceil(self._left - dt) != math.ceil(self._left)
        self._left -= dt
        return go_idle(self.context) if self._left <= 0 else None
