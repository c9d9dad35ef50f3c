"""Table mode: the buttons come to each player's side, and the sheet stays where it is."""

import math
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import pygame
import pytest

from game.options import A4, A5, DiceRule
from game.players import Level, Player, Side
from game.settings import Hosting, Settings, Setup
from game.storage.settings_codec import dumps_settings
from scenes.base import table as table_module
from scenes.base.routes import ToLesson, ToMenu, ToReview
from scenes.base.strips import best_way_round, strips
from scenes.ui.layout import Screen
from scenes.ui.widgets import Button, Text, turn_of
from tests.games import random_match
from tests.kiosk import set_pin
from tests.scenes.positions import TRIANGLE, lies_along, position
from tests.stage import loaded_die
from tests.tours.table import SIDES, seated

BOT = Player("Bot", computer=Level.BEGINNER)
ANN, BOB = Player("Ann", side=Side.TOP), Player("Bob", side=Side.LEFT)


def side_of(stage, box):
    """The edges of the sheet's window beyond which a box lies. In a corner there are two."""
    window, (x, y) = stage.table.frame.window, box.middle
    beyond = y > window.y + window.h, x < window.x, y < window.y, x > window.x + window.w
    return {side for side, lies in zip(Side, beyond, strict=True) if lies}


def assert_buttons_are_at(stage, side):
    panels = stage.scene.panels()
    (own,) = (each for each in panels if any(isinstance(part, Button) for part in each.widgets))
    assert own.turn == turn_of(side)
    assert all(side in side_of(stage, box) for _button, box in stage.app.manager.targets())


def written(stage, words):
    """The panel that shows these words, and where they lie on the screen."""
    return next(
        (panel, panel.place(widget.box))
        for panel in stage.scene.panels()
        for widget in panel.widgets
        if isinstance(widget, Text) and widget.text == words
    )


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("size", [(800, 600), (800, 1280), (1920, 1080)], ids=str)
def test_the_buttons_come_to_each_player_and_the_sheet_and_cards_stay(launch, size, left_handed):
    stage = launch(size, die=loaded_die(1, 1, 1, 1), left_handed=left_handed)
    names, sides = ("Ann", "Bob", "Cy", "Di"), (Side.TOP, Side.LEFT, Side.BOTTOM, Side.RIGHT)
    stage.open(position(players=names))
    alone = stage.camera.paper
    stage.press_each("pause", "sides")
    for side in sides:
        stage.press("side", side)
    stage.press("resume")
    paper, cards = stage.camera.paper, stage.table.card_boxes
    for number, side in enumerate(sides):
        stroke = (2000, 1000 + 800 * number), (3000, 1000 + 800 * number)
        assert_buttons_are_at(stage, side)
        stage.roll()
        assert_buttons_are_at(stage, side)
        stage.hold(*stroke)
        assert written(stage, "Uses 1 line")[0].turn == turn_of(side)
        stage.up(stage.pixel(stroke[1]))
        assert lies_along(stage.match.sheet.lines[-1], stroke)
        assert (stage.camera.paper, stage.table.card_boxes) == (paper, cards)
        for name, own in zip(names, sides, strict=True):
            panel, box = written(stage, name)
            assert panel.turn == turn_of(own)
            assert own in side_of(stage, box)
        stage.press("pause")
        assert {panel.turn for panel in stage.scene.panels()} == {turn_of(side)}
        stage.press_each("resume", "end turn")

    stage.press_each("pause", "sides", "off", "resume")
    assert {panel.turn for panel in stage.scene.panels()} == {0}
    assert stage.camera.paper == alone


