"""Everything can be done without touching the screen."""

import ctypes
from copy import copy
from pathlib import Path
from typing import NamedTuple

import pygame
import pytest
from pygame._sdl2 import controller

from game.settings import HouseRules, Setup
from scenes.input.events import DIRECTIONS, Command, Device, key_name
from tests.gallery import tours
from tests.scenes.positions import CUT, LINE, position
from tests.stage import Stage, loaded_die


class Hand(NamedTuple):
    push: object
    confirm: int
    next: int
    undo: int
    redo: int
    end_turn: int
    pause: int
    up: int
    down: int
    left: int
    right: int


KEYS = Hand(
    Stage.key,
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_z, pygame.K_y, pygame.K_e, pygame.K_p),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT),
)
PAD = Hand(
    Stage.pad,
    *(
        getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        for name in (
            *("A", "RIGHTSHOULDER", "X", "BACK", "Y", "START"),
            *("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT"),
        )
    ),
)
either_hand = pytest.mark.parametrize("hand", [KEYS, PAD], ids=["keyboard", "gamepad"])


def focus(stage):
    return stage.scene.controls.focused(stage.app.manager.targets()).button


def go_to(stage, hand, wanted):
    for _ in stage.app.manager.targets():
        if wanted(focus(stage)):
            return
        hand.push(stage, hand.next)
    raise AssertionError("the focus never got there")


@either_hand
def test_a_whole_game(launch, hand):
    stage = launch(die=loaded_die(6, 1, 3, 2), setup=Setup(house=HouseRules(rounds=1)))
    go_to(stage, hand, lambda button: button.action.name == "house rules")
    hand.push(stage, *[hand.confirm] * 3)
    stage.until("DiceRoll")
    hand.push(stage, hand.confirm)
    stage.until("Drawing")
    hand.push(stage, *[hand.confirm] * 4)
    assert stage.match.scores == [3, 0]
    hand.push(stage, hand.undo)
    assert stage.match.scores == [0, 0]
    hand.push(stage, hand.redo)
    assert (stage.showing, stage.match.scores) == ("Drawing", [3, 0])

    hand.push(stage, hand.end_turn)
    stage.until("Drawing")
    hand.push(stage, hand.confirm, hand.confirm, hand.end_turn)
    assert "1 line left" in stage.words()
    hand.push(stage, hand.right, hand.confirm, hand.confirm)
    assert "Red wins!" in stage.words()
    hand.push(stage, hand.confirm)
    assert stage.showing == "RollOffScene"


@either_hand
def test_the_cursor_jumps_to_a_beaten_line_and_wins_it_back(stage, hand):
    stage.open(position([LINE], [CUT], rolled=2))
    hand.push(stage, hand.next, hand.next)
    assert "Wins it back from Bob, 3 : 2" in stage.words()
    hand.push(stage, hand.confirm)
    assert stage.match.sheet.lines[0].superior


@either_hand
def test_the_pause_menu_opens_and_closes(stage, hand):
    stage.open(position(rolled=2))
    hand.push(stage, hand.pause)
    assert stage.showing == "Pause"
    hand.push(stage, hand.pause)
    assert stage.showing == "Drawing"


@either_hand
@pytest.mark.parametrize("step", [10, -10])
def test_the_focus_stays_on_a_stepper_that_is_pressed_again_and_again(stage, hand, step):
    stage.press("settings")
    go_to(stage, hand, lambda button: button.action == ("volume", 70 + step))
    hand.push(stage, *[hand.confirm] * 3)
    assert stage.context.settings.volume == 70 + 3 * step


@either_hand
def test_the_focus_and_the_hints_show_once_a_key_is_pressed(stage, hand):
    def around(name):
        area = stage.target(name).box.inset(-10).pixels(stage.context.screen.unit)
        return pygame.image.tobytes(stage.picture().subsurface(area), "RGB")

    stage.press("settings")
    untouched = {name: around(name) for name in ("thumb", "close", "margin")}
    go_to(stage, hand, lambda button: button.action.name == "thumb")
    assert [name for name in untouched if around(name) != untouched[name]] == ["thumb", "close"]


