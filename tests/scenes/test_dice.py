"""Between two turns: the die, a real one, a helping hand, and taking back End turn."""

import pytest

from game.players import Player
from tests.scenes.positions import LINE, position
from tests.stage import loaded_die

HELPED = Player("Ann", helped=True), "Bob"


@pytest.mark.parametrize("end", [(300, 400), (800, 400), (320, 60), (100, 700)])
def test_a_flick_does_not_change_the_value(launch, end):
    stage = launch(die=loaded_die(4))
    stage.open(position())
    stage.down((300, 400))
    stage.slide((300, 400), end)
    stage.up(end)
    stage.wait(0.1)
    assert stage.showing == "DiceRoll", "the die should tumble first"
    stage.until("Drawing")
    assert (stage.match.lines_left, stage.match.sheet.lines) == (4, [])


def test_a_tap_hurries_the_die_without_rolling_again(launch):
    stage = launch(die=loaded_die(2, 6))
    stage.open(position())
    stage.tap(stage.place("roll"))
    stage.store.flush()
    stage.tap((300, 400))
    assert (stage.showing, stage.match.lines_left) == ("Drawing", 2)


def test_a_helping_hand_rolls_ones_and_twos_again_in_the_open(launch):
    stage = launch(die=loaded_die(1, 2, 5, 1))
    stage.open(position(players=HELPED))
    assert "Helping hand" in stage.words()
    stage.press("roll")
    said = ""
    for _ in range(100):
        stage.wait(0.1)
        said += stage.words()
    assert "the 1 is rolled again" in said
    assert "the 2 is rolled again" in said
    stage.press_each("end turn", "yes")
    stage.roll()
    assert [turn["roll"] for turn in stage.saved()["turns"]] == [5, 1]


def test_a_real_die_is_entered(launch):
    stage = launch(die=lambda: pytest.fail("the game rolled by itself"))
    stage.press("settings")
    stage.press("switch", "real_die")
    stage.press_each("close", "play")
    stage.press("seat", 1)
    stage.tap((300, 400))
    assert "Blue, what did you roll?" in stage.words()
    stage.press("rolled", 6)
    assert stage.showing == "Drawing"
    assert (stage.saved()["first"], stage.saved()["turns"][0]["roll"]) == (1, 6)


def test_a_helped_player_cannot_enter_a_one_or_a_two(launch):
    stage = launch(real_die=True)
    stage.open(position(players=HELPED))
    for value in 1, 2, 3:
        stage.press("rolled", value)
    assert stage.match.lines_left == 3


def test_end_turn_can_be_taken_back_until_the_next_roll(stage):
    stage.open(position(rolled=3, drawn=[LINE]))
    stage.press_each("end turn", "yes", "take back")
    assert (stage.showing, stage.match.seat, stage.match.lines_left) == ("Drawing", 0, 2)
    assert stage.saved()["turns"][0]["open"]
    stage.press("undo")
    assert stage.match.lines_left == 3

    stage.press_each("end turn", "yes")
    stage.tap(stage.place("roll"))
    stage.tap(stage.place("take back"))
    stage.until("Drawing")
    assert stage.match.seat == 1
