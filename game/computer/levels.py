"""What each level sees and how hard it looks, and the weights that all of them judge by."""

from dataclasses import dataclass, field, replace

from game.players import Level


@dataclass(frozen=True, slots=True)
class Weights:
    """The guesses in the evaluation. `build_spec/tune.py` tests them by self-play."""

    land_rate: float = 3.0
    """The squares that a line earns in the long run, under `land`."""
    trust: float = 0.97
    """What a promised point is worth beside a scored one, for all that it cannot see."""
    survival: float = 0.55
    """The share of a path's promise that outlasts one later turn of a rival."""
    caution: float = 1.0
    """How much of the threatened loss from the next cut is believed."""
    side_paths: float = 0.5
    """What each further path counts for, beside the one before: they share the same rolls."""
    crowding: float = 5.3
    """The lines that it is worth to a clear leader to use up all the room."""


@dataclass(frozen=True, slots=True)
class PlayStyle:
    """A way to play. Every budget counts candidates, so the clock never changes a move."""

    tries: int
    """Placements tried for each size of fresh ring."""
    variety: int
    """Bows tried for each size and side, when closing a path."""
    choices: int
    """Candidates of each kind that are evaluated."""
    beam: int
    """Part-drawn turns that are followed up. With 0 it forgets the lines left after one move."""
    longest_bow: int = 12
    """How many lines ahead it plans a ring."""
    largest_ring: int = 99
    """It builds no ring of more dots than this, though it closes one that it finds."""
    alertness: float = 1.0
    """The share of turns on which it looks at its rivals' paths and at threats to its own."""
    carelessness: float = 0.0
    """The share of turns, before its last, on which it only closes a path or a small fresh ring."""
    replies: int = 0
    """The best turns that are tested against the next player's six rolls."""
    weights: Weights = field(default_factory=Weights)
    joins: int = 0
    """Bridges tried between two of its own paths."""
    squeezes: int = 0
    """Rings that are pushed into shape, for each size that scattering finds no place for."""
    counts_odds: bool = False
    """Whether its last turn goes by the chance to win, rather than by the margin."""
    skims: bool = False
    """Whether, on a sheet littered with paths, it overlooks its rivals' shortest."""
    sees_fences: bool = False
    """Whether it finishes its own fence, and fights its rival's: see `siege/`."""
    starts_fences: bool = False


STYLES = {
    Level.BEGINNER: PlayStyle(
        300, 2, 1, 0, longest_bow=3, largest_ring=5, alertness=0, carelessness=0.75
    ),
    Level.EASY: PlayStyle(
        600, 3, 1, 1, longest_bow=4, largest_ring=5, alertness=0.1, carelessness=0.4
    ),
    Level.MEDIUM: PlayStyle(
        1000, 3, 1, 1, longest_bow=6, largest_ring=6, alertness=0.25, carelessness=0.25, skims=True
    ),
    Level.HARD: PlayStyle(
        2000,
        4,
        2,
        2,
        longest_bow=7,
        largest_ring=7,
        alertness=0.45,
        replies=2,
        joins=1,
        squeezes=30,
        counts_odds=True,
    ),
    Level.MASTER: PlayStyle(
        4000,
        5,
        3,
        3,
        replies=5,
        joins=2,
        squeezes=60,
        counts_odds=True,
        sees_fences=True,
        starts_fences=True,
    ),
}

ADVISER = replace(STYLES[Level.MASTER], starts_fences=False)
"""For hints. A fence's first lines would help nobody who does not know the plan."""


Style = PlayStyle  # The released name.