def test_a_name_is_typed_by_gamepad(stage):
    stage.press_each("player", "rename")
    for letter in "Alx":
        go_to(stage, PAD, lambda button, letter=letter: button.label == letter)
        stage.pad(PAD.confirm)
    stage.pad(PAD.undo)
    go_to(stage, PAD, lambda button: button.label == "Done")
    stage.pad(PAD.confirm)
    assert stage.words().startswith("Al |")


def reachable(scene, targets):
    """The buttons that a shortcut fires, or that the four directions lead to."""
    found = {each for each in targets if each.button.shortcut}
    # Where Confirm is a shortcut, it never reaches the button that has the focus.
    if not scene.moves_focus or any(each.button.shortcut is Command.CONFIRM for each in found):
        return found
    seen, waiting = set(), [scene.controls]
    for controls in waiting:
        if (here := controls.focused(targets)) not in seen:
            seen.add(here)
            for way in DIRECTIONS:
                waiting.append(copy(controls))
                waiting[-1].command(way, targets)
    return found | seen


@pytest.mark.parametrize(("size", "players"), [((1280, 800), 2), ((800, 1280), 8)])
@pytest.mark.parametrize("part", tours())
def test_every_button_can_be_reached(touring, size, players, part):
    stage = touring(size)
    for name in tours()[part](stage, players):
        targets = stage.app.manager.targets()
        assert all(
            key_name(t.button.shortcut, Device.GAMEPAD) for t in targets if t.button.shortcut
        )
        found = reachable(stage.scene, targets)
        actions = {each.button.action for each in found}
        # A larger target for a finger counts as reached with the button that has its action.
        found |= {t for t in targets if not t.button.focusable and t.button.action in actions}
        missed = set(targets) - found
        assert not [(name, each.button.action) for each in missed if each.button.enabled]


def test_a_stick_steers_the_cursor_until_its_pad_is_pulled_out(stage):
    stage.open(position(rolled=2))
    stage.pad(PAD.next)
    x, y = stage.scene.aim.hand
    axis = pygame.CONTROLLER_AXIS_LEFTX
    stage.step(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=axis, value=32767))
    stage.wait(0.3)
    stage.step(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3))
    stopped = stage.scene.aim.hand
    stage.wait(1)
    assert stage.scene.aim.hand == stopped
    assert stopped[0] > x + 200
    assert stopped[1] == y


@pytest.fixture
def sdl(monkeypatch):
    """The very copy of SDL that pygame has loaded."""
    package = Path(pygame.__file__).parent
    patterns = "../pygame_ce.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*"
    found = [file for pattern in patterns for file in package.glob(pattern)]
    if not found:
        pytest.skip("this pygame does not bring its own SDL, so there is no virtual joystick")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    pygame.display.init()
    yield library
    controller.quit()
    pygame.joystick.quit()
    pygame.display.quit()


def test_gamepads_are_plugged_in_and_out_at_any_time(stage, sdl):
    def plug():
        as_controller, axes, buttons, hats = 1, 6, 15, 0
        index = sdl.SDL_JoystickAttachVirtual(as_controller, axes, buttons, hats)
        stage.step(*pygame.event.get())
        return index, ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def push(pad, button):
        for state in 1, 0:
            sdl.SDL_JoystickSetVirtualButton(pad, button, state)
            stage.step(*pygame.event.get(), dt=0.3)

    stage.context.input.gamepads.start()
    stage.open(position(rolled=2))
    first_index, first = plug()
    push(first, PAD.pause)
    assert stage.showing == "Pause"
    second = plug()[1]
    push(second, PAD.confirm)
    assert stage.showing == "Drawing"
    sdl.SDL_JoystickDetachVirtual(first_index)
    push(second, PAD.end_turn)
    assert stage.showing == "Question"
