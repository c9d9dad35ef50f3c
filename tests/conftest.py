import pytest

from scenes.language import ENGLISH, speak


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    speak(ENGLISH)
