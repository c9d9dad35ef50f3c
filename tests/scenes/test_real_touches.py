"""The real command on a real X server, worked through a touchscreen driver.

A twin of the game runs in this process, only to say where things are on the screen. The real one
is watched through its save. An action is repeated if it has no effect, because a window that is
not up yet, or a game that was stalled, rightly ignores it.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame
import pytest

from game.dice import fair_die
from game.settings import HouseRules, Settings, Setup
from game.storage.loading import open_match
from game.storage.store import Store
from scenes.input.events import Pinch
from scenes.shell.host_corner import HOLD_SECONDS
from tests.fingers import circle
from tests.kiosk import PIN, enter, set_pin
from tests.scenes.positions import LINE, lies_along, position
from tests.touchscreen import Touchscreen
from tests.waiting import eventually

MAIN = Path(__file__).parents[2] / "main.py"
SIZE = 1280, 800
SETTINGS = Settings(reduced_motion=True, setup=Setup(house=HouseRules(rounds=1)))


@pytest.fixture
def screen(tmp_path):
    if missing := [tool for tool in ("Xorg", "xdotool") if not shutil.which(tool)]:
        excuse = pytest.fail if os.environ.get("CI") else pytest.skip
        excuse(f"real touches need {' and '.join(missing)}")
    with Touchscreen(*SIZE) as screen:
        screen.env["XDG_CACHE_HOME"] = screen.env["XDG_CONFIG_HOME"] = str(tmp_path)
        yield screen


@pytest.fixture
def window_manager(screen, tmp_path):
    if not (shutil.which("openbox") or os.environ.get("CI")):
        pytest.skip("full screen needs a window manager")
    ready = tmp_path / "ready"
    screen.launch(["openbox", "--startup", f"touch '{ready}'"], stderr=subprocess.DEVNULL)
    eventually(ready.exists)


class Game:
    def __init__(self, screen, folder, *arguments, saved=None, size=SIZE):
        self.screen, self.folder = screen, folder
        with Store(folder) as store:
            store.save_settings(SETTINGS)
            if saved:
                store.save(saved.record())
        flags = "--size", f"{size[0]}x{size[1]}", "--data-dir", folder
        self.process = screen.launch([sys.executable, MAIN, *arguments, *flags])
        self.window = eventually(
            lambda: self.xdotool("search", "--onlyvisible", "--pid", self.process.pid)
        ).strip()

    def xdotool(self, *arguments):
        assert self.process.poll() is None, "the game has ended"
        command = ["xdotool", *map(str, arguments)]
        options = {"env": self.screen.env, "capture_output": True, "text": True, "timeout": 60}
        return subprocess.run(command, check=False, **options).stdout

    def has_size(self, width, height):
        return f"Geometry: {width}x{height}" in self.xdotool("getwindowgeometry", self.window)

    def turns(self):
        with suppress(FileNotFoundError):
            return json.loads((self.folder / "current.json").read_text())["turns"]
        return None

    def insist(self, action, done, patience=5):
        """`patience` is short only where doing it once too often does no harm."""
        again = time.monotonic()

        def attempt():
            nonlocal again
            assert self.process.poll() is None, "the game has ended"
            if not (finished := done()) and time.monotonic() >= again:
                action()
                again = time.monotonic() + patience
            return finished

        eventually(attempt)

    def draw(self, twin, *points):
        before = self.turns()
        self.insist(
            lambda: self.screen.drag(*map(twin.pixel, points)), lambda: self.turns() != before
        )

    def last_line(self):
        return open_match(self.folder / "current.json").sheet.lines[-1]


def seed_for(*rolls):
    def gives(die):
        return all(die() == roll for roll in rolls)

    return next(seed for seed in count() if gives(fair_die(seed)))


def play_a_first_turn(game, stage):
    """By the house rules, with a triangle. Returns where bare paper and End turn lie."""
    screen, house_rules = game.screen, stage.place("house rules")
    stage.press("house rules")
    play = stage.place("play")
    stage.open(position(rolled=1))
    blank_paper, end_turn = stage.pixel((500, 4700)), stage.place("end turn")

    # The menu notes its offer of the lessons as soon as it is up.
    eventually(lambda: json.loads((game.folder / "settings.json").read_text())["lessons_offered"])
    screen.tap(*house_rules)
    game.insist(lambda: screen.tap(*play), lambda: game.turns() is not None, patience=0.7)
    game.insist(lambda: screen.tap(*blank_paper), game.turns, patience=0.7)
    game.draw(stage, *circle((5500, 1500), 500))
    game.insist(lambda: screen.tap(*end_turn), lambda: "open" not in game.turns()[0])
    return blank_paper, end_turn


def test_a_short_game(screen, stage, tmp_path):
    game = Game(screen, tmp_path / "real", "--seed", str(seed_for(6, 1, 3, 1)))
    blank_paper, end_turn = play_a_first_turn(game, stage)

    game.insist(lambda: screen.tap(*blank_paper), lambda: game.turns()[1:], patience=0.7)
    palm = stage.pixel((6000, 4500))
    screen.down(*palm, finger=2)
    time.sleep(0.3)
    game.draw(stage, *LINE)
    screen.up(*palm, finger=2)
    stage.press("end turn")
    yes = stage.place("yes")

    def finish():
        screen.tap(*end_turn)
        time.sleep(0.3)
        screen.tap(*yes)

    game.insist(finish, lambda: list(game.folder.glob("games/*.json")))

    (match,) = map(open_match, game.folder.glob("games/*.json"))
    assert (match.scores, match.winners) == ([3, 0], [0])
    assert lies_along(match.sheet.lines[-1], LINE)


def test_strokes_land_true_after_a_resize_and_a_pinch(screen, stage, tmp_path):
    game = Game(screen, tmp_path / "real", "play", saved=position(rolled=6))
    stage.open(position(rolled=6))

    def lands_true(y):
        stroke = (3200, y), (4200, y)
        game.draw(stage, *stroke)
        return lies_along(game.last_line(), stroke)

    assert lands_true(600)

    game.xdotool("windowsize", game.window, 1000, 700)
    eventually(lambda: game.has_size(1000, 700))
    stage.resize((1000, 700))
    assert lands_true(1300)

    screen.down(300, 350)
    screen.down(420, 350, finger=2)
    for step in range(4, 61, 4):
        screen.move(300 - step, 350)
        screen.move(420 + step, 350, finger=2)
    screen.up(240, 350)
    screen.up(480, 350, finger=2)
    stage.scene.pinch(Pinch((360, 350), (360, 350), 2))
    assert lands_true(3600)


@pytest.mark.usefixtures("window_manager")
def test_f11_goes_to_full_screen_and_back_in_the_middle_of_a_turn(screen, stage, tmp_path):
    game = Game(screen, tmp_path / "real", "play", saved=position(rolled=6), size=(900, 600))
    stage.open(position(rolled=6))

    def f11():
        game.xdotool("windowactivate", "--sync", game.window, "key", "F11")

    game.insist(f11, lambda: game.has_size(*SIZE), patience=10)
    game.draw(stage, *LINE)
    assert lies_along(game.last_line(), LINE)
    game.insist(f11, lambda: game.has_size(900, 600), patience=10)


@pytest.mark.usefixtures("window_manager")
def test_a_kiosk_outlasts_a_closing_and_a_minimising_and_lets_its_host_quit(
    screen, launch, tmp_path
):
    for name in "real", "data":
        set_pin(tmp_path / name)
    game = Game(screen, tmp_path / "real", "--kiosk", saved=position(rolled=6), size=(900, 600))
    twin = launch(locked=True)
    twin.open(position(rolled=6))
    eventually(lambda: game.has_size(*SIZE))
    game.draw(twin, *LINE)

    game.xdotool("windowactivate", "--sync", game.window, "key", "alt+F4", "F11", "super+d")
    game.xdotool("windowquit", game.window)
    game.xdotool("windowminimize", game.window)
    game.draw(twin, (3200, 3600), (4200, 3600))
    assert game.has_size(*SIZE)

    screen.down(20, 20)
    twin.key(pygame.K_F10)
    taps = [*(twin.place("digit", digit) for digit in PIN), twin.place("enter")]
    enter(twin, PIN)
    # The game counts frames' time, of which a busy machine gives it less than the clock does.
    time.sleep(HOLD_SECONDS + 2)
    screen.up(20, 20)
    for tap in taps:
        screen.tap(*tap)

    def quit_it():
        screen.tap(*twin.place("quit"))
        time.sleep(0.3)
        return game.process.poll() is not None

    eventually(quit_it)
    assert game.process.returncode == 0
