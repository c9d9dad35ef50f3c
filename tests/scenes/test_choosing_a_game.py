"""The menu's cards, the house rules' own Play, and the offer of Showdown after a Quick game."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.choices import Variant
from game.match import Match
from game.options import LETTER, DiceRule, Mode, Options, ScoringRule
from game.picture.inks import PAPER
from game.settings import Hosting, HouseRules, Settings, Setup
from game.storage.settings_codec import dumps_settings
from scenes.ui.widgets import Action, Look
from tests.gallery import players_for
from tests.kiosk import let_the_host_in, set_pin, with_a_triangle

HOUSE = Setup(mode=Mode.LAND, house=HouseRules(rounds=3, ties=True))
SHORT = replace(Mode.SHOWDOWN.options(2), rounds=6)
RELEASED = Path(__file__).parents[1] / "released/data_folder/settings.json"
RELEASED_RULES = Options(LETTER, 7, ScoringRule.CAPTURES, dice=DiceRule.SHARED, ties=True)


def buttons(stage):
    return [each.button for each in stage.app.manager.targets()]


def games(stage):
    return {each.action.value for each in buttons(stage) if each.action.name == "play"}


def card(stage, mode):
    """The part of a card that holds its picture and its words."""
    (found,) = (each for each in buttons(stage) if each.action.value is mode and not each.focusable)
    return found


def focus(stage):
    return stage.scene.controls.focused(stage.app.manager.targets()).button.action


def finish(stage):
    stage.open(Match(stage.match.players, stage.match.options))
    stage.table.director.stop()
    stage.until("Scoring")
    stage.wait(4)


@pytest.fixture
def host(launch, tmp_path):
    """Opens a kiosk's menu with these saved settings."""

    def start(setup=HOUSE, **hosting):
        set_pin(folder := tmp_path / "data")
        settings = Settings(kiosk=True, setup=setup, hosting=Hosting(**hosting))
        (folder / "settings.json").write_text(dumps_settings(settings), encoding="utf-8")
        stage = launch()
        stage.press("play")
        return stage

    return start


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("mode", Mode)
def test_one_tap_starts_a_mode_by_its_own_rules_and_keeps_the_house_rules(launch, mode, players):
    stage = launch(setup=(setup := replace(HOUSE, players=players_for(8)[:players])))
    stage.press("play", mode)
    assert (stage.match.options, len(stage.match.players)) == (mode.options(players), players)
    assert stage.context.settings.setup == setup


@pytest.mark.parametrize("mode", [Mode.QUICK, Mode.SHOWDOWN])
def test_a_tap_on_a_cards_picture_starts_it_too(stage, mode):
    stage.tap(stage.context.screen.pixel(card(stage, mode).box.middle))
    assert stage.match.options == mode.options(2)


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("size", [(800, 600), (600, 800), (800, 1280), (1920, 1080)])
def test_quick_comes_first_and_each_card_has_ink_on_paper(launch, size, players):
    stage = launch(size, setup=Setup(players_for(players)), larger_text=True)
    stage.wait(0.6)
    quick, showdown = (card(stage, mode).box for mode in (Mode.QUICK, Mode.SHOWDOWN))
    assert (quick.y, quick.x < showdown.x) == (showdown.y, True)
    for box in quick, showdown:
        picture = stage.picture().subsurface(box.pixels(stage.context.screen.unit))
        for colour, least in (PAPER, 5000), ("#1B5FC1", 20):
            assert pygame.mask.from_threshold(picture, colour, "#101010").count() > least


def test_the_playing_time_follows_the_table(stage):
    assert "Quick | 10 min" in stage.words()
    assert "Showdown | 12 min" in stage.words()
    stage.press_each("add", "add", "add")
    assert "Showdown | 15 min" in stage.words()


def test_only_two_players_have_the_short_showdown(launch):
    stage = launch()
    assert "6 rounds, 6 min" in stage.words()
    stage.press("play", Variant.SHORT_SHOWDOWN)
    assert stage.match.options == SHORT
    stage = launch()
    stage.press("add")
    assert games(stage) == set(Mode)


