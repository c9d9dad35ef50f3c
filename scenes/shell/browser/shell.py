"""Runs an `App` in a web page, as `window.py` does in a window. The page owns the loop."""

import gc
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pygame

from game.dice import fair_die
from game.preferences import IN_A_BROWSER
from game.storage.codec import dumps
from game.storage.mirror import MirroredDisk
from game.storage.store import Store
from game.workers import INLINE, InlineWorker, Workers
from scenes.base.routes import ToThumb
from scenes.language import spoken
from scenes.shell.app import LONGEST_FRAME, SEARCH_SECONDS, App
from scenes.shell.browser.density import Density
from scenes.shell.browser.events import Translator
from scenes.shell.browser.outlet import PageOutlet
from scenes.shell.browser.page import Message, WebPage
from scenes.shell.browser.workers import Lane
from scenes.shell.memory import MemoryReleaser

_RETRY_SECONDS = 5.0
_PACE = 0.5
"""A page rasterises its tiles in the frames, and more slowly than a desktop."""


class BrowserShell:
    """The page makes one, calls `frame` for each of its frames, and `settle_in` after the first.

    `folder` holds what the storage had. `start` has the page's "width", "height" and pixel "ratio",
    a fixed "density" or 0, and whether it "canFill" the screen and "canStore" anything.
    """

    def __init__(self, page: WebPage, folder: str, start: Message) -> None:
        self._page = page
        self._disk = MirroredDisk(Path(folder), page.store)
        self._disk.failing = not start["canStore"]
        # The stakes have a Web Worker to themselves, so that they never wait for the computer.
        self._lanes = {name: Lane(page, name) for name in ("stakes", "thinking")}
        store = Store(Path(folder), workers=INLINE, disk=self._disk)
        store.outlet = PageOutlet(page)
        self._density, self._room = Density(start["density"]), start
        self._surface = pygame.Surface(self._size(), depth=32)
        self.app = App(
            store,
            fair_die(None),
            self._surface.size,
            workers=Workers(InlineWorker, self._lanes["thinking"].worker),
            allowed=IN_A_BROWSER._replace(windowed=start["canFill"]),
        )
        self.app.context.deadline.seconds = SEARCH_SECONDS
        self.app.context.brush.pace = _PACE
        self._translator, self._memory = Translator(), MemoryReleaser()
        self._wishes: tuple[str, bool, bool] | None = None
        self._since_retry = 0.0
        self._has_sounds = self._hidden = False

    def settle_in(self, library: str) -> None:
        """Do what the first frame should not wait for.

        `library` is the standard library's zip if the modules have yet to be compiled, else empty.
        """
        self.app.context.stakes_worker = self._lanes["stakes"].worker()
        if library:
            from scenes.shell.browser.compiling import compiled, loaded_sources

            job = partial(compiled, library, loaded_sources())
            self._lanes["thinking"].worker().follow(job, self._keep_compiled)
        gc.freeze()
        gc.enable()

    def record(self) -> str | None:
        """The game in progress as JSON: on the table, or else the one that Continue would open."""
        table = self.app.manager.game
        match = table.match if table else self.app.context.store.load_game()
        return dumps(match.record()) if match else None

    def frame(self, dt: float, messages: Iterable[Message] = ()) -> None:
        """One whole frame: take the messages, let `dt` seconds pass, draw, and store."""
        dt = min(dt, LONGEST_FRAME)
        try:
            with self.app.guarded():
                events = [event for message in messages for event in self._hear(message)]
                if events or not self.app.rests(dt):
                    self._step(events, dt)
                for lane in self._lanes.values():
                    lane.tick(dt)
        finally:
            self._since_retry = self._since_retry + dt if self._disk.failing else 0
            if retry := self._since_retry > _RETRY_SECONDS:
                self._since_retry = 0
            self._disk.send(retry=retry)

    def _step(self, events: list[pygame.Event], dt: float) -> None:
        app, begun = self.app, time.perf_counter()
        app.step(events, dt)
        self._disk.send()
        if app.needs_drawing and not self._hidden and (areas := app.redraw(self._surface)):
            edges = [edge for area in areas for edge in area]
            self._page.show(self._surface.get_buffer(), *self._surface.size, edges)
            self._density.note(time.perf_counter() - begun)
        # A new size would drop the gesture that is under way.
        if not self._translator.held and self._density.review(life_size=self._is_life_size()):
            self._resize()
        self._memory.follow(app.manager.stack[0])
        table, context = app.manager.stack[0].table, app.context
        wishes = spoken(), bool(table and not table.match.over), context.fullscreen
        if wishes != self._wishes:
            self._wishes = wishes
            self._page.follow(*wishes)

    def _hear(self, message: Message) -> Iterable[pygame.Event]:
        context = self.app.context
        match message["type"]:
            case "answer":
                self._lanes[message["lane"]].answered(bytes(message["answer"]))
            case "crash":
                self._lanes[message["lane"]].crashed()
            case "stored":
                self._disk.answered(message["batch"], stored=message["stored"])
            case "resize":
                self._room = message
                self._resize()
            case "exposed":
                return [pygame.Event(pygame.WINDOWEXPOSED)]
            case "fullscreen" if message["on"] != context.fullscreen:
                context.change(fullscreen=message["on"])
                self.app.needs_drawing = True
            case "sounds" | "hidden" | "visible":
                return self._follow_the_tab(message["type"])
            case "file":
                return [pygame.Event(pygame.DROPFILE, file=message["path"])]
            case "link":
                from scenes.shell.browser.links import open_link

                self.app.open_with(partial(open_link, context, message["fragment"]))
            case _:
                return list(self._translator.read(message, self._surface.size))
        return ()

    def _follow_the_tab(self, news: str) -> list[pygame.Event]:
        """The speaker is open while the sounds have arrived and the tab is in view."""
        self._has_sounds |= news == "sounds"
        self._hidden = {"hidden": True, "visible": False}.get(news, self._hidden)
        if self._hidden:
            self.app.context.speaker.close()
            return [self._translator.interrupt()]
        if self._has_sounds:
            self.app.start_sound()
        # A browser may throw away the canvas of a hidden tab.
        back = pygame.APP_DIDENTERFOREGROUND, pygame.WINDOWEXPOSED
        return [*map(pygame.Event, back)] if news == "visible" else []

    def _is_life_size(self) -> bool:
        measuring = isinstance(getattr(self.app.manager.top, "route", None), ToThumb)
        return measuring or bool(self.app.context.settings.thumb)

    def _size(self) -> tuple[int, int]:
        room = max(1, self._room["width"]), max(1, self._room["height"])
        density = self._density.of(room, self._room["ratio"])
        return max(1, round(room[0] * density)), max(1, round(room[1] * density))

    def _resize(self) -> None:
        if (size := self._size()) != self._surface.size:
            self._surface = pygame.Surface(size, depth=32)
            self.app.resize(size)

    def _keep_compiled(self, result: tuple[bytes, bytes, bytes] | None) -> None:
        if result:
            self._page.store_compiled(*result)
