"""Why a game is being played, and what follows from that."""

from dataclasses import dataclass
from enum import StrEnum

from game.record import Occasion


class Exit(StrEnum):
    """A way on from a game that is over."""

    REMATCH = "rematch"
    REVIEW = "review"
    PICTURE = "picture"
    MENU = "menu"
    DEMONSTRATION = "demonstration"
    SHOWDOWN = "showdown"
    """A game of Showdown for the same players. `GameKind.invites` offers it, and not `exits`."""
    NIGHT = "night"
    """On to the tournament's next table."""
    STRONGER = "stronger"
    """A duel against the next character up. `GameKind.invites` offers it, and not `exits`."""
    LADDER = "ladder"
    RETRY = "retry"
    """The same challenge again."""


@dataclass(frozen=True, slots=True)
class GameKind:
    """What a table is for. Code asks one of these fields, and never which kind it has."""

    exits: tuple[Exit, ...] = (Exit.MENU,)
    """Where the final scores lead. The first is the main way on."""
    saved: bool = False
    """It is the game in progress: saved after each action, and kept among the past games."""
    counted: bool = False
    """Its result goes on a kiosk's leaderboard."""
    assisted: bool = False
    """Players get hints, advice on how to draw, and the offer to finish a full sheet."""
    real_die: bool = False
    """People roll a real die, if the settings say so."""
    invites: bool = False
    """Its final scores may offer Showdown, where `Preferences` agrees, or a stronger rival."""
    stakes: bool = False
    """Open paths carry tags, and a loop that is too large for the roll becomes a sketch."""
    quick_roll: bool = False
    """Once a turn's lines are spent, one touch ends it and rolls for the next player."""
    prompts: bool = True
    """Closing spots and offers to win a line back show before anything is drawn."""
    open_seats: bool = True
    """Players may sit out, hand over or change their names while the game goes on."""
    ends_early: bool = True
    """Players may end the game before its last round. Otherwise that takes the host."""
    word: str = ""
    """Stands for it in a saved game's `Occasion`."""


FREE_GAME = GameKind(
    (Exit.REMATCH, Exit.MENU, Exit.REVIEW, Exit.PICTURE),
    saved=True,
    counted=True,
    assisted=True,
    real_die=True,
    invites=True,
    stakes=True,
    quick_roll=True,
)
TOURNAMENT = GameKind(
    (Exit.NIGHT, Exit.REVIEW, Exit.PICTURE),
    saved=True,
    counted=True,
    real_die=True,
    stakes=True,
    quick_roll=True,
    open_seats=False,
    ends_early=False,
    word="tournament",
)
CHALLENGE = GameKind(
    (Exit.LADDER, Exit.RETRY, Exit.REVIEW, Exit.MENU),
    saved=True,
    stakes=True,
    quick_roll=True,
    open_seats=False,
    ends_early=False,
    word="challenge",
)
LESSON = GameKind()
PUZZLE = GameKind(prompts=False)
DEMONSTRATION = GameKind((Exit.DEMONSTRATION,), stakes=True)
REPLAY = GameKind()
"""A game that the review winds back and forth."""


def kind_for(occasion: Occasion) -> GameKind:
    """The kind that a saved game is. One that this release does not know is a free game."""
    return next((kind for kind in (TOURNAMENT, CHALLENGE) if kind.word == occasion.kind), FREE_GAME)
