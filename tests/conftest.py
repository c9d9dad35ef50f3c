import os

import pytest

from scenes.language import ENGLISH, speak
from scenes.render.system_fonts import FOLDERS_VARIABLE

# No test sees the machine's fonts unless it asks for them, and nor does any process that it starts.
os.environ[FOLDERS_VARIABLE] = os.devnull


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    speak(ENGLISH)
