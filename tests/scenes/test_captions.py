"""The words over a finger: what they say, and what they leave in view."""

import math

import pytest

from game.vectors import mix, polar
from tests.scenes.positions import position

RIVAL = (3200, 2600), (4200, 2600)


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (1920, 1080)])
def test_a_slash_from_any_side_cuts_and_its_caption_leaves_the_cut_in_view(launch, size):
    stage, at = launch(size=size), mix(*RIVAL, 0.5)
    for angle in 1.1, math.pi / 2, 2, -1.1, -math.pi / 2, -2:
        stage.open(position([], [RIVAL], rolled=6))
        stage.wait(1)  # Or the press would count as the second half of a double tap.
        end = polar(at, angle, 1100)
        stage.hold(polar(at, angle, -2100), end)
        (caption,) = (
            panel.box
            for panel in stage.scene.panels()
            if any("Cuts Bob, 2 : 1" in getattr(each, "text", "") for each in panel.widgets)
        )
        stage.up(stage.pixel(end))
        _, cut = stage.match.sheet.lines
        assert cut.crossings
        assert not any(caption.holds(stage.scene.spot_of(each)) for each in (cut.a, at, cut.b))


@pytest.mark.parametrize(("end", "warned"), [((3400, 3100), True), ((3750, 3500), False)])
def test_a_line_that_leaves_too_short_a_gap_says_so_before_it_is_drawn(stage, end, warned):
    stage.open(position([RIVAL], [], rolled=3))
    stage.hold(RIVAL[1], end)
    assert ("The gap is too short for a line" in stage.words()) == warned
    assert ("1 more line closes it" in stage.words()) != warned
