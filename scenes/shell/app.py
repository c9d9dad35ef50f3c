"""The whole game as one object: `step` it with events and time, and `draw` it on any surface."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.dice import Die
from game.kiosk.rescue import Remedy, Rescue
from game.preferences import AT_HOME, Allowed
from game.storage.store import Store
from game.workers import DESKTOP, Workers
from scenes.base.context import Context
from scenes.base.routes import Ask, Route, ToMenu, ToTable
from scenes.base.start_game import open_game, resume
from scenes.input.events import Dropped, Input
from scenes.language import _
from scenes.manager import Manager
from scenes.render.damage import Repainter
from scenes.ui.pages import bubble
from scenes.ui.widgets import Panel

if TYPE_CHECKING:
    from game.match import Match
    from game.puzzles.puzzle import Puzzle
    from scenes.shell.kiosk_supervisor import KioskSupervisor
    from scenes.shell.soundtrack import Soundtrack

SEARCH_SECONDS = 0.001
"""What a frame in which something moves may spend on fitting a gesture, and on placing tags."""
LONGEST_FRAME = 0.25
"""The most seconds that a loop lets pass in one frame."""
_RETRY_SECONDS = 5.0
_NAP_SECONDS = 0.25
_PICTURE_LOST = pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.RENDER_DEVICE_RESET


class App:
    """The game without a window or a loop, so that a window, a test or a page can run it alike.

    For each frame, call `step`, and then `draw` or `redraw` if `needs_drawing`. End with `close`.
    The store, the die and the workers are handed in, and time comes only from `step`.
    `size` is in pixels. `fullscreen` and `kiosk` turn those on for this run, whatever is saved.
    `allowed` is what the scenes may offer outside kiosk mode.
    """

    def __init__(
        self,
        store: Store,
        die: Die,
        size: tuple[int, int] = (1280, 800),
        fullscreen: bool = False,
        kiosk: bool = False,
        workers: Workers = DESKTOP,
        allowed: Allowed = AT_HOME,
    ) -> None:
        self.context = Context(store, die, size, fullscreen, workers)
        self.context.preferences.at_home = allowed
        self.context.locked |= kiosk
        self.manager = Manager(self.context)
        self.manager.go(ToMenu())
        self.needs_drawing = True
        """False while the last picture still stands, so that waiting costs next to nothing."""
        self._animating = self._working = True
        self._repainter = Repainter()
        self._soundtrack: Soundtrack | None = None
        self._supervisor: KioskSupervisor | None = None
        self._rescue, self._rescued = Rescue(), False
        self._given_a_game = False
        self._retry_at, self._wake_at = _RETRY_SECONDS, 0.0
        self._status = self._read_status()

    @property
    def running(self) -> bool:
        return self.manager.running

    def stop(self) -> None:
        """End after this frame, even at a kiosk."""
        self.manager.running = False

    def close(self) -> None:
        """Leave every scene and end their workers. The store is its owner's to close."""
        # From the top down, and all of them even if one fails or is cut short.
        with ExitStack() as closing:
            closing.callback(self.context.brush.worker.stop)
            if self.context.stakes_worker:
                closing.callback(self.context.stakes_worker.stop)
            closing.callback(self.context.speaker.close)
            closing.callback(self.context.stop_thinking)
            for scene in self.manager.stack:
                closing.callback(scene.leave)

    def start_devices(self) -> None:
        """Open the speaker and look for gamepads. It is slow, so call it after the first frame."""
        self.start_sound()
        self.context.input.gamepads.start()

    def start_sound(self) -> None:
        """Open the speaker, and play the music from here on."""
        from scenes.shell.soundtrack import Soundtrack

        self._soundtrack, self._wake_at = Soundtrack(self.context, self.manager), 0
        self.context.speaker.start()

    def play(self, match: Match | Puzzle | None = None) -> None:
        """Go straight into this game or puzzle, or else into the saved game if there is any."""
        if match:
            from game.match import Match
            from scenes.base.puzzle_routes import ToPuzzle

            back = ToMenu()
            self.manager.go(
                open_game(self.context, match, back)
                if isinstance(match, Match)
                else ToPuzzle(match, back)
            )
            self._given_a_game = True
        elif saved := self.context.store.load_game():
            self.manager.go(resume(self.context, saved, is_saved=True))
        self.needs_drawing = True

    def open_with(self, opener: Callable[[Route], Route]) -> None:
        """Follow the route to something from outside. `opener` is told the way back from it."""
        game = self.manager.game
        self.manager.guard.stirred(self.context.input.time)
        self.manager.go(opener(ToTable(game) if game else ToMenu()))
        self.needs_drawing = True

    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        """Lay out for that many pixels. `density` is pixels for each of the mouse's units."""
        self.context.input.density = density
        if size != self.context.screen.size:
            self.context.resize(size)
            self.manager.interrupt()
            self.needs_drawing = True

    def rests(self, dt: float) -> bool:
        """For a frame with no events: if it needs no `step`, let `dt` pass and return True."""
        reader = self.context.input
        if self.needs_drawing or reader.time >= self._wake_at:
            return False
        reader.time += dt
        return True

    def step(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Let `dt` seconds pass, in which these events came."""
        reader, manager = self.context.input, self.manager
        self._follow_the_lock()
        self._given_a_game = False
        self.context.deadline.new_frame()
        heard = reader.tick(dt)
        self.context.speaker.tick(reader.time)
        self.needs_drawing |= bool(heard) or self._animating
        if manager.top.unattended:
            manager.guard.stirred(reader.time)
        # A stuck key repeats for ever, so repeats do not tell the supervisor that a guest is there.
        for repeat in () if manager.top.demonstration else heard:
            manager.hear(repeat)
        self._hear(events)
        self.needs_drawing |= manager.fire_waiting()
        if self.needs_drawing or self._working:
            route = manager.top.update(dt) or self._report_damage()
            manager.go(route)
            self._animating, self._working = manager.top.animating, manager.top.working
            self.needs_drawing |= route is not None or self._animating
        if self._supervisor:
            top = manager.top
            self._supervisor.update(dt)
            if manager.top is not top:
                self.needs_drawing = self._working = True
        self._keep_saving()
        status, self._status = self._status, self._read_status()
        self.needs_drawing |= status != self._status
        busy = self._animating or self._working or self.context.locked or reader.repeating
        if self._soundtrack and self._soundtrack.update():
            busy = True
        self._wake_at = reader.time + (0 if busy or manager.top.controls.waiting else _NAP_SECONDS)

    def draw(self, surface: pygame.Surface) -> None:
        """Paint the whole picture, laid out for the surface's size."""
        self.resize(surface.size, self.context.input.density)
        self.manager.draw(surface)
        painter, screen = self.context.painter, self.context.screen
        for panel in self._supervisor.panels() if self._supervisor else ():
            painter.paint(surface, panel)
        if self.manager.guard.dozing(self.context.input.time):
            self.manager.shade(surface)
            words = _("Touch the screen to carry on")
            painter.paint(surface, bubble(painter, words, screen.safe.middle, 0, size=48))
        self.needs_drawing = False
        # Drawing can start work of its own, as when it orders a celebration's pictures.
        self._animating = self._animating or self.manager.top.animating

    def redraw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Like `draw`, but paint only what has changed since the last call with this surface.

        Returns the areas that were painted. Nothing else may paint on the surface in between.
        """
        if all(type(scene).__module__.startswith("scenes.") for scene in self.manager.stack):
            return self._repainter.paint(surface, self.draw)
        # Another program's scene may do anything with its surface, so it needs the real one.
        self._repainter.forget()
        self.draw(surface)
        return [surface.get_rect()]

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Wrap a frame in this. An error is logged and raised again, except at a kiosk.

        A kiosk starts again from its save, and raises only when frame after frame fails.
        """
        try:
            yield
        except Exception as error:
            from game.storage.error_log import log_error

            log_error(self.context.store.folder, error)
            if not (self.context.locked and self._recover()):
                raise
        else:
            game = self.manager.game
            self._rescue.went_well(game.match if game else None)

    def _recover(self) -> bool:
        # Without a supervisor, the error came while the save was being opened.
        remedy = self._rescue.went_wrong(in_game=bool(self.manager.game) or not self._supervisor)
        if remedy is Remedy.SET_ASIDE:
            self.context.store.set_game_aside()
        while self.manager.stack:
            with suppress(Exception):
                self.manager.close()
        self.manager.go(ToMenu())
        self._supervisor, self._rescued, self.needs_drawing = None, True, True
        return remedy is not Remedy.GIVE_UP

    def _follow_the_lock(self) -> None:
        context = self.context
        self.manager.guard.may_doze = not context.locked
        if not context.locked:
            self._supervisor, self._rescued = None, False
        elif not self._supervisor:
            from scenes.shell.kiosk_supervisor import KioskSupervisor

            supervisor = KioskSupervisor(context, self.manager, context.venue)
            if not self._given_a_game:
                # After an error, stay at the menu: the demonstration may be what failed.
                supervisor.open_up(demonstrate=not self._rescued)
            self._supervisor, self.needs_drawing = supervisor, True

    def _hear(self, events: Iterable[pygame.Event]) -> None:
        dropped: list[Dropped] = []
        for event in events:
            self.needs_drawing |= event.type != pygame.MOUSEMOTION
            if event.type in _PICTURE_LOST:
                self._repainter.forget()
            self.context.speaker.hear(event)
            if self._soundtrack:
                self._soundtrack.hear(event)
            for each in self.context.input.read(event):
                self.needs_drawing = True
                if isinstance(each, Dropped):
                    dropped.append(each)
                else:
                    self._pass_on(each)
        if dropped:
            self._open_file(dropped[0].file)

    def _open_file(self, file: str) -> None:
        manager = self.manager
        if manager.top.takes_files:
            manager.guard.stirred(self.context.input.time)
            manager.go(manager.top.take_file(file))
        elif self.context.allowed.open_files:
            from scenes.shell.dropped_file import open_dropped

            self.open_with(partial(open_dropped, self.context, file))

    def _pass_on(self, event: Input) -> None:
        if self._supervisor:
            self._supervisor.watch(event)
        self.manager.hear(event)

    def _keep_saving(self) -> None:
        store, now = self.context.store, self.context.input.time
        if now >= self._retry_at and store.settled:
            self._retry_at = now + _RETRY_SECONDS
            store.retry()

    def _report_damage(self) -> Ask | None:
        if not (damaged := self.context.store.damaged):
            return None
        file = damaged.pop(0)
        text = _("It was not changed or deleted. It is in your data folder, as {file}.")
        place = file.relative_to(self.context.store.folder).as_posix()
        return Ask(_("A saved file could not be read"), text.format(file=place), _("OK"))

    def _read_status(self) -> tuple[bool, bool, list[Panel], object]:
        """What can change the picture without any input."""
        dozing = self.manager.guard.dozing(self.context.input.time)
        table = self.manager.top.table
        return (
            self.context.store.failing,
            dozing,
            self._supervisor.panels() if self._supervisor else [],
            table.cast.looks if table and not dozing else None,
        )
