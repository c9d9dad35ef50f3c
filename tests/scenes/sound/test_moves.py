"""Which note a line gets, and which chord a ring."""

from dataclasses import replace

import pytest

from game.options import ScoringRule
from scenes.sound import Sound
from scenes.sound.moves import line_notes, ring_sound
from tests.scenes.positions import CUT, LINE, TRIANGLE, position


def test_each_line_of_a_turn_is_a_note_higher_and_a_cut_takes_two():
    match, notes = position([LINE], rolled=6), []
    for strokes in [CUT], TRIANGLE, [((1000, 4000), (2000, 4000))]:
        outcomes = match.draw(*strokes)
        notes += line_notes(outcomes, match)
    assert notes == ["line_2", "line_3", "line_4", "line_5", "line_6"]


def test_a_turn_that_is_shown_whole_starts_from_the_lowest_note():
    match = position(rolled=5)
    outcomes = match.draw(*TRIANGLE)
    match.end_turn()
    assert [*line_notes(outcomes, match)] == ["line_1", "line_2", "line_3"]


@pytest.mark.parametrize(
    ("points", "sound"),
    [(0, Sound.RING), (14, Sound.RING), (15, Sound.BIG_RING), (35, Sound.HUGE_RING)],
)
def test_a_ring_sounds_its_size(points, sound):
    [shape] = position(TRIANGLE).sheet.shapes
    assert ring_sound(replace(shape, points=points), ScoringRule.LAND) is sound
