"""Which music suits the moment: a piece, and which of its layers are heard."""

import math
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game.kinds import FREE_GAME, GameKind

if TYPE_CHECKING:
    from game.match import Match

_LAST_SHARE = 1 / 5
"""The share of a game's rounds, rounded up, that are its last rounds."""
_CLOSE_SHARE = 3 / 4
"""A race is close while the runner-up has this share of the leader's points."""


class Piece(StrEnum):
    """Each value names a score in `build_spec/audio/scores`, and a folder in `assets/music`."""

    MENU = "menu"
    PLAY = "play"
    LAST_ROUNDS = "last_rounds"
    PODIUM = "podium"


class Layer(StrEnum):
    """Every piece has these three, which play in step."""

    BED = "bed"
    """The bass and the chords. It is always heard."""
    TUNE = "tune"
    PULSE = "pulse"
    """Percussion, and short notes that drive it on."""


class Cue(NamedTuple):
    """What the music should be playing."""

    piece: Piece
    layers: frozenset[Layer]


def cue_for(
    match: "Match | None",
    kind: GameKind = FREE_GAME,
    *,
    paused: bool = False,
    counting: bool = False,
) -> Cue:
    """The music for the game on the screen or, with none, for the menu.

    `paused` says that a page is open on top, and `counting` that the players have not yet been
    shown all of the points.

    >>> from game.match import Match
    >>> cue_for(Match(["Ann", "Bob"])) == Cue(Piece.PLAY, frozenset({Layer.BED}))
    True
    """
    if match is None:
        return _cue(Piece.MENU, tune=True, pulse=not paused)
    if not kind.saved:
        # Lessons are read, and a review winds back and forth, so neither leads the music.
        return _cue(Piece.PLAY, tune=True, pulse=False)
    if match.over and counting:
        return _cue(Piece.LAST_ROUNDS, tune=False, pulse=True)
    if match.over:
        return _cue(Piece.PODIUM, tune=True, pulse=not paused)
    rounds = match.options.rounds
    runner_up, leader = sorted(match.scores)[-2:]
    close = leader > 0 and runner_up >= leader * _CLOSE_SHARE
    if rounds and rounds - match.round < math.ceil(rounds * _LAST_SHARE):
        piece, tune, pulse = Piece.LAST_ROUNDS, close or match.round == rounds, True
    else:
        second_half = 0 < rounds < 2 * match.round - 1
        piece, tune, pulse = Piece.PLAY, leader > 0 or match.round > 1, close or second_half
    return _cue(piece, tune=tune and not paused, pulse=pulse and not paused)


@cache
def _cue(piece: Piece, *, tune: bool, pulse: bool) -> Cue:
    heard = {Layer.BED: True, Layer.TUNE: tune, Layer.PULSE: pulse}
    return Cue(piece, frozenset(layer for layer in Layer if heard[layer]))
