import pytest

from game.settings import Hosting, Settings
from game.storage.settings_codec import dumps_settings
from tests.kiosk import set_pin


@pytest.fixture
def open_kiosk(launch, tmp_path):
    """Starts a kiosk whose host has set the PIN, and these choices."""

    def start(**hosting):
        set_pin(tmp_path / "data")
        if hosting:
            text = dumps_settings(Settings(hosting=Hosting(**hosting)))
            (tmp_path / "data" / "settings.json").write_text(text)
        stage = launch(locked=True)
        stage.wait(0.2)
        return stage

    return start


@pytest.fixture
def kiosk(open_kiosk):
    return open_kiosk()
