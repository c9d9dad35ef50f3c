"""Seeded random input of every kind."""

import math
import random
from collections import Counter

import pygame

from game.vectors import mix, polar
from scenes.shell.host_corner import HOLD_SECONDS
from tests.kiosk import PIN
from tests.proofs.guest import finish_work
from tests.waiting import eventually

SIZES = (800, 600), (1280, 800), (600, 800), (600, 600), (1000, 990), (1400, 600)
KEYS = (
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB, pygame.K_ESCAPE),
    *(pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_F11),
    *(pygame.K_e, pygame.K_f, pygame.K_p, pygame.K_y, pygame.K_z, pygame.K_PLUS, pygame.K_MINUS),
    *(pygame.K_h, pygame.K_q, pygame.K_F4, pygame.K_DELETE),
)
MODIFIERS = 0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_ALT, pygame.KMOD_CTRL
FINGERS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERMOTION, pygame.FINGERUP
MOUSE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL
WINDOW = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.APP_DIDENTERFOREGROUND


class Monkey:
    """`files` are what it may drop on the window."""

    def __init__(self, stage, seed, files, knows_the_pin):
        self.stage, self.chance, self.files = stage, random.Random(seed), files
        self._pressed = Counter()
        self._inputs = {
            self.button: 7,
            self.two_buttons: 0.5,
            self.stroke: 3,
            self.stray_finger: 3,
            self.pinch: 0.3,
            self.mouse: 2,
            self.key: 5,
            self.pad: 2,
            self.stick: 0.7,
            self.resize: 0.15,
            self.window: 0.15,
            self.close: 0.04,
            self.drop: 0.04,
            self.knock: 0.06,
        }
        self._knows_the_pin = knows_the_pin

    def act(self):
        """One input."""
        if self._knows_the_pin and self.stage.showing.endswith("Pin") and self._one_in(3):
            self.enter_the_pin()
        else:
            self.chance.choices(list(self._inputs), list(self._inputs.values()))[0]()

    def _one_in(self, number):
        return self.chance.randrange(number) == 0

    def dawdle(self):
        """Perhaps let time pass: the game's, or the real time that its helpers need."""
        stage = self.stage
        if self._one_in(8):
            stage.wait(self.chance.uniform(0, 1.5), 0.5)
        if self._one_in(300):
            stage.wait(self.chance.choice((25, 70, 130, 260)), 5)
        if stage.showing == "PastGames" or self._one_in(150):
            finish_work(stage)
        if stage.showing == "Review" and stage.scene.reel.analysis.turns < 5 and self._one_in(100):
            eventually(lambda: stage.step(dt=0) or not stage.scene.working, 300)

    def _anywhere(self):
        return [self.chance.uniform(-0.05, 1.05) * side for side in self.stage.surface.size]

    def _some_button(self):
        """It favours those that it has pressed least, so that it gets everywhere."""
        if not (targets := self.stage.app.manager.targets()):
            return self._anywhere()
        kinds = [(self.stage.showing, target.button.action.name) for target in targets]
        weights = [1 / (1 + self._pressed[kind]) / kinds.count(kind) for kind in kinds]
        (chosen,) = self.chance.choices(range(len(targets)), weights)
        self._pressed[kinds[chosen]] += 1
        return self.stage.context.screen.pixel(targets[chosen].box.middle)

    def button(self):
        self.stage.tap(self._some_button())

    def two_buttons(self):
        """Two fingers land and lift within one frame, in any order."""
        places = {finger: self._some_button() for finger in (1, 2)}
        order = self.chance.sample([1, 1, 2, 2], 4)
        self.stage.step(
            *(
                self.stage.finger(
                    pygame.FINGERUP if finger in order[:index] else pygame.FINGERDOWN,
                    places[finger],
                    finger,
                )
                for index, finger in enumerate(order)
            )
        )

    def stroke(self):
        """Legs of about a thumb, which mostly turn one way, so that some close rings."""
        stage, chance = self.stage, self.chance
        table = getattr(stage.scene, "table", None)
        thumb = table.view.camera.thumb if table else 110
        at, angle = self._anywhere(), chance.uniform(0, math.tau)
        turn = math.tau / chance.randint(3, 5)
        stage.down(at)
        for _ in range(chance.randint(0, 4)):
            angle += turn + chance.gauss(0, 0.15)
            start, at = at, polar(at, angle, thumb * chance.uniform(0.7, 1.3))
            stage.step(
                *(stage.finger(pygame.FINGERMOTION, mix(start, at, n / 3)) for n in (1, 2, 3))
            )
        if not self._one_in(10):
            stage.up(at)

    def stray_finger(self):
        kind, finger = self.chance.choice(FINGERS), self.chance.randint(1, 3)
        self.stage.step(self.stage.finger(kind, self._anywhere(), finger))

    def pinch(self):
        for kind in FINGERS:
            self.stage.step(*(self.stage.finger(kind, self._anywhere(), each) for each in (1, 2)))

    def mouse(self):
        chance = self.chance
        state = {"button": chance.randint(1, 3), "y": chance.randint(-3, 3)}
        self.stage.step(pygame.Event(chance.choice(MOUSE), state, pos=self._anywhere()))

    def key(self):
        key, text = self.chance.choice(KEYS), self.chance.choice("aé 李{0123456789")
        self.stage.step(
            pygame.Event(pygame.KEYDOWN, key=key, mod=self.chance.choice(MODIFIERS)),
            pygame.Event(pygame.TEXTINPUT, text=text),
            pygame.Event(pygame.KEYUP, key=key),
        )

    def pad(self):
        state = {"instance_id": self.chance.randint(0, 1), "button": self.chance.randrange(15)}
        self.stage.step(pygame.Event(pygame.CONTROLLERBUTTONDOWN, state))
        self.stage.step(pygame.Event(pygame.CONTROLLERBUTTONUP, state))

    def stick(self):
        state = {"instance_id": 0, "axis": self.chance.randrange(6)}
        for value in self.chance.randint(-32768, 32767), 0:
            self.stage.step(pygame.Event(pygame.CONTROLLERAXISMOTION, state, value=value), dt=0.2)

    def resize(self):
        self.stage.resize(self.chance.choice(SIZES))

    def window(self):
        self.stage.step(pygame.Event(self.chance.choice(WINDOW)))

    def close(self):
        self.stage.step(pygame.Event(self.chance.choice((pygame.QUIT, pygame.WINDOWCLOSE))))

    def drop(self):
        self.stage.step(pygame.Event(pygame.DROPFILE, file=str(self.chance.choice(self.files))))

    def knock(self):
        """At the host's door."""
        if self._one_in(2):
            self.stage.key(pygame.K_F10)
        else:
            self.stage.down((20, 20))
            self.stage.wait(HOLD_SECONDS + 0.5, 0.5)
            self.stage.up((20, 20))

    def enter_the_pin(self):
        stage = self.stage
        stage.key(*[pygame.K_BACKSPACE] * 8)
        for _ in range(2 if stage.showing == "NewPin" else 1):
            stage.type(PIN)
            stage.key(pygame.K_RETURN)
