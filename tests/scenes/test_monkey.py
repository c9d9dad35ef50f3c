"""Random input raises nothing, and leaves a save that replays."""

import random

import pygame
import pytest

from game.storage.loading import open_match
from tests.games import random_match

SIZES = (800, 600), (1280, 800), (600, 800), (600, 600), (1000, 990)
KEYS = (
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB, pygame.K_ESCAPE),
    *(pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_F11),
    *(pygame.K_e, pygame.K_f, pygame.K_p, pygame.K_y, pygame.K_z, pygame.K_PLUS, pygame.K_MINUS),
)
FINGERS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERMOTION, pygame.FINGERUP
MOUSE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL


class Monkey:
    def __init__(self, stage, seed):
        self.stage, self.chance = stage, random.Random(seed)

    def act(self):
        weights = {
            self.button: 5,
            self.stroke: 4,
            self.stray_finger: 4,
            self.mouse: 2,
            self.key: 5,
            self.pad: 3,
            self.stick: 1,
            self.wait: 3,
            self.upset: 0.4,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()

    def anywhere(self):
        return [self.chance.uniform(-0.05, 1.05) * side for side in self.stage.surface.size]

    def button(self):
        target = self.chance.choice(self.stage.app.manager.targets())
        self.stage.tap(self.stage.context.screen.pixel(target.box.middle))

    def stroke(self):
        path = [self.anywhere()]
        for _ in range(self.chance.randint(0, 4)):
            path.append([part + self.chance.uniform(-110, 110) for part in path[-1]])
        self.stage.down(path[0])
        self.stage.slide(*path)
        if self.chance.random() < 0.9:
            self.stage.up(path[-1])

    def stray_finger(self):
        kind, finger = self.chance.choice(FINGERS), self.chance.randint(1, 3)
        self.stage.step(self.stage.finger(kind, self.anywhere(), finger))

    def mouse(self):
        chance = self.chance
        state = {"pos": self.anywhere(), "button": chance.randint(1, 3), "y": chance.randint(-3, 3)}
        self.stage.step(pygame.Event(chance.choice(MOUSE), state))

    def key(self):
        key, text = self.chance.choice(KEYS), self.chance.choice("aé 李{")
        self.stage.step(
            pygame.Event(
                pygame.KEYDOWN, key=key, mod=self.chance.choice((0, 0, pygame.KMOD_SHIFT))
            ),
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

    def wait(self):
        self.stage.wait(self.chance.uniform(0, 1.5), 0.25)

    def upset(self):
        if self.chance.random() < 0.5:
            self.stage.resize(self.chance.choice(SIZES))
        else:
            self.stage.step(pygame.Event(pygame.WINDOWFOCUSLOST))


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_breaks_nothing(launch, seed):
    stage = launch((800, 600))
    stage.open(random_match(seed, 2 + 2 * seed % 7, turns=6))
    monkey, seen = Monkey(stage, seed), set()
    for number in range(1000):
        monkey.act()
        seen.add(stage.showing)
        if number % 20 == 0:
            stage.app.draw(stage.surface)
            table = getattr(stage.app.manager.stack[0], "table", None)
            if table and not table.match.over:
                stage.store.flush()
                saved = open_match(stage.store.folder / "current.json")
                assert [each.strokes for each in saved.turns] == [
                    each.strokes for each in table.match.turns
                ]
    assert {"DiceRoll", "Drawing", "Pause"} <= seen
    for file in stage.past_games():
        open_match(file)
    assert not list(stage.store.folder.glob("damaged/*"))
