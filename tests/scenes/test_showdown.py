"""Showdown at the screen: the faces on the cards, and a real die."""

import json

from game.options import Mode
from scenes.base.faces import Faces
from tests.game.test_even_dice import after
from tests.scenes.positions import position
from tests.stage import loaded_die


def test_the_menu_starts_it(stage):
    stage.press("play", Mode.SHOWDOWN)
    assert stage.saved()["rules"]["dice"] == "even"
    assert stage.match.options == Mode.SHOWDOWN.options(2)


def test_the_cards_show_the_faces_left_and_keep_a_tumbling_roll_secret(launch):
    stage = launch(die=loaded_die(1, 5))
    stage.open(after(1, 6, 2, 5))
    stage.tap(stage.place("roll"))
    assert (stage.showing, stage.match.turn.roll) == ("DiceRoll", 5)
    mine = stage.scene.faces()[0]
    assert (sorted(mine.left), mine.now) == ([3, 4, 5, 6], None)
    stage.until("Drawing")
    assert stage.scene.faces() == [Faces((3, 4, 6), 5), Faces((1, 2, 3, 4))]


def test_the_sixth_face_is_shown_alone(stage):
    stage.open(after(1, 6, 2, 5, 3, 4, 4, 3, 5, 2))
    stage.roll()
    assert stage.scene.faces() == [Faces((), 6), Faces((1,))]


def test_a_player_who_has_had_their_last_turn_has_no_faces_left(stage):
    stage.open(position(rolled=4, dice="even", rounds=1))
    stage.press_each("end turn", "yes")
    assert stage.scene.faces() == [Faces(()), Faces((1, 2, 3, 4, 5, 6))]


def test_a_real_die_offers_only_the_faces_that_are_left(launch):
    stage = launch(real_die=True)
    stage.open(after(1, 6, 3, 5))
    buttons = [each.button for each in stage.app.manager.targets()]
    offered = [
        each.action.value for each in buttons if each.action.name == "rolled" and each.enabled
    ]
    assert offered == [2, 4, 5, 6]


def test_a_host_who_offered_every_mode_offers_it_too(launch, tmp_path):
    hosting = {"modes": ["quick", "original", "land"]}
    settings = {"format": "hardscrabble-settings", "version": 1, "hosting": hosting}
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings))
    assert Mode.SHOWDOWN in launch(locked=True).context.preferences.modes
