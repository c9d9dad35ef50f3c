"""The real app without a window, worked by posted events as a player would work it."""

import json
import math
from itertools import pairwise

import pygame

from game.dice import fair_die
from game.storage.store import Store
from game.workers import DESKTOP
from scenes.language import _
from scenes.shell.app import App
from scenes.ui.widgets import Button, Lettering, Text
from tests.waiting import eventually

FRAME = 1 / 60


def loaded_die(*rolls):
    """A die that gives these rolls, and then fair ones."""
    waiting, fair = list(rolls), fair_die(1)
    return lambda: waiting.pop(0) if waiting else fair()


class Stage:
    def __init__(
        self,
        folder,
        size=(1280, 800),
        die=None,
        drawing=True,
        locked=False,
        workers=DESKTOP,
        **settings,
    ):
        self.store = Store(folder, workers=workers)
        self.app = App(self.store, die or fair_die(1), size, kiosk=locked, workers=workers)
        self.context = self.app.context
        self.surface = pygame.Surface(size, depth=32)
        self.drawing = drawing
        if settings:
            self.context.change(**settings)
        self.step()

    def close(self):
        self.app.close()
        self.store.close()

    # Where things stand

    @property
    def scene(self):
        return self.app.manager.top

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def table(self):
        return self.app.manager.stack[0].table

    @property
    def match(self):
        return self.table.match

    @property
    def camera(self):
        return self.table.view.camera

    def saved(self):
        """current.json, once everything has been written."""
        self.store.flush()
        return json.loads((self.store.folder / "current.json").read_text(encoding="utf-8"))

    def past_games(self):
        self.store.flush()
        return sorted(self.store.folder.glob("games/*.json"))

    def words(self):
        """All that the top scene says."""
        said = []
        for panel in self.scene.panels():
            for widget in panel.widgets:
                parts = widget.face if isinstance(widget, Button) else [widget]
                said += [part.text for part in parts if isinstance(part, Text | Lettering)]
                said += [widget.label, widget.detail] if isinstance(widget, Button) else []
        return " | ".join(filter(None, said))

    def target(self, name, value=...):
        found = [
            each
            for each in self.app.manager.targets()
            if each.button.action.name == name and value in (..., each.button.action.value)
        ]
        assert found, f"no button {name!r} in {self.showing}: {self.words()}"
        return found[0]

    def place(self, name, value=...):
        return self.context.screen.pixel(self.target(name, value).box.middle)

    def pixel(self, point):
        return self.camera.to_screen(point)

    # Time

    def step(self, *events, dt=FRAME):
        self.app.step(events, dt)
        if self.drawing and self.app.needs_drawing:
            self.app.redraw(self.surface)

    def wait(self, seconds, dt=0.1):
        self.store.flush()
        for _frame in range(math.ceil(seconds / dt)):
            self.step(dt=dt)

    def settle(self):
        """Let a second pass in a turn, and then as long as its tags take."""
        self.wait(1, 0.05)
        for _frame in range(600):
            self.step()
            if not self.scene.tags_are_due:
                return
        raise AssertionError(f"{self.showing} never came to rest")

    def until(self, scene, seconds=20):
        for _tenth in range(seconds * 10):
            if self.showing == scene:
                return
            self.wait(0.1)
        raise AssertionError(f"{scene} never came; {self.showing} says: {self.words()}")

    def wait_for_thought(self):
        """The computer thinks in real time, however fast the game's clock runs."""

        def answered():
            self.step(dt=0)
            return _("Thinking…") not in self.words()

        eventually(answered)

    def resize(self, size):
        self.surface = pygame.Surface(size, depth=32)
        self.app.resize(size)
        self.step()

    def picture(self):
        if table := getattr(self.app.manager.stack[0], "table", None):
            self.app.redraw(self.surface)
            table.view.sharpen()
        self.app.redraw(self.surface)
        return self.surface

    # Fingers

    def finger(self, kind, pixel, finger=1):
        x, y = pixel[0] / self.surface.width, pixel[1] / self.surface.height
        return pygame.Event(kind, touch_id=7, finger_id=finger, x=x, y=y)

    def down(self, pixel, finger=1):
        self.step(self.finger(pygame.FINGERDOWN, pixel, finger))

    def slide(self, *pixels, finger=1):
        for a, b in pairwise(pixels):
            steps = math.ceil(math.dist(a, b) / 24) or 1
            for step in range(1, steps + 1):
                at = [start + (end - start) * step / steps for start, end in zip(a, b, strict=True)]
                self.step(self.finger(pygame.FINGERMOTION, at, finger))

    def up(self, pixel, finger=1):
        self.step(self.finger(pygame.FINGERUP, pixel, finger))

    def tap(self, pixel, finger=1):
        self.down(pixel, finger)
        self.up(pixel, finger)

    def press_each(self, *names):
        for name in names:
            self.press(name)

    def press(self, name, value=...):
        """Tap a button, and pause as a person does before the next tap."""
        self.tap(self.place(name, value))
        self.step(dt=0.6)

    def hold(self, *points, finger=1):
        """Drag through points of the sheet, and keep the finger down."""
        pixels = [self.pixel(point) for point in points]
        self.down(pixels[0], finger)
        self.slide(*pixels, finger=finger)
        self.wait(0.1, FRAME)

    def drag(self, *points, finger=1):
        self.hold(*points, finger=finger)
        self.up(self.pixel(points[-1]), finger)

    # The mouse

    def mouse(self, *pixels, button=pygame.BUTTON_LEFT):
        """Click at one pixel, or drag through several."""
        held = tuple(button == each for each in (1, 2, 3))
        self.step(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button))
        for pixel in pixels[1:]:
            self.step(pygame.Event(pygame.MOUSEMOTION, pos=pixel, buttons=held))
        self.step(pygame.Event(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button))
        self.step(dt=0.6)

    # Keys and gamepads

    def type(self, text):
        """As SDL reports typing: the key goes down, and then comes its text."""
        for char in text:
            key = ord(char.lower()[0])
            self.step(
                pygame.Event(pygame.KEYDOWN, key=key, mod=0),
                pygame.Event(pygame.TEXTINPUT, text=char),
                pygame.Event(pygame.KEYUP, key=key),
            )

    def key(self, *keys, mod=0):
        for key in keys:
            down = pygame.Event(pygame.KEYDOWN, key=key, mod=mod)
            self.step(down, pygame.Event(pygame.KEYUP, key=key))
            self.wait(0.4, 0.04)

    def pad(self, *buttons, pad=0):
        for button in buttons:
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self.step(*(pygame.Event(kind, instance_id=pad, button=button) for kind in kinds))
            self.wait(0.4, 0.04)

    # Short cuts to a position

    def open(self, match):
        self.app.play(match)
        self.wait(0.2, FRAME)

    def roll(self):
        """Roll the die, unless the touch that ended the last turn has done so."""
        if not self.match.turn:
            self.press("roll")
        self.until("Drawing")
        self.wait(1)
