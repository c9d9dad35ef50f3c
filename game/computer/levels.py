"""What each level sees and how hard it looks, and the weights that all of them judge by."""

from dataclasses import dataclass, field, replace

from game.players import Level


@dataclass(frozen=True, slots=True)
class Weights:
    """The guesses in the evaluation. `build_spec/tune.py` tests them by self-play."""

    land_rate: float = 3.0
    """The points that a line earns in the long run, under `land`."""
    trust: float = 0.97
    """What an expected point counts for against a scored one, to allow for unseen risks."""
    survival: float = 0.55
    """The share of a path's expected points that outlasts one later turn of a rival."""
    caution: float = 1.0
    """The factor on the loss that is expected from the next cut."""
    side_paths: float = 0.5
    """What each further path counts for against the one before: they share the same rolls."""
    crowding: float = 5.3
    """What using up all the room is worth to a clear leader, in lines."""
    malice: float = 1.0
    """What a rival's paths count for against its own. Above 1, it cuts more than pays."""
    claim_rate: float = 2.2
    """As `land_rate`, where claims are played on A4. It falls with the width of the sheet."""
    shelter: float = 0.91
    """As `survival`, for a claim whose lines cannot be crossed. A rival can still block it."""
    exposure: float = 0.38
    """The share of a claim that one later turn of a rival takes as well, if it can be crossed."""
    gamble: float = 0.8
    """By what share of its worth a claim is taken to turn out better or worse."""
    confidence: float = 1.5
    """The points that it expects to gain by skill on each turn left. They make it warier."""
    setback: float = 0.6
    """The lines that cuts are expected to cost a plan, for each exposed line but its last few."""
    rival_setback: float = 0.2
    """As `setback`, for a rival's plan. It is less, since those cuts cost the player lines too."""
    breach: float = 0.3
    """The share of a sheltered plan that is lost if it has lines to expose before it closes."""
    line_worth: float = 3.0
    """What one more line does for the final margin on A4, by scoring or by cutting."""
    spread: float = 5.5
    """As `Evaluation.spread`, for one round on A4, from all but the player's own dice."""
    rework: float = 0.3
    """The share of a dashed ring's missing lines that will have to be drawn twice."""
    harried: float = 2.0
    """The lines that cuts add to a dashed ring whose pieces are blatant."""
    notice: float = 0.45
    """The chance that such a ring is ruined."""
    mishap: float = 0.008
    """The chance that one turn of a rival ruins a dashed ring without meaning to."""
    inroads: float = 0.9
    """The share of their usual land that rivals take inside a dashed ring before it closes."""
    salvage: float = 0.2
    """What the lines of a dashed ring that fails are still worth."""
    toll: float = 3.0
    """The points that a dashed ring gives up to avoid an exposed line."""
    envy: float = 0.8
    """As `malice`, for a dashed ring, which the rival may not mean to finish."""
    pugnacity: float = 3.25
    """The points that it gives for a cut across a rival's dashed ring, which is an even trade."""


@dataclass(frozen=True, slots=True)
class PlayStyle:
    """How a computer player plays. Budgets count candidates, so the clock never changes a move."""

    tries: int
    """Placements tried for each size of fresh ring."""
    variety: int
    """Bows tried for each size and side, when closing a path."""
    choices: int
    """Candidates of each kind that are evaluated."""
    beam: int
    """Part-drawn turns that are followed up. With 0, lines left after one move go unused."""
    longest_bow: int = 12
    """The most new lines that the player plans ahead to close a ring."""
    largest_ring: int = 99
    """The most dots in a ring that the player sets out to build. It closes larger ones too."""
    alertness: float = 1.0
    """The share of turns on which it looks at its rivals' paths and at threats to its own."""
    carelessness: float = 0.0
    """The share of turns, before its last, on which it only closes a path or a small fresh ring."""
    replies: int = 0
    """How many of the best turns are tested against the next player's six rolls. No level does."""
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
    """Whether the player finishes its own fence, and fights its rival's: see `fences/`."""
    starts_fences: bool = False
    """Whether the player also begins fences. This needs `sees_fences`."""
    looks_again: bool = False
    """Whether, rather than pass, it searches once more: with care, and for tight rings too."""
    hugs: bool = False
    """Whether, where land scores, it plays claims: see `claims/`."""
    starts_dashes: bool = False
    """Whether it also lays rings out in pieces. With `hugs` alone it finishes or fights one."""


STYLES = {
    Level.BEGINNER: PlayStyle(
        300, 2, 1, 0, longest_bow=3, largest_ring=5, alertness=0, carelessness=0.75
    ),
    Level.EASY: PlayStyle(
        600,
        2,
        1,
        0,
        longest_bow=6,
        largest_ring=8,
        alertness=0,
        carelessness=0.55,
        weights=Weights(survival=0.95),
    ),
    Level.MEDIUM: PlayStyle(
        1000,
        3,
        1,
        1,
        longest_bow=6,
        largest_ring=6,
        alertness=0.5,
        carelessness=0.1,
        weights=Weights(survival=0.4, caution=2, malice=0.25),
        skims=True,
        looks_again=True,
    ),
    Level.HARD: PlayStyle(
        2000,
        4,
        2,
        2,
        longest_bow=7,
        largest_ring=8,
        alertness=0.9,
        weights=Weights(malice=1.5),
        joins=1,
        squeezes=30,
        counts_odds=True,
        looks_again=True,
    ),
    Level.MASTER: PlayStyle(
        4000,
        5,
        3,
        3,
        joins=2,
        squeezes=60,
        counts_odds=True,
        sees_fences=True,
        starts_fences=True,
        hugs=True,
        starts_dashes=True,
    ),
}

ADVISER = replace(STYLES[Level.MASTER], starts_fences=False, starts_dashes=False)
"""The style of hints. It starts no fence or dashed ring: those help nobody who lacks the plan."""


Style = PlayStyle  # The released name.
