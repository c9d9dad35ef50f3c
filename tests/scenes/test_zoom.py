"""Zooming, panning, and the master thumb."""

import math

import pygame
import pytest

from game.options import A4
from scenes.render import theme
from scenes.ui.widgets import Plate
from tests.fingers import circle
from tests.scenes.positions import LINE, lies_along, position

MIDDLE = 480, 400


@pytest.fixture
def stage(stage):
    stage.open(position(rolled=4, sheet=A4))
    return stage


def two_fingers(stage, first, second):
    """Each finger goes from one pixel to another, both at once."""
    paths = {1: first, 2: second}
    for finger, (start, _) in paths.items():
        stage.down(start, finger)
    for step in range(1, 21):
        at = {name: pygame.Vector2(a).lerp(b, step / 20) for name, (a, b) in paths.items()}
        stage.step(*(stage.finger(pygame.FINGERMOTION, at[name], name) for name in at))
    for finger, (_, end) in paths.items():
        stage.up(end, finger)
    stage.wait(0.5)


def wheel(stage, notches, at=MIDDLE):
    stage.step(pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0)))
    stage.step(pygame.Event(pygame.MOUSEWHEEL, y=notches))


def test_a_pinch_zooms_around_the_fingers_and_draws_nothing(stage):
    scale, point = stage.camera.scale, stage.camera.to_sheet(MIDDLE)
    two_fingers(stage, ((420, 400), (360, 400)), ((540, 400), (600, 400)))
    assert stage.camera.scale == pytest.approx(2 * scale, rel=0.02)
    assert math.dist(stage.pixel(point), MIDDLE) < 6
    assert not stage.match.sheet.lines


def test_a_pinch_may_start_with_one_finger_already_down(stage):
    scale = stage.camera.scale
    stage.down((420, 400))
    stage.wait(0.5)
    stage.down((540, 400), 2)
    for step in range(1, 21):
        stage.step(
            stage.finger(pygame.FINGERMOTION, (420 - 3 * step, 400)),
            stage.finger(pygame.FINGERMOTION, (540 + 3 * step, 400), 2),
        )
    assert stage.camera.scale == pytest.approx(2 * scale, rel=0.02)


@pytest.mark.parametrize(
    "pan",
    [
        lambda stage: two_fingers(stage, ((420, 400), (500, 350)), ((540, 400), (620, 350))),
        lambda stage: stage.mouse(MIDDLE, (560, 350), button=pygame.BUTTON_RIGHT),
    ],
    ids=["two fingers", "right-drag"],
)
def test_the_sheet_follows_a_pan(stage, pan):
    wheel(stage, 5)
    scale, point = stage.camera.scale, stage.camera.to_sheet(MIDDLE)
    pan(stage)
    assert stage.camera.scale == pytest.approx(scale, rel=0.01)
    assert math.dist(stage.pixel(point), (560, 350)) < 4
    assert not stage.match.sheet.lines


def test_the_wheel_zooms_around_the_pointer_and_fit_goes_back(stage):
    whole, point = stage.camera, stage.camera.to_sheet((300, 380))
    wheel(stage, 4, (300, 380))
    assert stage.camera.scale > 1.5 * whole.scale
    assert math.dist(stage.pixel(point), (300, 380)) < 3
    assert stage.target("fit").button.label == "Fit"
    stage.press("fit")
    stage.wait(1)
    assert stage.camera.paper == whole.paper


def test_the_sheet_cannot_be_lost_off_the_screen(stage):
    wheel(stage, 5)
    stage.mouse(MIDDLE, (9000, 9000), button=pygame.BUTTON_RIGHT)
    assert stage.camera.paper.collidepoint(MIDDLE)
    for _ in range(5):
        wheel(stage, -5)
    assert not stage.camera.zoomed


def test_a4_is_played_on_a_ten_inch_tablet_without_zooming(stage):
    stage.drag(*circle((7000, 5000), 700))
    assert stage.match.scores == [4, 0]


def test_a_thumb_that_is_too_small_zooms_in_before_it_draws(stage):
    stage.open(position(rolled=4, sheet=(40_000, 30_000)))
    assert "Tap where you want to draw" in stage.words()
    stroke = (9000, 9000), (10_000, 9000)
    stage.tap(stage.pixel(stroke[0]))
    stage.wait(1)
    assert stage.camera.thumb > 100
    stage.drag(*stroke)
    (line,) = stage.match.sheet.lines
    assert lies_along(line, stroke)


def handles(stage):
    (panel,) = stage.scene.panels()
    plates = (each for each in panel.widgets if isinstance(each, Plate) and each.fill == theme.MAIN)
    return [panel.place(each.box).pixels(stage.context.screen.unit) for each in plates]


def measure(stage, width):
    """Lay a thumb against the left handle, and slide the right one up to it."""
    left, right = handles(stage)
    thumb = left.right + 20, left.centery
    goal = right.centerx + width - (right.left - left.right), right.centery
    stage.down(thumb, 5)
    stage.down(right.center)
    stage.slide(right.center, goal)
    stage.up(goal)
    stage.up(thumb, 5)
    (use,) = (each.button for each in stage.app.manager.targets() if each.button.default)
    stage.press(*use.action)


def test_the_master_thumb_gives_life_size(stage):
    stage.press_each("pause", "settings", "thumb")
    measure(stage, 150)
    stage.press_each("close", "resume")
    assert stage.target("fit").button.label == "Life size"
    stage.press("fit")
    stage.wait(1)
    assert stage.camera.thumb == pytest.approx(150, abs=2)


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (800, 900)])
def test_this_screen_is_a_sheet_that_fills_it_at_life_size(launch, size):
    stage = launch(size)
    stage.press("house rules")
    stage.press("sheet", None)
    measure(stage, 120)
    stage.press("play")
    assert stage.camera.thumb == pytest.approx(120, abs=2)
    assert stage.camera.paper.width > 0.9 * stage.camera.rect.width
    assert stage.camera.paper.height > 0.9 * stage.camera.rect.height
    sheet = stage.saved()["rules"]["sheet"]
    stage.resize((1920, 1080))
    assert list(stage.match.options.sheet) == sheet


def test_a_press_in_the_very_frame_of_a_resize_lands_true(stage):
    stage.open(position(rolled=6))
    stage.resize((1000, 700))
    start, end = map(stage.pixel, LINE)
    stage.resize((1280, 800))
    stage.surface = pygame.Surface((1000, 700))
    stage.app.resize((1000, 700))
    stage.down(start)
    stage.slide(start, end)
    stage.up(end)
    (line,) = stage.match.sheet.lines
    assert lies_along(line, LINE, within=10)
