import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.workers import INLINE
from scenes.night import poster
from scenes.pages import picture
from scenes.render.system_fonts import FOLDERS_VARIABLE
from tests.scenes.typefaces import DEBIAN, NEEDED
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


@pytest.fixture
def touring(launch, monkeypatch):
    """As `launch`, for a tour. Its pictures to keep are blank, since those take seconds each."""

    def blank(keepsake, zoom):
        return pygame.Surface([round(side * zoom) for side in keepsake.size], depth=32)

    monkeypatch.setattr(picture, "printed", blank)
    monkeypatch.setattr(picture, "encode", lambda *_picture: b"")
    monkeypatch.setattr(poster, "poster_png", lambda *_summary: b"")
    return partial(launch, workers=INLINE)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder of known fonts, which stands in for all of the machine's."""
    if not all((DEBIAN / name).exists() for name in NEEDED):
        excuse = pytest.fail if os.environ.get("CI") else pytest.skip
        excuse("needs fonts-noto-core, fonts-noto-color-emoji and fonts-wqy-microhei")
    (folder := tmp_path / "fonts").mkdir()
    for name in NEEDED:
        (folder / Path(name).name).symlink_to(DEBIAN / name)
    monkeypatch.setenv(FOLDERS_VARIABLE, str(folder))
    return folder
