"""Whether a try met a step's goal and, if it went wrong, how."""

from enum import Enum, auto

from game.aim.closing import joined_dots
from game.aim.plan import Plan
from game.lessons.lesson import Goal, Task
from game.match import Match
from game.sheet import Shape


class Mark(Enum):
    """A try that was not wrong: it met the goal, or the lines left still can."""

    RIGHT = auto()
    ON_THE_WAY = auto()


class Fault(Enum):
    """How a try went wrong. `scenes.lessons.faults` has the advice for each."""

    NO_DRAG = auto()
    NO_TAP = auto()
    REFUSED = auto()
    TURN_IS_SPENT = auto()
    REINFORCED = auto()
    NEW_LINE = auto()
    OTHER_LINE = auto()
    APART = auto()
    LEFT_OPEN = auto()
    SMALL_RING = auto()
    NO_CROSSING = auto()
    OPEN_GROUND = auto()
    OTHER_RING = auto()


Result = Mark | Fault

_TAPPED = Task.WIN_BACK, Task.REINFORCE
_ENTERED = Task.ENTER_RIVAL_RING, Task.ENTER_OWN_RING


def assess(goal: Goal, match: Match, plan: Plan) -> Result:
    """Mark one gesture against a goal. The plan's legal strokes must be drawn already."""
    task = goal.task
    if not task.on_sheet:
        return Fault.TURN_IS_SPENT
    if task in _ENTERED and plan.refusal and isinstance(ring := plan.refusal.culprit, Shape):
        own = ring.owner == match.seat
        return Mark.RIGHT if own == (task is Task.ENTER_OWN_RING) else Fault.OTHER_RING
    if not plan.outcomes:
        return Fault.REFUSED if plan.refusal else Fault.NO_TAP if task in _TAPPED else Fault.NO_DRAG
    last = plan.outcomes[-1]
    if task in _TAPPED:
        if not last.reinforces:
            return Fault.NEW_LINE
        return Mark.RIGHT if last.crossings or task is Task.REINFORCE else Fault.OTHER_LINE
    return Fault.REINFORCED if last.reinforces else _assess_new_lines(goal, match, plan)


def _assess_new_lines(goal: Goal, match: Match, plan: Plan) -> Result:
    match goal.task:
        case Task.LINE:
            return Mark.RIGHT
        case Task.PATH if len(joined_dots(match, plan.strokes[-1][1])) > goal.least:
            return Mark.RIGHT
        case Task.PATH:
            return Mark.ON_THE_WAY if match.lines_left else Fault.APART
        case Task.RING if plan.shape:
            return Mark.RIGHT if plan.shape.points >= goal.least else Fault.SMALL_RING
        case Task.CUT:
            crossed = any(outcome.crossings for outcome in plan.outcomes)
            return Mark.RIGHT if crossed else Fault.NO_CROSSING
        case Task.CUT_FOR_GOOD if plan.shape:
            cut = any(line.cut_for_good for line in match.sheet.lines if line.owner != match.seat)
            return Mark.RIGHT if cut else Fault.NO_CROSSING
        case Task.RING | Task.CUT_FOR_GOOD:
            return Mark.ON_THE_WAY if match.lines_left else Fault.LEFT_OPEN
    return Fault.OPEN_GROUND
