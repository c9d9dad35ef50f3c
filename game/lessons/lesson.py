"""A lesson as plain values: a position, and the steps that the learner takes from it."""

from dataclasses import dataclass
from enum import StrEnum

from game.geometry import Point
from game.record import Record, Turn


class Task(StrEnum):
    """What a step asks the learner to do. The values are the "goal" words of a lesson's file."""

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
        """Whether the task is done by drawing. The others are done with a button."""
        return self not in (Task.ROLL, Task.END_TURN)


@dataclass(frozen=True, slots=True)
class Goal:
    """What completes a step."""

    task: Task
    least: int = 1
    """The fewest lines for a `PATH`, or the fewest points for a `RING`. Other tasks ignore it."""


@dataclass(frozen=True, slots=True)
class Step:
    """One instruction of a lesson. Texts are in English, and translated when shown."""

    goal: Goal
    say: str
    """The instruction, for a learner with a finger or a mouse."""
    keys: str
    """What is said instead to a learner with a keyboard or a gamepad."""
    ghost: tuple[Point, ...] = ()
    """The path of a finger that meets the goal, in sheet units. One point is a tap."""
    rival: Turn | None = None
    """What the rival rolls and draws as the step begins."""
    roll: int | None = None
    """What the learner's die shows, in a step that starts a turn."""


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    """The key under which the settings record that the lesson is done."""
    title: str
    record: Record
    """The game so far. The learner has the first seat."""
    steps: tuple[Step, ...]
    moral: str
    """The closing remark, shown once the last step is done."""
