"""At every size, every control can be touched and every word of the game can be read."""

from itertools import combinations, product

import pygame
import pytest

from game.geometry import edges
from game.picture.inks import PAPER
from game.players import Ink, Player
from game.vectors import bounds
from scenes.language import ENGLISH, catalogue, languages
from scenes.ui.buttons import parts
from scenes.ui.layout import TOUCH
from scenes.ui.widgets import Button, Text
from tests.fingers import circle
from tests.gallery import CROWD, tours
from tests.scenes.positions import position

LEAST_PIXELS = 44
LONG_NAMES = [name[:10] for name in CROWD if len(name) > 10]
LEAST_TYPE = 14
"""In layout units, for a text that has had to shrink."""
TIGHTEST = [
    ((800, 600), 8, {"larger_text": True}),
    ((800, 600), 2, {"margin": 10}),
    ((800, 1280), 2, {"larger_text": True, "left_handed": True}),
]
ROOMIER = [
    ((800, 600), 8, {}),
    ((1280, 800), 2, {}),
    ((1280, 800), 8, {"left_handed": True}),
    ((800, 1280), 8, {}),
    ((600, 800), 5, {}),
    ((1920, 1080), 2, {}),
    ((1920, 1080), 8, {"margin": 10, "larger_text": True}),
    ((3840, 2160), 8, {}),
]
CASES = [*product(languages(), TIGHTEST), *product([ENGLISH], ROOMIER)]


def faults(stage):
    screen, targets = stage.context.screen, stage.app.manager.targets()
    panels = stage.scene.panels()
    for button, box in targets:
        side = min(box.w, box.h)
        if side < TOUCH - 0.01 or side * screen.unit < LEAST_PIXELS - 0.01:
            yield f"too small: {button.action}"
    for one, other in combinations(targets, 2):
        if one.box.overlaps(other.box):
            yield f"overlap: {one.button.action} and {other.button.action}"
    for panel in panels:
        for widget in panel.widgets:
            box = panel.place(widget.box)
            if not pygame.FRect(screen.safe).inflate(1, 1).contains(box):
                yield f"clipped: {widget}"
            if isinstance(widget, Text) and any(box.overlaps(each.box) for each in targets):
                yield f"over a button: {widget.text}"
            for part in parts(widget) if isinstance(widget, Button) else [widget]:
                own = isinstance(part, Text) and not any(name in part.text for name in LONG_NAMES)
                if own:
                    yield from unreadable(stage, part)


def unreadable(stage, text):
    fitted = stage.context.painter.fit(text)
    if fitted.cut:
        yield f"cut: {text.text}"
    elif fitted.size / stage.context.screen.unit < min(LEAST_TYPE, text.size - 2):
        yield f"tiny: {text.text}"


@pytest.mark.parametrize("part", tours())
@pytest.mark.parametrize(("language", "case"), CASES, ids=str)
def test_nothing_is_clipped_cut_overlapping_or_too_small(touring, language, case, part):
    size, players, settings = case
    stage, tour = touring(size, language=language, **settings), tours()[part]
    found = [f"{name}: {fault}" for name in tour(stage, players) for fault in faults(stage)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("word", "fault"),
    [("Programmbeendigung", "tiny"), ("Programmbeendigungsbestätigungstaste", "cut")],
)
def test_a_translation_that_is_too_long_is_noticed(launch, monkeypatch, word, fault):
    stage = launch((800, 600))
    monkeypatch.setattr(catalogue(), "gettext", lambda text: word if text == "Quit" else text)
    assert list(faults(stage)) == [f"{fault}: {word}"]


def inked(stage, middle, radius):
    """The pixels around a point of the sheet that are much darker than paper, in greyscale."""
    side = round(2 * radius * stage.camera.scale)
    area = pygame.Rect(0, 0, side, side).move_to(center=stage.pixel(middle))
    # `grayscale` misreads a subsurface.
    piece = stage.surface.subsurface(area).copy()
    grey = pygame.image.tobytes(pygame.transform.grayscale(piece), "RGB")
    darkest, lightest = min(grey), min(max(grey), pygame.Color(PAPER).grayscale().r)
    return {at for at, level in enumerate(grey[::3]) if level < (darkest + lightest) / 2}


def test_all_eight_players_differ_in_shape_and_not_only_in_shade(launch):
    stage = launch((1920, 1080), reduced_motion=True)
    corners = (1000, 1000), (2100, 1000), (2900, 1800), (2100, 2600), (1000, 2600), (250, 1800)
    ring = list(edges(corners))
    marks, hatches = {}, {}
    for ink in Ink:
        stage.open(position(ring, rolled=1, players=[Player("", ink), ""]))
        stage.picture()
        marks[ink], hatches[ink] = inked(stage, corners[2], 130), inked(stage, (950, 1800), 200)
    for pictures, least in (marks, 0.05), (hatches, 0.5):
        for one, other in combinations(Ink, 2):
            a, b = pictures[one], pictures[other]
            assert len(a ^ b) / len(a | b) > least, (one, other)


def test_the_zoom_keys_do_not_push_the_roll_off_out_of_its_window(stage):
    stage.press("play")
    stage.key(*[pygame.K_PLUS] * 3)
    assert not list(faults(stage))


@pytest.mark.parametrize("y", [800, 2600, 4500])
def test_words_about_a_ring_never_hide_it(stage, y):
    stage.open(position(rolled=4))
    stage.hold(*circle((3000, y), 600))
    (caption,) = stage.scene.notes()
    corners = map(stage.scene.spot_of, stage.scene.aim.plan.shape.ring)
    _, top, _, bottom = bounds(list(corners))
    assert caption.box.y > bottom or caption.box.y + caption.box.h < top
