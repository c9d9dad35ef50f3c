"""What reaches the mixer, from the speaker alone and from the whole game."""

import weakref
from itertools import islice, pairwise
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from game.music import Layer, Piece, cue_for
from game.workers import INLINE, InlineWorker
from scenes.input.guard import DOZE_AFTER
from scenes.sound import Sound, Speaker, device, music
from scenes.sound.files import LINES, passages_of
from tests.kiosk import hold_the_corner, set_pin
from tests.scenes.positions import TRIANGLE, position
from tests.waiting import eventually

MUSIC, NIB = range(3), range(3, 5)
"""Their channels."""


def volumes(channels=MUSIC):
    return [
        sound.get_volume() if (sound := channel.get_sound()) else 0
        for channel in map(pygame.mixer.Channel, channels)
    ]


def effects():
    channels = map(pygame.mixer.Channel, range(NIB.stop, pygame.mixer.get_num_channels()))
    return [sound for each in channels if (sound := each.get_sound()) and sound.get_length() > 0.01]


@pytest.fixture
def opened(monkeypatch):
    """The pieces that have been begun, in order."""
    pieces = []

    def spy(piece, layer):
        pieces.extend([piece] * (layer is Layer.BED))
        return passages_of(piece, layer)

    monkeypatch.setattr(music, "passages_of", spy)
    return pieces


@pytest.fixture
def sounding(launch, monkeypatch):
    """Starts the game and its devices. A channel never runs out, however slow the test is."""
    passages = music.passages

    def long_passages(piece, layer):
        return (pygame.mixer.Sound(buffer=each.get_raw() * 8) for each in passages(piece, layer))

    def start(**settings):
        stage = launch(workers=INLINE, **settings)
        stage.app.start_devices()
        stage.wait(3)
        return stage

    monkeypatch.setattr(music, "passages", long_passages)
    return start


def test_the_layers_play_in_step_and_pass_from_file_to_file_without_a_gap(tmp_path, monkeypatch):
    """SDL's `disk` driver writes down what a loudspeaker would get."""
    recording = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "4")
    speaker, seconds = Speaker(), iter(range(1, 10**6))
    speaker.start()
    layers = [islice(music.passages(Piece.MENU, layer), 16) for layer in Layer]
    mixed = [
        sum(np.frombuffer(sound.get_raw(), np.int16) for sound in passage).tobytes()
        for passage in zip(*layers, strict=True)
    ]
    joins = [before[-4000:] + after[:4000] for before, after in pairwise(mixed)]

    def heard_a_join():
        speaker.tick(next(seconds))
        speaker.follow(cue_for(None), 1, 1)
        heard = recording.read_bytes()
        return any(join in heard for join in joins)

    try:
        eventually(heard_a_join)
    finally:
        speaker.close()


def test_decoding_is_put_off_under_a_finger_only_while_a_passage_is_queued(sounding):
    sounding()
    worker = Mock(wraps=InlineWorker())
    player = music.Music([*map(pygame.mixer.Channel, range(len(Layer)))], worker)
    player.stop()

    def decoded(hold_off):
        for _frame in range(20):
            player.update(cue_for(None), 1, 0.01, hold_off=hold_off)
        return worker.run.call_count // len(Layer)

    assert (decoded(hold_off=True), decoded(hold_off=False)) == (2, 3)


def test_the_music_follows_a_game_from_the_menu_to_the_podium(sounding, opened):
    stage = sounding()
    assert all(volumes())
    stage.open(position(rounds=2))
    stage.wait(3)
    assert [bool(each) for each in volumes()] == [True, False, False]
    stage.open(position(TRIANGLE, [], [], rounds=2, rolled=1))
    stage.wait(3)
    stage.press_each("end turn", "yes")
    assert (stage.showing, opened[-1]) == ("Scoring", Piece.LAST_ROUNDS)
    stage.wait(15)
    assert opened == [*Piece]
    assert all(volumes())


def test_a_layer_fades_and_then_the_game_rests_again(sounding):
    stage = sounding()
    stage.wait(2)
    stage.press("settings")
    assert not stage.app.rests(0)
    heard = []
    for _frame in range(120):
        stage.step()
        heard.append(volumes()[2])
    assert heard[0] > heard[-1] == 0
    assert all(0 <= before - after <= 1 / 128 for before, after in pairwise(heard))
    stage.app.draw(stage.surface)
    assert stage.app.rests(0.1)


