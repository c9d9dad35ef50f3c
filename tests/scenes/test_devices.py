"""Worn sticks, unknown gamepads, pens, and speakers that come late."""

import ctypes
import sys

import pygame
import pytest

from scenes.input.gamepads import LEFT_STICK, RIGHT_STICK
from scenes.sound import Sound
from tests.scenes.positions import LINE, lies_along, position
from tests.scenes.test_keys_and_gamepads import sdl

__all__ = ["sdl"]


@pytest.mark.parametrize(
    ("shares", "rests"), [((0.24, 0), True), ((0.24, -0.24), True), ((0.3, 0), False)]
)
def test_a_stick_rests_within_the_range_that_sdl_gives(stage, shares, rests):
    for axis, share in zip(LEFT_STICK + RIGHT_STICK, shares * 2, strict=True):
        value = round(share * 32767)
        stage.step(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value))
    reader = stage.context.input
    assert (reader.steer == (0, 0), reader.pan == (0, 0)) == (rests, rests)


class VirtualPad:
    """One of SDL's own virtual joysticks, of a kind that it has no mapping for."""

    def __init__(self, stage, sdl, buttons=10):
        self.stage, self.sdl = stage, sdl
        stage.context.input.gamepads.start()
        self.index = sdl.SDL_JoystickAttachVirtual(0, 3, buttons, 1)
        stage.step(*pygame.event.get())
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(self.instance))

    @property
    def instance(self):
        self.sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        return self.sdl.SDL_JoystickGetDeviceInstanceID(self.index)

    def set(self, part, number, *values):
        for value in values:
            getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(self.handle, number, value)
            self.stage.step(*pygame.event.get())
            self.stage.wait(0.2, 0.04)


@pytest.mark.parametrize("controller_module", [True, False], ids=["desktop", "browser"])
def test_a_gamepad_without_a_mapping_plays(stage, sdl, monkeypatch, controller_module):
    if not controller_module:
        monkeypatch.setitem(sys.modules, "pygame._sdl2", None)
    stage.open(position(rolled=3))
    pad = VirtualPad(stage, sdl)
    assert not sdl.SDL_IsGameController(pad.index)
    for _ in range(4):
        pad.set("Button", 0, 1, 0)
    assert stage.match.scores == [3, 0]
    pad.set("Button", 2, 1, 0)
    assert stage.match.scores == [0, 0]

    reader, hat_up_and_left = stage.context.input, 0x01 | 0x08
    pad.set("Axis", 2, -32768)
    assert (reader.steer, reader.pan, reader.repeating) == ((0, 0), (0, 0), [])
    pad.set("Hat", 0, hat_up_and_left)
    assert reader.steer == (-1, -1)
    pad.set("Axis", 0, 32767)
    assert reader.steer == pytest.approx((1, 0), abs=0.001)
    sdl.SDL_JoystickDetachVirtual(pad.index)
    stage.step(*pygame.event.get())
    assert (reader.steer, reader.repeating) == ((0, 0), [])


def test_a_sensor_that_sdl_lists_as_a_joystick_is_not_opened(stage, sdl):
    assert not VirtualPad(stage, sdl, buttons=0).handle


def as_mouse(kind, pixel):
    pos = round(pixel[0]) + 1, round(pixel[1])
    return pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT, buttons=(1, 0, 0), touch=False)


def reports(stage, pixels):
    """A stroke's events as a finger's, and as the mouse's."""
    moves = len(pixels) - 2
    finger = pygame.FINGERDOWN, *[pygame.FINGERMOTION] * moves, pygame.FINGERUP
    mouse = pygame.MOUSEBUTTONDOWN, *[pygame.MOUSEMOTION] * moves, pygame.MOUSEBUTTONUP
    return list(map(stage.finger, finger, pixels)), list(map(as_mouse, mouse, pixels))


@pytest.mark.parametrize("mouse_first", [False, True])
@pytest.mark.parametrize("delay", [0, 4])
def test_a_pen_that_is_both_a_finger_and_the_mouse_draws_one_line(stage, mouse_first, delay):
    stage.open(position(rolled=3))
    start, end = (pygame.Vector2(stage.pixel(point)) for point in LINE)
    pixels = [start.lerp(end, min(1, step / 12)) for step in range(20)]
    first, second = reports(stage, pixels)[:: -1 if mouse_first else 1]
    for frame in zip(first + [None] * delay, [None] * delay + second, strict=True):
        stage.step(*(event for event in frame if event is not None))
    (line,) = stage.match.sheet.lines
    assert lies_along(line, LINE)
    assert stage.match.lines_left == 2


def test_a_pens_tap_counts_once_and_a_later_click_counts_again(stage):
    stage.press("settings")
    finger, mouse = reports(stage, [stage.place("volume", 80)] * 2)
    for event in finger + mouse:
        stage.step(event)
    assert stage.context.settings.volume == 80
    stage.wait(0.5)
    stage.step(*mouse)
    assert stage.context.settings.volume == 90


@pytest.fixture
def silent(stage, monkeypatch):
    """The game, started with no audio device. One is there for its next try."""
    pygame.mixer.quit()
    with monkeypatch.context() as before:
        before.setenv("SDL_AUDIODRIVER", "none at all")
        stage.context.speaker.start()
    assert not pygame.mixer.get_init()
    return stage


def test_sound_starts_when_a_device_has_arrived_and_only_a_sound_looks_for_one(silent):
    silent.context.play(Sound.WIN)
    silent.wait(6)
    assert not pygame.mixer.get_init()
    silent.context.play(Sound.WIN)
    assert pygame.mixer.get_busy()


def test_a_device_that_is_pulled_out_is_replaced(silent):
    def news(kind, which, iscapture=False):
        silent.step(pygame.Event(kind, which=which, iscapture=iscapture))
        return bool(pygame.mixer.get_init())

    assert not news(pygame.AUDIODEVICEADDED, 0, iscapture=True)
    assert news(pygame.AUDIODEVICEADDED, 0)
    assert news(pygame.AUDIODEVICEREMOVED, 0)
    assert not news(pygame.AUDIODEVICEREMOVED, 2)
    silent.context.play(Sound.WIN)
    assert pygame.mixer.get_busy()