@pytest.mark.parametrize("size", [(800, 600), (600, 800), (1280, 800), (3840, 2160)], ids=str)
def test_every_way_to_sit_leaves_room_for_the_sheet_the_cards_and_the_buttons(size):
    screen = Screen.of(size)
    sheet = A5[::-1] if screen.portrait else A5
    for count in range(2, 9):
        for plan in map("".join, combinations_with_replacement("bltrc", count)):
            found = strips(screen, False, seated(plan), sheet)
            assert {each.turn for each in found} == {turn_of(SIDES[at]) for at in plan.strip("c")}
            if not found:
                continue
            window = found[0].frame.window
            assert min(window.w, window.h) > 450, plan
            assert sorted(seat for each in found for seat in each.cards) == list(range(count))
            for one, other in combinations([window, *(each.frame.side for each in found)], 2):
                assert not one.overlaps(other), plan
            for _turn, frame, cards in found:
                assert frame.controls.w > 750, plan
                assert min(card.w for card in cards.values()) > 209, plan
                for one, other in combinations([frame.heading, frame.controls, *cards.values()], 2):
                    assert not one.overlaps(other), plan


def test_a_computers_card_goes_where_it_costs_the_sheet_nothing():
    screen = Screen.of((1920, 1080))
    people, crowd = (strips(screen, False, seated(plan), A4) for plan in ("bl", "blcccccc"))
    assert crowd[0].frame.window.h == people[0].frame.window.h


@pytest.mark.parametrize(
    ("size", "plan", "upright"),
    [((800, 600), "bt", False), ((800, 600), "lr", True), ((800, 1280), "lr", True)],
)
def test_a_new_sheet_lies_the_way_that_shows_it_largest(size, plan, upright):
    for sheet in A5, A5[::-1]:
        width, height = best_way_round(Screen.of(size), seated(plan), sheet)
        assert (height > width) is upright
        assert best_way_round(Screen.of(size), seated("cc"), sheet) == sheet


def test_a_left_handed_player_has_the_buttons_on_the_left(launch):
    for left_handed in False, True:
        stage = launch((1920, 1080), table_mode=True, left_handed=left_handed)
        stage.open(position(rolled=2))
        assert (stage.target("end turn").box.x < written(stage, "Ann")[1].x) is left_handed


def test_the_buttons_stay_with_the_last_person_through_a_computers_turn(launch):
    stage = launch(table_mode=True)
    stage.open(position(rolled=1, drawn=TRIANGLE[:1], players=[ANN, BOT, BOB]))
    paper = stage.camera.paper
    stage.tap(stage.place("end turn"))
    assert stage.showing == "DiceRoll"
    assert_buttons_are_at(stage, Side.TOP)
    stage.until("ComputerTurn")
    assert_buttons_are_at(stage, Side.TOP)
    stage.wait_for_thought()
    stage.until("DiceRoll")
    assert_buttons_are_at(stage, Side.LEFT)
    assert stage.camera.paper == paper


def test_nobody_asks_a_computer_where_it_sits(launch):
    stage = launch(setup=Setup((BOT, Player("Ann"), BOT, Player("Bob"), BOT)))
    stage.wait(0.6)
    stage.press("table")
    for name, side in ("Ann", Side.RIGHT), ("Bob", Side.TOP):
        assert f"{name}, pick the side" in stage.words()
        stage.press("side", side)
    settings = stage.context.settings
    assert settings.table_mode
    assert [each.side for each in settings.setup.players[1::2]] == [Side.RIGHT, Side.TOP]


def test_computers_alone_are_not_seated_and_keep_the_single_panel(launch):
    stage = launch(table_mode=True)
    stage.open(position(players=[replace(BOT, side=Side.TOP), BOT]))
    assert {panel.turn for panel in stage.scene.panels()} == {0}
    assert side_of(stage, stage.target("pause").box) == {Side.RIGHT}
    stage.press_each("pause", "sides")
    assert "sits here" not in stage.words()
    stage.press("off")
    assert not stage.context.settings.table_mode


def test_picking_sides_never_reorders_a_game_in_progress(stage):
    stage.open(position())
    stage.press_each("pause", "sides")
    stage.press("side", Side.RIGHT)
    stage.press("side", Side.BOTTOM)
    assert [player.name for player in stage.match.players] == ["Ann", "Bob"]