def test_the_music_has_its_own_volume_under_that_of_all_sound(sounding):
    def heard(**settings):
        stage = sounding(**{"volume": 100, "music": 100, "muted": False} | settings)
        stage.context.play(Sound.WIN)
        return volumes()[0], bool(effects())

    assert heard() == (1, True)
    assert heard(music=50) == (0.5, True)
    assert heard(music=0) == (0, True)
    assert heard(volume=50) == (0.25, True)
    assert heard(volume=10, music=10) == (1 / 128, True)
    assert heard(volume=0) == heard(muted=True) == (0, False)


def test_the_music_makes_room_for_a_fanfare(sounding):
    stage = sounding()
    usual = volumes()[0]
    stage.context.play(Sound.HUGE_RING)
    stage.wait(0.5)
    assert 0 < volumes()[0] < usual / 2
    stage.wait(4)
    assert volumes()[0] == usual


def test_an_idle_kiosk_is_silent_even_while_it_asks_for_the_pin(sounding, opened, tmp_path):
    set_pin(tmp_path / "data")
    stage = sounding(locked=True)
    hold_the_corner(stage)
    stage.wait(2)
    assert (len(stage.app.manager.stack), opened) == (2, [])
    stage.press("close")
    stage.tap((300, 300))
    stage.wait(2)
    assert all(volumes())
    stage.wait(stage.context.settings.hosting.idle_between_games, dt=1)
    stage.wait(1)
    assert stage.scene.demonstration
    assert not any(volumes())


def test_the_music_stops_on_a_dimmed_screen_and_in_a_minimised_window(sounding):
    stage = sounding()
    for away, back in [
        ((pygame.Event(pygame.WINDOWMINIMIZED),), pygame.Event(pygame.WINDOWRESTORED)),
        ((), stage.finger(pygame.FINGERDOWN, (5, 5))),
    ]:
        stage.step(*away, dt=0 if away else DOZE_AFTER)
        stage.wait(1)
        assert not any(volumes())
        stage.step(back)
        stage.wait(2)
        assert all(volumes())


def test_music_that_has_ended_keeps_no_passage_in_memory(sounding):
    stage = sounding()
    playing = [weakref.ref(pygame.mixer.Channel(number).get_sound()) for number in MUSIC]
    stage.step(pygame.Event(pygame.WINDOWMINIMIZED))
    stage.wait(1)
    assert not any(passage() for passage in playing)


def test_the_music_comes_back_on_the_next_device(sounding):
    stage = sounding()
    stage.step(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
    stage.wait(10)
    assert not pygame.mixer.get_init()
    stage.context.play(Sound.TAP)
    stage.wait(2)
    assert all(volumes())


def test_files_that_cannot_be_read_are_silent(sounding, monkeypatch, tmp_path):
    (broken := tmp_path / "broken.ogg").write_text("no sound")
    monkeypatch.setattr(music, "passages_of", lambda *_: [str(broken)])
    monkeypatch.setattr(device, "takes_of", lambda _: [str(tmp_path / "missing.ogg")])
    stage = sounding()
    stage.context.play(Sound.WIN)
    stage.context.scribble(20)
    assert not pygame.mixer.get_busy()
    assert not stage.context.speaker.busy


def test_a_repeat_is_never_the_same_take(sounding):
    stage, heard = sounding(), []
    for _repeat in range(12):
        pygame.mixer.stop()
        stage.context.play(Sound.RING)
        heard += effects()
    assert len(heard) == 12
    assert all(before is not after for before, after in pairwise(heard))


def test_effects_that_come_at_once_do_not_pile_up(sounding):
    stage = sounding()
    for sound in *LINES, *[Sound.POINT] * 5:
        stage.context.play(sound)
    assert len(effects()) <= 2


def test_the_nib_grows_brighter_with_speed_and_stops_with_the_finger(sounding):
    stage = sounding()

    def at_speed(pixels):
        for _frame in range(40):
            stage.context.scribble(pixels)
            stage.step()
        return volumes(NIB)

    (creeping, _), (slow, fast) = at_speed(0.3), at_speed(3)
    assert 0 < creeping < slow > fast > 0
    slow, fast = at_speed(30)
    assert fast > slow == 0
    assert at_speed(0) == [0, 0]
    assert not stage.context.speaker.busy


def test_the_nib_is_heard_while_a_finger_draws(sounding):
    stage = sounding()
    stage.open(position([], rolled=3))
    stage.wait(1)
    assert not any(volumes(NIB))
    stage.hold(*[(2000 + 40 * step, 2000) for step in range(30)])
    heard = any(volumes(NIB))
    stage.wait(1)
    assert heard
    assert not any(volumes(NIB))
