"""The shipped files, measured as the game decodes them. None of this needs a synthesiser."""

import doctest
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import pygame
import pytest

import assets
from build_spec.audio import music, notation
from build_spec.audio.samples import gain, loudness, peak
from build_spec.audio.synthesiser import KITS
from game.music import Layer, Piece
from scenes.sound import Sound
from scenes.sound.files import LINES, OVERLAP, PEN_LOOPS, RATE, passages_of, takes_of
from scenes.sound.music import passages

pytestmark = pytest.mark.usefixtures("mixer")

C_MAJOR = [0, 2, 4, 5, 7, 9, 11]
EFFECTS = notation.read("effects")
RINGS = Sound.RING, Sound.BIG_RING, Sound.HUGE_RING


def samples_of(sound):
    return np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2) / 32768


@cache
def takes(effect):
    return [samples_of(pygame.mixer.Sound(file)) for file in takes_of(effect)]


def played(piece, layer):
    """Each passage once, and then the first as it sounds when the loop has come round."""
    return [*map(samples_of, islice(passages(piece, layer), len(passages_of(piece, layer)) + 1))]


def spectrum(samples):
    """The power at each MIDI key from C2 to C7."""
    length = max(len(samples), RATE)
    power = np.abs(np.fft.rfft(samples.mean(axis=1), length)[1:]) ** 2
    keys = np.round(69 + 12 * np.log2(np.fft.rfftfreq(length, 1 / RATE)[1:] / 440)).astype(int)
    wanted = (keys >= 36) & (keys <= 96)
    return np.bincount(keys[wanted], power[wanted], 108)


def share_of(notes, samples):
    """How much of the power lies on these semitones above C, in any octave."""
    octave = spectrum(samples).reshape(-1, 12).sum(axis=0)
    return octave[notes].sum() / octave.sum()


def click(before, after):
    """How much more sharply the wave bends where two parts meet than it does on either side."""
    bends = np.abs(np.diff(np.concatenate((before[-300:], after[:100]))[:, 0], 3))
    return bends[296:301].max() / max(bends[:290].max(), bends[310:].max(), 1e-4)


def test_the_meter_reads_the_standards_own_tone():
    tone = gain(-23) * np.sin(2 * np.pi * 997 * np.arange(20 * RATE) / RATE)
    assert loudness(np.column_stack((tone, tone))) == pytest.approx((-23, -23), abs=0.1)


def test_all_of_it_is_ogg_within_five_megabytes_and_comes_with_its_licence():
    files = {file for top in ("music", "sounds") for file in Path(assets.path(top)).rglob("*.*")}
    assert sum(file.stat().st_size for file in files) <= 5_000_000
    used = [passages_of(piece, layer) for piece in Piece for layer in Layer]
    used += map(takes_of, (*Sound, *PEN_LOOPS))
    [licence] = files - {Path(file) for each in used for file in each}
    assert "Permission is hereby granted" in licence.read_text(encoding="utf-8")


@pytest.mark.parametrize("piece", Piece)
def test_a_piece_is_long_even_in_key_and_without_clipping_or_clicks(piece):
    layers = {layer: played(piece, layer) for layer in Layer}
    for parts in layers.values():
        assert max(click(*pair) for pair in pairwise(parts)) < 1.5
    loops = {layer: np.concatenate(parts[1:]) for layer, parts in layers.items()}
    whole, score = sum(loops.values()), notation.read(piece)
    seconds = music.parts_of(score)[1] * 4 * 60 / score["tempo"]
    assert 60 <= len(whole) / RATE == pytest.approx(seconds, abs=0.01)
    assert peak(whole) < -7.5
    assert loudness(whole).whole == pytest.approx(music.LOUDNESS, abs=0.3)
    for passage in np.split(whole, len(layers[Layer.BED]) - 1):
        assert loudness(passage).whole == pytest.approx(music.LOUDNESS, abs=2)
    assert loudness(loops[Layer.BED]).whole > music.LOUDNESS - 4
    # Noise would give 0.58. Overtones keep real instruments from 1.
    assert share_of(C_MAJOR, loops[Layer.BED]) > 0.85
    assert share_of(C_MAJOR, loops[Layer.TUNE]) > 0.93


def test_the_files_would_click_if_they_were_not_blended():
    files = passages_of(Piece.MENU, Layer.BED)
    parts = [samples_of(pygame.mixer.Sound(file))[:-OVERLAP] for file in files]
    assert max(click(*pair) for pair in pairwise(parts)) > 3


def test_every_written_note_is_in_key():
    lines = [
        (part["instrument"], notation.notes_of(part["line"]))
        for effect in EFFECTS.values()
        for part in effect.get("notes", ())
    ]
    for score in map(notation.read, Piece):
        parts = music.parts_of(score)[0]
        lines += [(score["parts"][name]["instrument"], parts[name]) for name in parts]
    keys = {note.key % 12 for name, notes in lines if name not in KITS for note in notes}
    assert sorted(keys) == C_MAJOR


def test_the_notation_reads_its_example_and_refuses_mistakes():
    assert doctest.testmod(notation) == (0, 1)
    with pytest.raises(ValueError, match="'H4' is no note"):
        notation.notes_of("C4 H4")
    with pytest.raises(ValueError, match="2 bars do not fill 3"):
        notation.notes_of("1 | 2", "C | F | G")


@pytest.mark.parametrize("effect", [*Sound])
def test_an_effect_is_as_loud_as_its_score_says_and_dies_away(effect):
    assert len({take.tobytes() for take in takes(effect)}) == EFFECTS[effect].get("takes", 1)
    for take in takes(effect):
        assert loudness(take).loudest == pytest.approx(EFFECTS[effect]["loudness"], abs=0.5)
        assert peak(take) < -6
        assert np.abs(take[-20:]).max() < 0.001


@pytest.mark.parametrize("loop", PEN_LOOPS)
def test_the_nib_loops_without_a_click(loop):
    [take] = takes(loop)
    assert click(take, take) < 1.5


def test_the_lines_climb_the_scale():
    pitches = [{spectrum(take).argmax() for take in takes(line)} for line in LINES]
    assert pitches == [{67}, {69}, {72}, {74}, {76}, {79}]


def test_a_larger_ring_is_longer_and_louder_and_each_ends_on_the_home_chord():
    rings = [takes(ring)[0] for ring in RINGS]
    for small, large in pairwise(rings):
        assert len(small) < len(large)
        assert loudness(small).loudest + 1 < loudness(large).loudest
    for ring in rings:
        assert share_of([0, 4, 7], ring[: RATE // 12]) < 0.6
        assert share_of([0, 4, 7], ring[len(ring) // 3 :]) > 0.8
