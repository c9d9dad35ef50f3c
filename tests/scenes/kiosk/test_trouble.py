"""Errors that nobody expected, and a disk that refuses."""

import errno

import pytest

from game.match import Match
from game.storage import store as store_module
from game.storage.loading import open_match
from scenes.base.play_scene import PlayScene
from scenes.kiosk.attract import Attract
from scenes.menu.scene import Menu
from tests.kiosk import with_a_triangle


def fail(*_):
    raise RuntimeError("a fault")


def frames(stage, count):
    for _ in range(count):
        with stage.app.guarded():
            stage.step()
            stage.app.draw(stage.surface)


def fail_once(stage):
    stage.scene.draw_under = fail
    frames(stage, 3)


@pytest.fixture
def game(kiosk):
    game = with_a_triangle("Ana", "Bo", rounds=5)
    game.roll(4)
    kiosk.open(game)
    return game


def test_an_error_is_logged_and_play_resumes_from_the_save(kiosk, game):
    fail_once(kiosk)
    assert kiosk.match is not game
    assert (kiosk.showing, kiosk.match.record()) == ("Drawing", game.record())
    assert "RuntimeError: a fault" in (kiosk.store.folder / "errors.log").read_text()


@pytest.mark.parametrize("fault", [(PlayScene, "draw_under"), (Match, "replay")], ids=str)
def test_a_save_that_fails_again_is_set_aside_whole(kiosk, game, monkeypatch, fault):
    with monkeypatch.context() as patched:
        patched.setattr(*fault, fail)
        fail_once(kiosk)
        kiosk.store.flush()
        frames(kiosk, 10)
    assert type(kiosk.app.manager.stack[0]) is Menu
    assert kiosk.store.load_game() is None
    (aside,) = kiosk.store.folder.glob("damaged/*")
    assert open_match(aside).record() == game.record()


@pytest.mark.usefixtures("game")
def test_a_game_that_has_played_on_is_not_blamed_for_an_earlier_error(kiosk):
    fail_once(kiosk)
    kiosk.press_each("end turn", "yes")
    frames(kiosk, 1)
    fail_once(kiosk)
    assert (kiosk.showing, kiosk.match.turns_ended) == ("DiceRoll", 2)


def test_a_demonstration_that_fails_leaves_the_menu(kiosk, monkeypatch):
    monkeypatch.setattr(Attract, "update", fail)
    frames(kiosk, 20)
    assert kiosk.showing == "Menu"
    assert (kiosk.store.folder / "errors.log").read_text().count("RuntimeError: a fault") == 1


def test_a_kiosk_that_can_show_nothing_ends_so_that_it_is_restarted(kiosk):
    kiosk.app.draw = fail
    with pytest.raises(RuntimeError):
        frames(kiosk, 10)


def test_outside_a_kiosk_an_error_is_logged_and_raised(stage):
    with pytest.raises(RuntimeError):
        fail_once(stage)
    assert "a fault" in (stage.store.folder / "errors.log").read_text()


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
@pytest.mark.usefixtures("game")
def test_the_night_goes_on_without_a_disk_and_is_saved_untouched_when_it_can_be(
    kiosk, monkeypatch, cause
):
    def refuse(*_):
        raise OSError(cause, "refused")

    with monkeypatch.context() as patched:
        patched.setattr(store_module, "write_atomically", refuse)
        kiosk.drag((4000, 3000), (5000, 3000))
        kiosk.press_each("pause", "end", "yes", "menu")
        kiosk.wait(1)
        assert "Not saving" in kiosk.words()
        kiosk.press("tonight")
        assert "Ana" in kiosk.words()
        kiosk.press("close")
    kiosk.wait(6)
    (kept,) = kiosk.past_games()
    assert (open_match(kept).over, len(open_match(kept).sheet.lines)) == (True, 4)
    assert "Ana" in (kiosk.store.folder / "night.json").read_text()
    assert "Not saving" not in kiosk.words()
