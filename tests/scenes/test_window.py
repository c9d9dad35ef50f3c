"""What the window asks of SDL, under its dummy driver. `test_real_desktop.py` has a real one."""

import gc
import json
import multiprocessing
import os
import signal
from unittest.mock import MagicMock

import pygame
import pytest

from game.settings import Settings
from game.storage.settings_codec import dumps_settings, loads_settings
from scenes.shell.window import Display
from tests.kiosk import set_pin
from tests.scenes.positions import LINE, position
from tests.scenes.test_command_line import complaint, run
from tests.waiting import eventually


@pytest.fixture
def show(monkeypatch):
    """Opens a window on a stage, and returns a function that makes one of its frames."""
    monkeypatch.setattr(signal, "signal", MagicMock())
    before = dict(os.environ)
    pygame.display.quit()
    display = Display()

    def show(stage):
        display.open(stage.app, stage.surface.size)

        def frame(*events):
            for event in events or [pygame.Event(pygame.WINDOWEXPOSED)]:
                pygame.event.post(event)
            display.frame(stage.app, 0.01)
            return display

        frame()
        return frame

    yield show
    pygame.display.quit()
    for name in os.environ.keys() - before:
        del os.environ[name]


@pytest.fixture
def monitors(monkeypatch):
    sizes = [(1024, 768)] * 3
    pygame.display.init()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: sizes)
    yield sizes
    pygame.display.quit()


def test_the_input_method_is_on_for_a_name_and_not_for_a_pin(stage, show, monkeypatch):
    calls = MagicMock()
    for name in "start_text_input", "stop_text_input", "set_text_input_rect":
        monkeypatch.setattr(pygame.key, name, getattr(calls, name))

    def asked(*events):
        frame(*events)
        names = [call[0] for call in calls.mock_calls]
        calls.reset_mock()
        return names

    frame = show(stage)
    assert set(asked()) == {"stop_text_input"}
    assert asked(pygame.Event(pygame.WINDOWFOCUSGAINED)) == ["stop_text_input"]
    stage.press_each("player", "rename")
    assert asked() == ["set_text_input_rect", "start_text_input"]
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
    stage.press_each("done", "close", "settings", "kiosk")
    assert (stage.showing, asked()) == ("NewPin", ["stop_text_input"])


def test_a_window_at_rest_polls_less_often_until_it_is_touched(stage, show, monkeypatch):
    display, rates = show(stage)(), []

    def tick(rate):
        rates.append(rate)
        if len(rates) == 300:
            pygame.event.post(stage.finger(pygame.FINGERDOWN, (5, 5)))
        stage.app.manager.running = len(rates) <= 300
        return 50

    monkeypatch.setattr(pygame.time, "Clock", lambda: MagicMock(tick=tick))
    monkeypatch.setattr(display, "settle_in", MagicMock())
    display._loop(stage.app)
    assert (rates[0], *rates[-2:]) == (60, 30, 60)


def test_a_window_works_out_the_stakes_in_a_process_that_ends_with_it(launch, show, monkeypatch):
    monkeypatch.setattr(gc, "freeze", MagicMock())
    stage, others = launch(), set(multiprocessing.active_children())
    show(stage)().settle_in(stage.app)
    stage.open(position([LINE], rolled=6))
    eventually(lambda: stage.step() or stage.table.stakes.search.stakes)
    (process,) = set(multiprocessing.active_children()) - others
    stage.app.close()
    assert process not in multiprocessing.active_children()


def test_only_a_kiosk_blocks_the_screen_saver(launch, show, tmp_path):
    set_pin(tmp_path / "data")
    stage = launch()
    frame, allowed = show(stage), []
    for change in lambda: None, stage.context.lock, stage.context.unlock:
        change()
        frame()
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, True]


def test_a_kiosk_that_is_hidden_shows_itself_again(launch, show):
    frame = show(launch(locked=True))
    window = frame().window
    pygame.event.clear()
    window.hide()
    frame()
    assert pygame.WINDOWSHOWN in [event.type for event in pygame.event.get()]


def test_the_monitor_is_a_setting_only_where_there_are_several(stage, monitors):
    stage.press("settings")
    assert "Monitor 1 of 3" in stage.words()
    stage.press("display", 2)
    stage.press("display", 3)
    assert stage.store.load_settings().display == 3
    monitors.pop()
    assert "Monitor 1 of 2" in stage.words()
    monitors.pop()
    assert "Monitor" not in stage.words()
    assert stage.context.settings.display == 3


def test_the_setting_takes_over_from_the_flag(stage, monitors):
    stage.context.input.monitors.asked_for = 2
    stage.press("settings")
    stage.press("display", 1)
    assert "Monitor 1 of 3" in stage.words()


def test_a_stored_monitor_that_is_gone_is_not_missed(launch, show):
    assert show(launch(display=7))().window.size == (1280, 800)


@pytest.mark.parametrize("value", [0, -1, "2", 1.5, True])
def test_a_bad_monitor_in_the_settings_costs_nothing_else(value):
    document = json.loads(dumps_settings(Settings(volume=20))) | {"display": value}
    assert loads_settings(json.dumps(document)) == Settings(volume=20)


@pytest.mark.parametrize("number", ["0", "-1", "two", "2"])
def test_a_bad_monitor_in_the_flag_gets_one_line(tmp_path, number):
    line = complaint(run("--display", number, "--data-dir", tmp_path / "data"))
    assert "--display" in line
    assert "monitor" in line
    assert not (tmp_path / "data").exists()
