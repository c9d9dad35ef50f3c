import gc
import os
from functools import cache

import pytest

from scenes.language import ENGLISH, speak
from scenes.render.system_fonts import FOLDERS_VARIABLE

# No test sees the machine's fonts unless it asks for them, and nor does any process that it starts.
os.environ[FOLDERS_VARIABLE] = os.devnull
# The tests start hundreds of processes, each of which would otherwise compile the game afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
_CACHED = type(cache(print))


def pytest_xdist_auto_num_workers():
    """One more than the cores, because many tests wait for a process or for a real screen."""
    return (os.cpu_count() or 1) + 1


def pytest_sessionfinish():
    """Free the sheets in tests' caches. Any that outlived pymunk would make it complain."""
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) is _CACHED:
            each.cache_clear()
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
