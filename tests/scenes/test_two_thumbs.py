"""Touches that overlap all count, in the order pressed. A palm is no touch."""

from itertools import permutations

import pytest

from tests.kiosk import PIN, enter, hold_the_corner, set_pin

PALM = 9


@pytest.fixture
def keyboard(stage):
    stage.press_each("player", "rename")
    return stage


def key(stage, letter):
    (button,) = (
        each.button
        for each in stage.app.manager.targets()
        if each.button.action.name == "key" and each.button.action.value.lower() == letter
    )
    return stage.place("key", button.action.value)


def overlap(stage, places, lifting=None):
    """All land in order, and then lift in the order given."""
    for finger, place in enumerate(places):
        stage.down(place, finger)
    for finger in lifting or range(len(places)):
        stage.up(places[finger], finger)


def typed(stage):
    stage.press("done")
    return stage.words().split(" | ")[0]


@pytest.mark.parametrize("lifting", [*permutations(range(3))], ids=str)
def test_keys_come_in_the_order_pressed_however_they_lift(keyboard, lifting):
    overlap(keyboard, [key(keyboard, letter) for letter in "rex"], lifting)
    assert typed(keyboard) == "Rex"


@pytest.mark.parametrize("lifting", [(0, 1), (1, 0)], ids=str)
def test_shift_erase_and_done_overlap_with_letters(keyboard, lifting):
    def both(*places):
        overlap(keyboard, places, lifting)

    both(key(keyboard, "x"), keyboard.place("erase"))
    both(key(keyboard, "m"), key(keyboard, "c"))
    both(keyboard.place("shift"), key(keyboard, "a"))
    both(key(keyboard, "n"), key(keyboard, "n"))
    both(key(keyboard, "e"), keyboard.place("done"))
    assert (keyboard.showing, keyboard.words().split(" | ")[0]) == ("PlayerPage", "McAnne")


@pytest.mark.parametrize(("before", "after"), [(1, 0), (0, 1), (1, 1)])
def test_a_palm_on_a_key_types_nothing_and_loses_no_letter(keyboard, before, after):
    palm = key(keyboard, "z")
    keyboard.down(palm, PALM)
    keyboard.wait(before)
    overlap(keyboard, [key(keyboard, letter) for letter in "al"])
    keyboard.wait(after)
    assert "Al|" in keyboard.words()
    keyboard.up(palm, PALM)
    assert typed(keyboard) == "Al"


def test_a_stepper_takes_two_overlapping_taps_as_two_steps(stage):
    stage.press("settings")
    overlap(stage, [stage.place("volume", 80)] * 2, (1, 0))
    assert stage.context.settings.volume == 90


def test_the_pin_pad_takes_overlapping_digits(launch, tmp_path):
    set_pin(tmp_path / "data")
    stage = launch(locked=True)
    hold_the_corner(stage)
    overlap(stage, [stage.place("digit", digit) for digit in PIN], (1, 0, 3, 2))
    enter(stage, "")
    assert stage.showing == "HostPage"
