"""Each setting is saved, and makes the difference that it promises."""

import pygame
import pytest

from scenes.sound import Sound
from scenes.sound.files import LINES
from scenes.ui.widgets import Text
from tests.fingers import circle
from tests.scenes.positions import CUT, LINE, position
from tests.stage import loaded_die


@pytest.fixture
def relaunch_with(launch):
    """Press a button of the settings, quit, start again, and open a turn."""

    def run(*button):
        stage = launch()
        stage.press("settings")
        stage.press(*button)
        stage = launch(die=loaded_die(5))
        stage.open(position([LINE], rolled=6, rounds=1))
        return stage

    return run


def test_left_handed_moves_the_buttons_to_the_left(relaunch_with):
    stage = relaunch_with("switch", "left_handed")
    assert stage.place("end turn")[0] < stage.camera.paper.left


def test_larger_text_is_larger(launch, relaunch_with):
    def size(stage):
        widgets = stage.scene.panels()[0].widgets
        name = next(each for each in widgets if isinstance(each, Text) and each.text == "Ann")
        return stage.context.painter.fit(name).size

    usual = launch()
    usual.open(position([LINE], rolled=6))
    assert size(relaunch_with("switch", "larger_text")) > 1.15 * size(usual)


def test_a_tv_margin_keeps_everything_from_the_edges(launch):
    stage = launch((1920, 1080))
    stage.press("settings")
    for margin in 2, 4, 6:
        stage.press("margin", margin)
    stage = launch((1920, 1080))
    stage.open(position(rolled=6))
    safe = stage.surface.get_rect().scale_by(0.88)
    boxes = [each.box.pixels(stage.context.screen.unit) for each in stage.app.manager.targets()]
    assert safe.contains(stage.camera.paper.unionall(boxes))


def test_reduced_motion_goes_straight_to_each_result(relaunch_with):
    stage = relaunch_with("switch", "reduced_motion")
    stage.drag(*circle((5500, 3500), 480))
    assert not stage.table.effects
    assert "3 | Your turn | Bob" in stage.words()
    stage.press_each("end turn", "yes")
    assert "Bob wins!" in stage.words()
    assert not stage.table.effects


def test_full_screen_is_remembered_and_f11_turns_it_off(launch, relaunch_with):
    stage = relaunch_with("switch", "fullscreen")
    assert stage.context.fullscreen
    stage.key(pygame.K_F11)
    assert not launch().context.fullscreen


def test_a_real_die_is_remembered(relaunch_with):
    stage = relaunch_with("switch", "real_die")
    stage.open(position())
    assert "what did you roll?" in stage.words()


def loudness(stage):
    stage.app.start_devices()
    pygame.mixer.stop()
    stage.context.play(Sound.WIN)
    playing = (
        pygame.mixer.Channel(each).get_sound() for each in range(pygame.mixer.get_num_channels())
    )
    return sum(sound.get_volume() for sound in playing if sound)


def test_volume_and_mute(launch, relaunch_with):
    usual = loudness(launch())
    assert 0 < loudness(relaunch_with("volume", 60)) < usual
    assert loudness(relaunch_with("switch", "muted")) == 0


def test_each_event_has_its_sound(stage, monkeypatch):
    heard = set()
    monkeypatch.setattr(stage.context.speaker, "play", lambda sound, _: heard.add(sound))
    stage.context.die = loaded_die(6)
    stage.open(position([LINE], rounds=1))
    stage.roll()
    stage.drag(*CUT)
    stage.wait(2)
    stage.drag(*circle((5500, 3500), 480))
    stage.wait(2)
    stage.drag((5500, 3500), (5500, 2500))
    stage.press_each("undo", "end turn", "yes")
    stage.wait(1)
    assert heard - {*LINES} == set(Sound) - {*LINES, Sound.DEAD, Sound.BIG_RING, Sound.HUGE_RING}


def test_without_an_audio_device_the_game_is_silent(stage, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    stage.app.start_devices()
    assert not pygame.mixer.get_init()
    stage.press("play")
    assert stage.showing == "RollOffScene"
