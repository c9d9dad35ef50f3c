"""Guests stay in, and the host gets out."""

import pygame
import pytest

from game.choices import Variant
from game.options import Mode
from game.storage.codec import dumps
from scenes.base import routes
from scenes.cli import main
from tests.kiosk import PIN, enter, hold_the_corner, let_the_host_in, with_a_triangle


def actions(stage):
    return {each.button.action.name for each in stage.app.manager.targets()}


def test_the_first_use_asks_for_a_pin_and_cannot_be_dismissed(launch):
    stage = launch(locked=True)
    stage.key(pygame.K_ESCAPE)
    stage.wait(700, 5)
    assert (stage.showing, "close" in actions(stage)) == ("NewPin", False)
    for digits in "1234", "4321":
        enter(stage, digits)
    assert "different" in stage.words()
    for _ in range(2):
        stage.type(PIN)
        stage.key(pygame.K_RETURN)
    assert stage.showing == "Attract"
    let_the_host_in(launch(locked=True))


def test_settings_turn_the_kiosk_on_until_the_host_turns_it_off(launch):
    stage = launch()
    stage.press_each("settings", "kiosk", "close")
    assert not stage.context.locked
    stage.press("kiosk")
    enter(stage, PIN)
    enter(stage, PIN)
    assert stage.showing == "Attract"
    stage = launch()
    let_the_host_in(stage)
    stage.press("leave")
    assert {"quit", "settings"} <= actions(stage)
    assert not launch().context.locked


def test_settings_never_lock_the_host_behind_an_old_or_damaged_pin(stage):
    (stage.store.folder / "pin.json").write_text("{")
    stage.press_each("settings", "kiosk")
    enter(stage, PIN)
    enter(stage, PIN)
    let_the_host_in(stage)


def test_guests_are_offered_no_way_out(kiosk):
    kiosk.press("play")
    assert not {"quit", "settings", "house rules"} & actions(kiosk)
    kiosk.open(with_a_triangle("Ana", "Bo"))
    kiosk.press("pause")
    assert "settings" not in actions(kiosk)


@pytest.mark.parametrize("route", [routes.Quit, routes.ToSettings, routes.ToHouseRules])
def test_no_scene_can_send_a_guest_out(kiosk, route):
    kiosk.app.manager.go(route())
    assert (kiosk.app.running, kiosk.showing) == (True, "Attract")


def test_closing_the_window_the_full_screen_key_and_dropped_files_do_nothing(kiosk, tmp_path):
    (tmp_path / "a.json").write_text(dumps(with_a_triangle("Ana", "Bo").record()))
    dropped = pygame.Event(pygame.DROPFILE, file=str(tmp_path / "a.json"))
    kiosk.step(pygame.Event(pygame.QUIT), pygame.Event(pygame.WINDOWCLOSE), dropped)
    kiosk.key(pygame.K_F11)
    assert (kiosk.app.running, kiosk.showing, kiosk.context.fullscreen) == (True, "Attract", False)


def test_only_a_long_press_that_stays_in_the_corner_asks_for_the_pin(kiosk):
    hold_the_corner(kiosk, 2.5)
    assert kiosk.showing == "Menu"
    kiosk.down((20, 20))
    kiosk.slide((20, 20), (70, 20), (20, 20))
    kiosk.wait(4)
    kiosk.up((20, 20))
    kiosk.down((20, 780))
    kiosk.wait(4)
    kiosk.up((20, 780))
    assert kiosk.showing == "Menu"
    hold_the_corner(kiosk)
    assert kiosk.showing == "AskPin"


def test_a_long_press_over_the_sheet_draws_nothing(kiosk):
    game = with_a_triangle("Ana", "Bo")
    game.roll(3)
    kiosk.open(game)
    let_the_host_in(kiosk)
    kiosk.press("close")
    assert (kiosk.showing, kiosk.match.lines_left) == ("Drawing", 3)


def test_wrong_tries_lock_the_pad_even_when_it_is_opened_again(kiosk):
    kiosk.key(pygame.K_F10)
    for _ in range(3):
        kiosk.type("1111")
        kiosk.key(pygame.K_RETURN)
    kiosk.key(pygame.K_ESCAPE, pygame.K_F10)
    kiosk.type(PIN)
    kiosk.key(pygame.K_RETURN)
    assert "Too many wrong tries" in kiosk.words()
    kiosk.wait(5)
    enter(kiosk, PIN)
    kiosk.press("quit")
    assert not kiosk.app.running


def test_the_hosts_page_locks_itself_before_anyone_is_asked_to_play_on(kiosk):
    kiosk.open(with_a_triangle("Ana", "Bo"))
    let_the_host_in(kiosk)
    kiosk.press("settings")
    kiosk.wait(65, 1)
    assert (kiosk.showing, kiosk.context.hosting) == ("DiceRoll", False)


def test_a_forgotten_pin_is_reset_while_the_kiosk_runs(kiosk, capsys):
    command = ["reset-pin", "--data-dir", str(kiosk.store.folder)]
    assert (main(command), main(command)) == (0, 0)
    first, second = capsys.readouterr().out.splitlines()
    assert ("forgotten" in first, "No PIN" in second) == (True, True)
    hold_the_corner(kiosk)
    assert kiosk.showing == "NewPin"


def test_the_host_chooses_the_modes_and_at_least_one_stays(kiosk):
    let_the_host_in(kiosk)
    for mode in sorted(Mode, key=lambda mode: mode is Mode.LAND):
        kiosk.press("offer", mode)
    kiosk.press_each("close", "play")
    offered = [each.button for each in kiosk.app.manager.targets()]
    assert {each.action.value for each in offered if each.action.name == "play"} == {Mode.LAND}
    kiosk.press("play")
    assert kiosk.match.options == Mode.LAND.options(2)


def test_what_guests_choose_is_saved_only_if_the_host_keeps_it(kiosk):
    kiosk.press_each("play", "add")
    let_the_host_in(kiosk)
    kiosk.press("volume", 60)
    kiosk.press("house rules")
    kiosk.press("rounds", 9)
    kiosk.press("done")
    saved = kiosk.store.load_settings()
    assert (saved.volume, saved.setup.house.rounds, len(saved.setup.players)) == (60, 9, 2)
    kiosk.press_each("keep", "close")
    assert len(kiosk.store.load_settings().setup.players) == 3
    kiosk.press("play", Variant.HOUSE_RULES)
    assert kiosk.match.options.rounds == 9
