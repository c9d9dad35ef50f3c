"""Table mode: how a game begins and ends."""

import pytest

from game.options import Mode
from game.players import Ink, Player, Side, inks_of
from scenes.base.start_game import start
from scenes.ui.widgets import turn_of
from tests.scenes.positions import position
from tests.scenes.test_table_mode import ANN, BOB, BOT, assert_buttons_are_at
from tests.stage import loaded_die

PLAYERS = ANN, BOT, Player("Cy", side=Side.RIGHT), BOB


@pytest.mark.parametrize(
    ("table_mode", "names", "inks"),
    [
        (True, ["Bob", "Bot", "Ann", "Cy"], (Ink.AMBER, Ink.BLUE, Ink.RED, Ink.GREEN)),
        (False, ["Ann", "Bot", "Cy", "Bob"], (Ink.RED, Ink.BLUE, Ink.GREEN, Ink.AMBER)),
    ],
)
def test_a_new_game_seats_people_clockwise_only_in_table_mode(launch, table_mode, names, inks):
    stage = launch(table_mode=table_mode, die=loaded_die(6, 1, 1, 1))
    stage.app.manager.go(start(stage.context, PLAYERS, Mode.QUICK.options(4)))
    stage.step()
    assert [player.name for player in stage.match.players] == names
    assert inks_of(stage.match.players) == inks


def test_whoever_was_chosen_to_start_still_starts_from_their_new_seat(launch):
    stage = launch(table_mode=True)
    stage.app.manager.go(start(stage.context, PLAYERS, Mode.QUICK.options(4), first=2))
    stage.step()
    assert stage.match.players[stage.match.seat].name == "Cy"
    assert_buttons_are_at(stage, Side.RIGHT)


def test_a_new_sheet_is_turned_to_fit_between_the_people(launch):
    stage = launch((800, 1280), table_mode=True)
    stage.app.manager.go(start(stage.context, PLAYERS, Mode.QUICK.options(4)))
    stage.step()
    assert stage.camera.paper.h > stage.camera.paper.w


def test_the_final_scores_have_their_buttons_at_a_persons_side(launch):
    stage = launch(table_mode=True)
    stage.open(position(players=[BOT, BOB], rolled=1))
    paper = stage.camera.paper
    stage.press_each("pause", "end", "yes")
    stage.wait(4)
    assert {panel.turn for panel in stage.scene.panels()} == {turn_of(Side.LEFT)}
    assert all(
        box.x + box.w < stage.context.screen.safe.w / 3 for _, box in stage.app.manager.targets()
    )
    stage.press("sheet")
    assert_buttons_are_at(stage, Side.LEFT)
    assert stage.camera.paper == paper
    stage.press_each("podium", "rematch")
    assert stage.showing == "RollOffScene"
