"""A key turn of a review as a puzzle: the same sheet and roll, and the goal to do better."""

import math

from game.geometry import Stroke
from game.match import Match
from game.open_paths import open_paths
from game.puzzles.puzzle import Goal, Puzzle
from game.review.misses import Miss, Why
from game.review.timeline import Timeline

_SLACK = 0.8
"""The share of the computer's points that a finger is asked for."""
_OF_THE_GAIN = 0.5
"""The share of a miss that a try must make good, where the computer appraises it."""


def retry_of(timeline: Timeline, miss: Miss) -> Puzzle:
    """The puzzle whose solution is the miss's better move. The move that was played fails it.

    A miss of points or of a cut gets a goal that the sheet shows. Any other, such as a poor start
    to a big ring, gets a `lead` to reach.
    """
    record = timeline.branch(timeline.rolls[miss.turn])
    match, better = Match.replay(record), tuple(miss.better.strokes)
    goal = _plain_goal(match, miss)
    played = tuple(miss.played.strokes)
    if not goal.is_met_by(match, better) or goal.is_met_by(match, played):
        goal = Goal(lead=miss.lead + _OF_THE_GAIN * miss.gain)
    return Puzzle(record, goal, better)


def lead_after(puzzle: Puzzle, strokes: tuple[Stroke, ...]) -> float:
    """The final lead that the computer expects after these strokes. Slow: give it to a worker."""
    # Imported here, so that numpy loads in the worker's process and not in the window's.
    from game.review.critic import Appraiser

    return Appraiser(Match.replay(puzzle.record)).forecast(strokes).lead


def _plain_goal(match: Match, miss: Miss) -> Goal:
    """A goal of points and a cut. It is empty for a miss of another kind."""
    points = math.ceil(miss.better.points * _SLACK)
    if miss.why is Why.SCORES:
        return Goal(max(points, miss.played.points + 1))
    if miss.why not in (Why.CUTS, Why.WINS_BACK):
        return Goal()
    superior = [line for line in match.sheet.lines if line.owner != match.seat and line.superior]
    with match.trying(miss.better.strokes):
        beaten = [line for line in superior if not line.superior]
    if miss.why is Why.CUTS:
        paths = (each for each in open_paths(match.sheet, miss.rival) if {*each.lines} & {*beaten})
        path = max(paths, key=lambda each: len(each.lines), default=None)
        beaten = [line for line in path.lines if line.superior] if path else beaten
    return Goal(points, tuple((line.a, line.b) for line in beaten))
