"""The page's messages as the game's input, and the density that it draws at."""

import pytest

from scenes.input.events import Command, Phase, Pinch, Pointer, Signal, Typed
from scenes.input.reader import Reader
from scenes.shell.browser.density import Density
from scenes.shell.browser.events import Translator


def heard(*messages, typing=False):
    translator, reader = Translator(), Reader()
    reader.take_text(typing, typing)
    events = (event for each in messages for event in translator.read(each, (100, 100)))
    found = (each for event in events for each in reader.read(event))
    return [each.phase if isinstance(each, Pointer) else each for each in found]


def pointer(what, number, kind="touch", buttons=1, x=0.5):
    place = {"x": x, "y": 0.5}
    return {"type": f"pointer{what}", "id": number, "kind": kind, "buttons": buttons, **place}


def key(name, code, what="down", shift=False):
    return {"type": f"key{what}", "key": name, "code": code, "shift": shift}


def test_a_stylus_draws_through_the_hand_that_rests_beside_it():
    assert heard(
        *(pointer("down", 1), pointer("move", 2, "pen", 0), pointer("down", 2, "pen")),
        *(pointer("cancel", 1), pointer("down", 3), pointer("move", 3)),
        *(pointer("move", 2, "pen"), pointer("up", 2, "pen"), pointer("up", 3)),
    ) == [Phase.PRESS, Signal.INTERRUPTED, Phase.PRESS, Phase.MOVE, Phase.LIFT]


def test_a_cancelled_touch_never_lifts():
    messages = pointer("down", 1), pointer("cancel", 1), pointer("up", 1)
    assert heard(*messages) == [Phase.PRESS, Signal.INTERRUPTED]


def test_the_right_button_pans():
    messages = pointer("down", 1, "mouse", 2), pointer("move", 1, "mouse", 2, x=0.6)
    assert heard(*messages) == [Pinch((50, 50), (60, 50))]


def test_keys_go_by_their_letter_or_else_by_their_place():
    commands = heard(key("z", "KeyY"), key("р", "KeyH"), key("Tab", "Tab", shift=True))
    assert commands == [Command.UNDO, Command.HINT, Command.PREVIOUS]
    assert heard(key("É", "Digit2", shift=True), key("Shift", ""), typing=True) == [Typed("É")]


def test_a_gamepad_has_the_standard_layout():
    buttons = (
        {"type": "padbutton", "pad": 0, "index": each, "value": 1} for each in (0, 7, 14, 16)
    )
    stick = {"type": "padaxis", "pad": 0, "index": 1, "value": -1.0}
    assert heard(*buttons, stick) == [Command.CONFIRM, Command.ZOOM_IN, Command.LEFT, Command.UP]


@pytest.mark.parametrize(
    ("size", "ratio", "first", "last"),
    [((1180, 820), 2, 2, 1), ((390, 844), 3, 3, 600 / 390), ((1920, 1080), 2, 1.423, 1)],
    ids=["tablet", "phone", "4K"],
)
def test_slow_frames_lower_the_density_to_a_floor(size, ratio, first, last):
    def after(seconds):
        for _frame in range(1000):
            density.note(seconds)
            density.review()
        return density.of(size, ratio)

    density = Density()
    assert after(1 / 40) == pytest.approx(first, abs=0.001)
    assert after(1 / 20) == pytest.approx(last)
    assert density.review(life_size=True)
    assert density.of(size, ratio) == pytest.approx(first, abs=0.001)
