from contextlib import ExitStack

import pytest

from tests.stage import Stage


@pytest.fixture(autouse=True)
def no_hardware(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def launch(tmp_path):
    """Starts the app on the test's data folder. Starting it again quits the one before."""
    with ExitStack() as running:

        def start(*arguments, drawing=False, **options):
            running.close()
            stage = Stage(tmp_path / "data", *arguments, drawing=drawing, **options)
            running.callback(stage.close)
            return stage

        yield start


@pytest.fixture
def stage(launch):
    return launch()
