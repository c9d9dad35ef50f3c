import gc
import os

import pytest

from scenes.language import ENGLISH, speak
from scenes.render.system_fonts import FOLDERS_VARIABLE

# No test sees the machine's fonts unless it asks for them, and nor does any process that it starts.
os.environ[FOLDERS_VARIABLE] = os.devnull
# The tests start hundreds of processes, each of which would otherwise compile the game afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_xdist_auto_num_workers():
    """One more than the cores, because many tests wait for a process or for a real screen."""
    return (os.cpu_count() or 1) + 1


def pytest_sessionfinish():
    """Sheets that a window's `gc.freeze` caught would outlive pymunk, which then complains."""
    gc.unfreeze()
    gc.collect()


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """No test cuts the power, so none waits for the disk. Those about syncing bring their own."""
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    speak(ENGLISH)
