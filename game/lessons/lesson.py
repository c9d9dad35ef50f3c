"""A lesson as plain values: a position, and the steps that the learner takes from it."""

from dataclasses import dataclass
from enum import StrEnum

from game.geometry import Point
from game.record import Record, Turn


class Task(StrEnum):
    ROLL = "roll"
    END_TURN = "end-turn"
    LINE = "line"
    PATH = "path"
    RING = "ring"
    CUT = "cut"
    WIN_BACK = "win-back"
    REINFORCE = "reinforce"
    ENTER_RIVAL_RING = "enter-rival-ring"
    ENTER_OWN_RING = "enter-own-ring"
    CUT_FOR_GOOD = "cut-for-good"

    @property
    def on_sheet(self) -> bool:
        """The others are done with a button."""
        return self not in (Task.ROLL, Task.END_TURN)


@dataclass(frozen=True, slots=True)
class Goal:
    task: Task
    least: int = 1
    """The lines of a path, or the points of a ring."""


@dataclass(frozen=True, slots=True)
class Step:
    goal: Goal
    say: str
    keys: str
    """What is said instead to a learner with a keyboard or a gamepad."""
    ghost: tuple[Point, ...] = ()
    """The path of a finger that meets the goal. One point is a tap."""
    rival: Turn | None = None
    """What the rival rolls and draws as the step begins."""
    roll: int | None = None
    """What the learner's die shows, in a step that starts a turn."""


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    """What the settings remember it by."""
    title: str
    record: Record
    """The game so far. The learner has the first seat."""
    steps: tuple[Step, ...]
    moral: str
    """What is said once it is done."""