def test_continue_leads_and_a_card_asks_before_it_replaces_the_game(stage):
    stage.open(with_a_triangle("Ana", "Bo", rounds=5))
    stage.press_each("pause", "leave")
    (main,) = (each for each in buttons(stage) if each.look is Look.MAIN)
    assert main.action == focus(stage) == Action("continue")
    stage.press("play", Variant.SHORT_SHOWDOWN)
    stage.press("yes")
    assert stage.match.options == SHORT


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
@pytest.mark.parametrize(("steps", "rounds"), [(0, 10), (1, 6), (2, 12)])
@pytest.mark.parametrize("device", ["key", "pad"])
def test_keys_and_a_gamepad_go_along_the_cards(launch, size, steps, rounds, device):
    stage = launch(size)
    right, confirm = {
        "key": (pygame.K_RIGHT, pygame.K_RETURN),
        "pad": (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A),
    }[device]
    getattr(stage, device)(*[right] * steps, confirm)
    assert stage.match.options.rounds == rounds


def test_the_house_rules_have_their_own_play_and_are_remembered(launch):
    stage = launch()
    stage.press("house rules")
    stage.press("mode", Mode.SHOWDOWN)
    stage.press("rounds", 13)
    stage.press("mode", Mode.SHOWDOWN)
    stage.press("done")
    stage.press("play", Mode.QUICK)
    stage = launch()
    assert "13 rounds on A5" in stage.words()
    stage.press_each("house rules", "play")
    assert stage.match.options == replace(Mode.SHOWDOWN.options(2), rounds=13)


def test_a_released_files_house_rules_are_played_at_home(launch, tmp_path):
    (tmp_path / "data").mkdir()
    at_home = json.loads(RELEASED.read_text(encoding="utf-8")) | {"kiosk": False}
    (tmp_path / "data/settings.json").write_text(json.dumps(at_home))
    stage = launch()
    stage.press_each("house rules", "play")
    stage.press("seat", 0)
    assert stage.match.options == RELEASED_RULES


def test_a_released_kiosk_still_offers_its_house_rules(launch, tmp_path):
    set_pin(tmp_path / "data")
    shutil.copy(RELEASED, tmp_path / "data")
    stage = launch()
    stage.press("play")
    assert games(stage) == {Mode.QUICK, Mode.LAND, Variant.HOUSE_RULES}
    stage.press("play", Variant.HOUSE_RULES)
    stage.press("seat", 0)
    assert stage.match.options == RELEASED_RULES


def test_the_host_can_withdraw_the_house_rules_and_a_rematch_drops_them(host):
    stage = host()
    stage.press("play", Variant.HOUSE_RULES)
    assert stage.match.options == HOUSE.options
    let_the_host_in(stage)
    stage.press_each("offer house rules", "close")
    finish(stage)
    stage.press("rematch")
    assert stage.match.options == Mode.QUICK.options(2)
    stage.store.flush()
    saved = stage.store.load_settings()
    assert (saved.hosting.house_rules, saved.setup) == (False, HOUSE)


def test_guests_get_only_what_the_host_offers(host):
    stage = host(modes=(Mode.ORIGINAL, Mode.SHOWDOWN), house_rules=False)
    assert games(stage) == {Mode.ORIGINAL, Mode.SHOWDOWN, Variant.SHORT_SHOWDOWN}
    assert card(stage, Mode.SHOWDOWN).box.x < card(stage, Mode.ORIGINAL).box.x


def test_only_the_first_quick_game_offers_showdown(launch):
    stage = launch()
    for mode, offered in (Mode.LAND, False), (Mode.QUICK, True), (Mode.QUICK, False):
        stage.press("play", mode)
        finish(stage)
        assert ("Try Showdown" in stage.words()) is offered
        stage.press("menu")
        stage = launch()


def test_the_offer_outlasts_the_review_and_starts_showdown_for_the_same_players(stage):
    stage.press_each("add", "play")
    players = stage.match.players
    finish(stage)
    stage.press("review")
    stage.key(pygame.K_ESCAPE)
    stage.wait(1)
    stage.press("showdown")
    assert (stage.match.options, stage.match.players) == (Mode.SHOWDOWN.options(3), players)


@pytest.mark.parametrize("second", [Mode.SHOWDOWN, Mode.LAND])
def test_a_kiosk_offers_showdown_only_if_its_host_does(host, second):
    stage = host(modes=(Mode.QUICK, second))
    stage.press("play", Mode.QUICK)
    finish(stage)
    assert ("Try Showdown" in stage.words()) is (second is Mode.SHOWDOWN)