def test_the_roll_off_faces_a_person_and_its_dice_fall_on_their_places(launch):
    stage = launch(table_mode=True, setup=Setup((BOT, BOB)), die=loaded_die(6, 2))
    stage.wait(0.6)
    stage.press("play")
    assert_buttons_are_at(stage, Side.LEFT)
    assert written(stage, "The highest roll starts")[0].turn == turn_of(Side.LEFT)
    stage.press("roll")
    # To someone at the left, the first seat's place is the upper half of the screen.
    first, second = (tumble.at for tumble in stage.scene._tumbles.values())
    assert first[1] < stage.camera.paper.centery < second[1]
    assert stage.camera.paper.collidepoint(first)


@pytest.mark.parametrize("side", list(Side))
def test_the_die_and_the_points_fly_to_the_players_own_side(launch, monkeypatch, side):
    stage = launch((1920, 1080), table_mode=True, die=loaded_die(3))
    ends = []
    monkeypatch.setattr(table_module, "flying_points", lambda *given: ends.append(given[3]))
    monkeypatch.setattr("scenes.dice_roll.die_going_home", lambda *given: ends.append(given[4]))
    stage.open(position(players=[Player("Ann", side=side), BOB], dice=DiceRule.EVEN))
    stage.roll()
    assert math.dist(ends[0], written(stage, "3 lines left")[1].middle) < 160
    stage.table.celebrate(stage.table.director.draw(*TRIANGLE))
    stage.wait(2)
    assert math.dist(ends[1], written(stage, str(stage.match.scores[0]))[1].middle) < 60


def test_a_real_die_is_entered_from_the_players_side_by_keys(launch):
    stage = launch((800, 600), table_mode=True, real_die=True)
    stage.open(position(players=[BOB, ANN]))
    assert written(stage, "Bob, what did you roll?")[0].turn == turn_of(Side.LEFT)
    assert_buttons_are_at(stage, Side.LEFT)
    stage.key(pygame.K_DOWN, pygame.K_RETURN)
    assert stage.match.turn.roll == 4


def test_a_gamepad_plays_a_turn_at_any_side(launch):
    stage = launch(table_mode=True, die=loaded_die(1))
    stage.open(position(players=[ANN, BOB]))
    stage.pad(pygame.CONTROLLER_BUTTON_A)
    stage.until("Drawing")
    stage.wait(1)
    stage.pad(pygame.CONTROLLER_BUTTON_A, *[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] * 3)
    stage.pad(pygame.CONTROLLER_BUTTON_A)
    assert stage.match.sheet.lines
    stage.pad(pygame.CONTROLLER_BUTTON_Y)
    assert_buttons_are_at(stage, Side.LEFT)


@pytest.mark.parametrize("side", list(Side))
def test_the_turn_clock_is_on_the_players_half_of_the_sheet(launch, tmp_path, side):
    set_pin(tmp_path / "data")
    settings = Settings(table_mode=True, hosting=Hosting(turn=30))
    (tmp_path / "data" / "settings.json").write_text(dumps_settings(settings))
    stage = launch(locked=True)
    stage.open(position(rolled=2, players=[Player("Ann", side=side), BOB]))
    (clock,) = stage.app._supervisor.panels()
    window, strip = stage.table.frame.window, stage.table.frame.side
    assert clock.turn == turn_of(side)
    assert pygame.FRect(window).contains(clock.box)
    axis = 0 if side in (Side.LEFT, Side.RIGHT) else 1
    assert abs(clock.box.middle[axis] - strip.middle[axis]) < window[2 + axis] / 2


def test_the_review_keeps_its_single_panel(launch):
    played = random_match(3, 2, position().options, turns=4)
    played.players = ANN, BOB
    played.stop()
    seen = []
    for table_mode in False, True:
        stage = launch(table_mode=table_mode)
        stage.app.manager.go(ToReview(played, ToMenu()))
        stage.step()
        seen.append((stage.camera.paper, [each.box for each in stage.app.manager.targets()]))
    assert seen[0] == seen[1]


def test_a_lesson_keeps_its_single_panel(launch):
    stage = launch(table_mode=True)
    stage.app.manager.go(ToLesson(0))
    stage.step()
    assert side_of(stage, stage.target("leave").box) >= {Side.RIGHT}
    assert not stage.table.strips
