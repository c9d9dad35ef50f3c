"""The monkey's check for lost games tells a game that was resumed from one that is gone."""

from contextlib import closing

import pytest

from game.settings import Hosting, Settings
from game.storage.codec import dumps
from game.storage.settings_codec import dumps_settings
from tests.kiosk import PIN, set_pin
from tests.proofs.checking_stage import CheckingStage
from tests.proofs.guest import go_to_the_menu
from tests.scenes.positions import LINE, position
from tests.tours.past import settle, shelve


@pytest.fixture
def kiosk(tmp_path):
    """A kiosk with a turn clock, showing one past game that was left in mid-turn."""
    shelve(tmp_path, [dumps(position([LINE], rolled=3).record())])
    set_pin(tmp_path, PIN)
    (tmp_path / "settings.json").write_text(dumps_settings(Settings(hosting=Hosting(turn=15))))
    with closing(CheckingStage(tmp_path, locked=True, guests_only=True)) as stage:
        go_to_the_menu(stage)
        stage.press("past")
        settle(stage)
        yield stage


def test_a_game_whose_clock_ticks_as_it_is_resumed_is_not_lost(kiosk):
    (game,) = kiosk.scene.in_view()
    kiosk.press("game", game)
    kiosk.press("resume", game)
    kiosk.until("Drawing")
    kiosk.inspect()
    assert kiosk.match.ledger.seconds
    assert not kiosk.past_games()


def test_a_game_that_disappears_is_noticed(kiosk):
    next(kiosk.store.folder.glob("games/*")).unlink()
    with pytest.raises(AssertionError, match="a guest deleted a game"):
        kiosk.inspect()
