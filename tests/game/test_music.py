"""Which piece, and which of its layers, suit each moment of a game."""

import doctest

import pytest

from game import music
from game.geometry import edges
from game.kinds import LESSON, REPLAY
from game.music import Layer, Piece, cue_for
from tests.scenes.positions import ELSEWHERE, LINE, TRIANGLE, position

BED, TUNE, PULSE = Layer
ANSWER = tuple(edges([(1000, 3000), (2000, 3000), (1500, 3900)]))
"""Worth as much as `TRIANGLE`."""


def test_the_example_runs():
    assert doctest.testmod(music) == (0, 2)


@pytest.mark.parametrize(
    ("turns", "rounds", "piece", "layers"),
    [
        ([], 10, Piece.PLAY, {BED}),
        ([[LINE], [ELSEWHERE]], 10, Piece.PLAY, {BED, TUNE}),
        ([TRIANGLE], 10, Piece.PLAY, {BED, TUNE}),
        ([TRIANGLE, ANSWER], 10, Piece.PLAY, {BED, TUNE, PULSE}),
        ([TRIANGLE, *[[]] * 9], 10, Piece.PLAY, {BED, TUNE, PULSE}),
        ([TRIANGLE, *[[]] * 15], 10, Piece.LAST_ROUNDS, {BED, PULSE}),
        ([TRIANGLE, ANSWER, *[[]] * 14], 10, Piece.LAST_ROUNDS, {BED, TUNE, PULSE}),
        ([TRIANGLE, *[[]] * 17], 10, Piece.LAST_ROUNDS, {BED, TUNE, PULSE}),
        ([TRIANGLE, *[[]] * 19], 10, Piece.PODIUM, {BED, TUNE, PULSE}),
        ([TRIANGLE, [LINE]], 0, Piece.PLAY, {BED, TUNE}),
    ],
)
def test_the_music_grows_with_the_game(turns, rounds, piece, layers):
    assert cue_for(position(*turns, rounds=rounds)) == (piece, layers)


def test_a_page_thins_the_music_and_keeps_the_piece():
    assert cue_for(position(TRIANGLE, ANSWER, rounds=10), paused=True) == (Piece.PLAY, {BED})
    assert cue_for(None, paused=True) == (Piece.MENU, {BED, TUNE})


def test_the_podium_waits_for_the_count():
    assert cue_for(position(TRIANGLE, [], rounds=1), counting=True).piece is Piece.LAST_ROUNDS


@pytest.mark.parametrize("kind", [LESSON, REPLAY])
def test_lessons_and_reviews_keep_one_cue(kind):
    assert cue_for(position(rounds=1), kind) == cue_for(position([], [], rounds=1), kind)
