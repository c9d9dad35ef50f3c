"""Names, inks, and who sits where."""

import json

import pygame
import pytest

from game.players import Player
from game.storage.loading import open_match
from scenes.words import LONGEST_NAME
from tests.scenes.positions import CUT, LINE, TRIANGLE, position
from tests.stage import loaded_die

TRIO = "Ann", "Bob", "Cy"


def saved_players(stage, key):
    return [player.get(key) for player in stage.saved()["players"]]


def open_seat(stage, seat):
    stage.press_each("pause", "seats")
    stage.press("seat", seat)


def back_to_the_game(stage):
    stage.press_each("done", "close", "resume")


def test_a_name_is_typed_on_the_screen(stage):
    stage.press_each("player", "rename")
    for letter in "Zoo":
        stage.press("key", letter)
    stage.press_each("erase", "layer")
    stage.press("key", "ë")
    stage.press("key", " ")
    stage.press("key", "Ø")
    stage.press_each("done", "done", "play")
    assert saved_players(stage, "name") == ["Zoë Ø", "Blue"]


def test_a_letter_can_be_tapped_twice_in_quick_succession(stage):
    stage.press_each("player", "rename", "shift")
    at = stage.place("key", "n")
    stage.tap(at)
    stage.tap(at)
    assert "nn|" in stage.words()


def test_two_thumbs_can_overlap_on_the_keys(stage):
    stage.press_each("player", "rename", "shift")
    first, second = stage.place("key", "a"), stage.place("key", "l")
    stage.down(first)
    stage.down(second, 2)
    stage.up(first)
    stage.up(second, 2)
    assert "al|" in stage.words()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Pezzy Fey", "Pezzy Fey"),
        ("Jose\u0301", "José"),
        ("  李雷 ", "李雷"),
        ("W" * 100, "W" * LONGEST_NAME),
        ("{name}\x00", "{name}"),
        ("   ", "Red"),
    ],
)
def test_a_name_is_typed_on_a_real_keyboard(stage, typed, name):
    stage.press_each("player", "rename")
    stage.type(typed)
    stage.key(pygame.K_RETURN)
    stage.press_each("done", "play")
    assert saved_players(stage, "name")[0] == name


def test_the_space_that_opens_the_keyboard_is_not_typed(stage):
    stage.open(position())
    open_seat(stage, 0)
    stage.type(" ")
    stage.wait(0.5)
    stage.type("ax")
    stage.key(pygame.K_BACKSPACE, pygame.K_RETURN)
    back_to_the_game(stage)
    assert saved_players(stage, "name")[0] == "Anna"


def test_closing_the_keyboard_keeps_the_old_name(stage):
    stage.press_each("player", "rename")
    stage.type("Oops")
    stage.key(pygame.K_ESCAPE)
    stage.press_each("done", "play")
    assert saved_players(stage, "name")[0] == "Red"


@pytest.mark.parametrize(
    "name",
    [
        "a\x00b",
        "\ud800",
        "{0} {name} {",
        "%s",
        "W" * 5000,
        "👩‍👩‍👧 李",
        "\u202eab\nc",
        "\u200b",
        "\u0301",
    ],
    ids=lambda name: ascii(name[:8]),
)
def test_any_name_in_a_record_can_be_played_with(launch, tmp_path, name):
    turns = [{"roll": 1, "strokes": [[*LINE[0], *LINE[1]]]}]
    record = {"format": "hardscrabble", "version": 1, "turns": turns}
    file = tmp_path / "mailed.json"
    file.write_text(json.dumps(record | {"players": [{"name": name}] * 2}))
    stage = launch(die=loaded_die(2))
    stage.open(open_match(file))
    stage.picture()
    stage.roll()
    stage.hold(*CUT)
    stage.picture()
    stage.up(stage.pixel(CUT[1]))
    open_seat(stage, 0)
    for button in "rename", "done", "done", "close", "end", "yes":
        stage.press(button)
        stage.picture()
    stage.wait(4)
    assert "share the win!" in stage.words()
    assert [len(open_match(each).sheet.lines) for each in stage.past_games()] == [2]


def test_taking_an_ink_that_is_in_use_swaps_the_two(stage):
    stage.press("player", 0)
    stage.press("ink", "blue")
    stage.press_each("done", "play")
    assert saved_players(stage, "ink") == ["blue", "red"]
    assert saved_players(stage, "name") == ["Blue", "Red"]


def test_a_table_has_two_to_eight_players(stage):
    stage.press_each(*["add"] * 6)
    assert "Add" not in stage.words()
    stage.press_each(*["player", "remove"] * 7, "done", "play")
    assert saved_players(stage, "name") == ["Pink", "Teal"]


def test_the_last_setup_is_remembered(launch):
    stage = launch()
    stage.press_each("add", "player", "helped", "rename")
    stage.type("Zoë")
    stage.press("done")
    stage.press("ink", "teal")
    stage.press_each("done", "house rules")
    stage.press("mode", "land")
    stage.press("ties", True)

    stage = launch()
    stage.press_each("house rules", "play")
    assert saved_players(stage, "name") == ["Zoë", "Blue", "Green"]
    assert (stage.match.players[0].ink, stage.match.players[0].helped) == ("teal", True)
    assert (stage.match.options.scoring, stage.match.options.ties) == ("land", True)


def test_a_player_sits_out_and_comes_back(stage):
    stage.open(position(players=TRIO, rolled=1, drawn=[LINE]))
    open_seat(stage, 1)
    stage.press("away")
    back_to_the_game(stage)
    stage.press("end turn")
    assert "Cy's turn" in stage.words()
    assert "Sitting out" in stage.words()

    open_seat(stage, 1)
    stage.press("away")
    back_to_the_game(stage)
    for _ in range(2):
        stage.roll()
        stage.press_each("end turn", "yes")
    assert "Bob's turn" in stage.words()


def test_sitting_out_before_ones_roll_passes_the_die_on(stage):
    stage.open(position(players=TRIO))
    open_seat(stage, 0)
    stage.press("away")
    back_to_the_game(stage)
    assert stage.target("roll").button.face[0].text == "Bob"


def test_sitting_out_of_the_last_turn_ends_the_game(stage):
    stage.open(position(TRIANGLE, rounds=1))
    open_seat(stage, 1)
    stage.press_each("away", "done", "skip")
    assert "Ann wins!" in stage.words()


def test_the_last_player_at_the_table_cannot_sit_out(stage):
    stage.open(position(players=["Ann", Player("Bob", away=True)]))
    open_seat(stage, 0)
    assert not stage.target("away").button.enabled


def test_a_latecomer_takes_a_seat_with_its_score(stage):
    stage.open(position(TRIANGLE, players=[Player("Ann", helped=True, away=True), "Bob"]))
    open_seat(stage, 0)
    stage.press("hand over")
    stage.type("Eve")
    stage.key(pygame.K_RETURN)
    back_to_the_game(stage)
    assert "3 | Eve" in stage.words()
    assert saved_players(stage, "name") == ["Eve", "Bob"]
    assert not stage.match.players[0].helped
    assert not stage.match.players[0].away


def test_a_seat_handed_to_nobody_in_particular_goes_by_its_ink(launch):
    stage = launch()
    stage.open(position([LINE]))
    open_seat(stage, 1)
    stage.press_each("hand over", "done")
    back_to_the_game(stage)

    stage = launch()
    stage.press("continue")
    assert "Blue's turn" in stage.words()
