"""What release 0.1.0 (commit 55ac46c) stored opens whole. The files here are never to be edited.

That release wrote data_folder/ at a kiosk with the PIN 2468, and no setting left at its default.
sparse_data_folder/ is older still, and lacks the keys that are optional.
"""

import json
import shutil
from pathlib import Path

import pytest

from game.kiosk.codec import dumps_night, dumps_pin, loads_night, loads_pin
from game.kiosk.night import Standing
from game.kiosk.store import KioskStore
from game.lessons.lesson import Task
from game.lessons.library import first_undone, read_lesson
from game.options import LETTER, Mode, Options
from game.storage.codec import dumps
from game.storage.loading import open_match
from game.storage.past import past_games
from game.storage.settings_codec import dumps_settings
from game.storage.store import Store
from tests.kiosk import let_the_host_in
from tests.tours.past import settle

HERE = Path(__file__).parent
FOLDER = HERE / "data_folder"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "data")


def survives(file, text):
    """Whether every value in the file is also in the text that today's code writes for it."""
    return is_part_of(json.loads(file.read_bytes()), json.loads(text))


def is_part_of(old, new):
    """An object may gain keys, such as a new rule. All else must be equal."""
    if not isinstance(old, dict):
        return old == new
    return all(key in new and is_part_of(value, new[key]) for key, value in old.items())


@pytest.mark.parametrize(("name", "lines_left"), [("data_folder", 3), ("sparse_data_folder", 1)])
def test_the_save_and_the_settings_survive_a_load_and_a_save(tmp_path, name, lines_left):
    with Store(shutil.copytree(HERE / name, tmp_path / "data")) as store:
        settings, game = store.load_settings(), store.load_game()
    assert not store.damaged
    assert (game.scores, game.lines_left) == ([3, 0, 0], lines_left)
    assert survives(HERE / name / "settings.json", dumps_settings(settings))
    assert survives(HERE / name / "current.json", dumps(game.record()))


def test_the_settings_and_the_lessons_done_mean_what_they_did(folder):
    with Store(folder) as store:
        settings = store.load_settings()
    assert settings.setup.options == Options(LETTER, 7, "captures", "shared", ties=True)
    assert settings.hosting.modes == (Mode.QUICK, Mode.LAND)
    assert first_undone(settings.lessons_done) == 2


def test_every_past_game_keeps_its_result():
    files = [FOLDER / "games" / game.name for game in past_games(FOLDER / "games")]
    games = list(map(open_match, files))
    assert [(game.scores, game.winners, game.branched) for game in games] == [
        ([0, 3], [], True),
        ([0, 10], [1], False),
        ([6, 7], [1], False),
        ([2, 9, 2], [1], False),
    ]
    assert all(map(survives, files, (dumps(game.record()) for game in games)))


def test_the_pin_and_the_leaderboards_are_whole(folder):
    with Store(folder) as store:
        kiosk = KioskStore(store)
        assert survives(FOLDER / "night.json", dumps_night(kiosk.night))
        assert kiosk.night.ranking[0] == (1, Standing("Zoë", games=2, wins=1, points=16, ring=4))
        assert kiosk.pin.wrong_tries == 1
        assert not kiosk.admits("1357")
        assert kiosk.admits("2468")
    pin, (night,) = FOLDER / "pin.json", FOLDER.glob("nights/*")
    assert survives(pin, dumps_pin(loads_pin(pin.read_bytes())))
    assert survives(night, dumps_night(loads_night(night.read_bytes())))


def test_the_game_opens_it_as_it_was_left(launch, folder):
    stage = launch()
    stage.wait(0.6)
    assert (stage.showing, stage.match.lines_left) == ("Drawing", 3)
    assert "Zoë" in stage.words()
    stage.press_each("pause", "leave", "past")
    settle(stage)
    assert [game.name for game in stage.scene.in_view()] == sorted(
        (file.name for file in FOLDER.glob("games/*")), reverse=True
    )
    assert stage.words().count("Zoë") == 4
    stage.press_each("menu", "tonight")
    assert "Zoë | 1 | 16" in stage.words()
    stage.press("close")
    let_the_host_in(stage)
    stage.store.flush()
    assert not stage.store.damaged
    for kept in *FOLDER.glob("*/*"), FOLDER / "night.json", FOLDER / "settings.json":
        assert (folder / kept.relative_to(FOLDER)).read_bytes() == kept.read_bytes()


def test_a_lesson_file_is_read():
    lesson = read_lesson(HERE / "03-two-turns.json")
    assert (lesson.name, lesson.title) == ("two-turns", "Build over two turns")
    assert [(step.goal.task, step.roll) for step in lesson.steps] == [
        (Task.PATH, 2),
        (Task.END_TURN, None),
        (Task.ROLL, 4),
        (Task.RING, None),
    ]
    assert lesson.steps[2].rival.strokes
