"""The whole game as one object: `step` it with events and time, and `draw` it on any surface."""

from collections.abc import Iterable

import pygame

from game.dice import Die
from game.match import Match
from game.storage.store import Store
from scenes.context import Context
from scenes.games import resume
from scenes.language import _
from scenes.manager import Manager
from scenes.routes import Ask, ToMenu
from scenes.ui.pages import bubble


class App:
    def __init__(
        self, store: Store, die: Die, size: tuple[int, int] = (1280, 800), fullscreen: bool = False
    ) -> None:
        self.context = Context(store, die, size, fullscreen)
        self.manager = Manager(self.context)
        self.manager.go(ToMenu())
        self.needs_drawing = True
        """False while the last picture still stands, so that waiting costs next to nothing."""
        self._animating = self._working = True
        self._status = self._read_status()

    @property
    def running(self) -> bool:
        return self.manager.running

    def close(self) -> None:
        self.manager.close()
        self.context.stop_thinking()

    def start_devices(self) -> None:
        self.context.speaker.start()
        self.context.input.gamepads.start()

    def play(self, match: Match | None = None) -> None:
        """Go straight into a game: this one, or else the saved one if there is any."""
        if playing := match or self.context.store.load_game():
            self.manager.go(resume(self.context, playing, is_saved=match is None))
            self.needs_drawing = True

    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        self.context.input.density = density
        if size != self.context.screen.size:
            self.context.resize(size)
            self.manager.interrupt()
            self.needs_drawing = True

    def step(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Let `dt` seconds pass, in which these events came."""
        reader, manager = self.context.input, self.manager
        heard = reader.tick(dt)
        self.needs_drawing |= bool(heard) or self._animating
        if manager.top.unattended:
            manager.guard.stirred(reader.time)
        for repeat in heard:
            manager.hear(repeat)
        for event in events:
            self.needs_drawing |= event.type != pygame.MOUSEMOTION
            for each in reader.read(event):
                self.needs_drawing = True
                manager.hear(each)
        if self.needs_drawing or self._working:
            route = manager.top.update(dt) or self._report_damage()
            manager.go(route)
            self._animating, self._working = manager.top.animating, manager.top.working
            self.needs_drawing |= route is not None or self._animating
        status, self._status = self._status, self._read_status()
        self.needs_drawing |= status != self._status

    def draw(self, surface: pygame.Surface) -> None:
        self.resize(surface.size, self.context.input.density)
        self.manager.draw(surface)
        if self.manager.guard.dozing(self.context.input.time):
            painter, screen = self.context.painter, self.context.screen
            self.manager.shade(surface)
            words = _("Touch the screen to carry on")
            painter.paint(surface, bubble(painter, words, screen.safe.middle, 0, size=48))
        self.needs_drawing = False

    def _report_damage(self) -> Ask | None:
        if not (damaged := self.context.store.damaged):
            return None
        file = damaged.pop(0)
        text = _("It was not changed or deleted. It is in your data folder, as {file}.")
        place = file.relative_to(self.context.store.folder).as_posix()
        return Ask(_("A saved file could not be read"), text.format(file=place), _("OK"))

    def _read_status(self) -> tuple[bool, bool]:
        """What can change the picture without any input."""
        return self.context.store.failing, self.manager.guard.dozing(self.context.input.time)
