"""From a game's positions to candidate puzzles: rolls at which one idea beats all the others."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from build_spec.puzzles.answers import MOST_LINES, Answer, answer_of, answers
from build_spec.puzzles.hand import drawn_by_hand
from build_spec.puzzles.plain import plain_turns
from game.geometry import Stroke
from game.match import Match
from game.open_paths import OpenPath, open_paths
from game.options import DiceRule, ScoringRule
from game.puzzles.puzzle import Goal, Puzzle, Theme
from game.record import Record, Turn
from game.sheet import Line

_SLACK = 0.85
"""A goal asks for at most this share of its solution's points, and at least one point less."""
_TRIALS = 20
"""How often an unsteady finger tries a solution. It must reach the goal every time."""
_MOST_INK = 64
"""A sheet with more lines than this cannot be read at a glance."""
_FREE_RING = {ScoringRule.LAND: (0, 0, 0, 2, 5, 9, 14), ScoringRule.DOTS: (0, 0, 0, 3, 4, 5, 6)}
"""The most that a ring on free ground scores, by its lines."""
_LEAST_PRIZE = {ScoringRule.LAND: 8, ScoringRule.DOTS: 6}
_CUTTING = Theme.CUT_AND_SCORE, Theme.CUT_FOR_GOOD
_SHORTEST_TARGET = 4
_LONG_WAY = 3


class Find(NamedTuple):
    """A puzzle that has passed every test, and what the selection wants to know of it."""

    puzzle: Puzzle
    answer: Answer
    runner_up: int
    """The most points that are known to be possible without the puzzle's idea."""


class _Draft(NamedTuple):
    roll: int
    theme: Theme
    answer: Answer
    runner_up: int
    cut: tuple[Stroke, ...] = ()


def finds_in(game: Record, seed: int) -> Iterator[Find]:
    """The puzzles in a game. Each position is tried with every roll, and gives a theme once."""
    game = replace(game, options=replace(game.options, dice=DiceRule.OWN))
    match = Match(game.players, game.options, game.first)
    for index, turn in enumerate(game.turns):
        if len(match.sheet.lines) > _MOST_INK:
            return
        before = replace(game, turns=game.turns[:index])
        drafts = list(_drafts(match.supposing(match.seat, MOST_LINES), seed))
        drafts.sort(key=lambda draft: (draft.runner_up + 2) / (draft.answer.points + 2))
        done: set[Theme] = set()
        for draft in (*_as_last_turns(match, drafts), *drafts):
            if draft.theme not in done and (find := _tested(before, draft, seed)):
                done.add(draft.theme)
                yield find
        match.roll(turn.roll)
        match.draw(*turn.strokes)
        match.end_turn()


def _drafts(match: Match, seed: int) -> Iterator[_Draft]:
    targets = [path for path in open_paths(match.sheet) if _is_a_threat(match, path)]
    found = answers(match, targets, np.random.default_rng(seed))
    scoring = match.options.scoring
    for roll in range(2, MOST_LINES + 1):
        paid = sorted((each for each in found if each.cost <= roll), key=_plainest_best)
        if not paid:
            continue
        best = paid[0]
        # A roll with lines to spare would leave the player wondering what they are for.
        if best.cost == roll and best.points >= _LEAST_PRIZE[scoring]:
            for idea in best.ideas:
                others = [each for each in paid if idea not in each.ideas]
                if (runner_up := _most(others, roll, scoring)) < _most_asked(best.points):
                    yield _Draft(roll, idea, best, runner_up)
                    break
        for target in targets:
            yield from _cutting(match, paid, roll, target.lines[1:-1])
            yield from _cutting(match, paid, roll, target.lines)


def _cutting(
    match: Match, paid: list[Answer], roll: int, lines: tuple[Line, ...]
) -> Iterator[_Draft]:
    """A ring that cuts one of the lines, if it scores more than a slash and the roll's rest do."""
    marked = tuple((line.a, line.b) for line in lines)
    best = next((each for each in paid if not each.beats.isdisjoint(marked)), None)
    if best and best.cost == roll:
        runner_up = _most(paid, roll - 2, match.options.scoring)
        if runner_up < _most_asked(best.points):
            yield _Draft(roll, _CUTTING[len(best.inked) <= 2], best, runner_up, marked)


def _is_a_threat(match: Match, path: OpenPath) -> bool:
    """Whether it is a rival's, long and whole, and one roll could span its gap."""
    return (
        path.owner != match.seat
        and len(path.lines) >= _SHORTEST_TARGET
        and all(line.superior for line in path.lines)
        and math.dist(path.dots[0], path.dots[-1]) < 0.85 * MOST_LINES * 1000
        and not any(map(match.sheet.is_sealed, path.dots))
    )


def _plainest_best(answer: Answer) -> tuple[int, int, int]:
    return -answer.points, answer.cost, len(answer.ideas)


def _most(found: list[Answer], lines: int, scoring: ScoringRule) -> int:
    """The most points for so many lines: an answer, a ring on free ground, or one of each."""
    free = _FREE_RING[scoring]
    affordable = (each.points + free[lines - each.cost] for each in found if each.cost <= lines)
    return max([free[lines], *affordable])


def _most_asked(points: int) -> int:
    """The highest goal that a solution with so many points leaves enough slack for."""
    return min(points - 1, math.floor(points * _SLACK))


def _as_last_turns(match: Match, drafts: list[_Draft]) -> Iterator[_Draft]:
    """The drafts whose idea alone would take the lead, for a player who ends the round."""
    if match.seat_of(match.turns_ended + 1) == match.first:
        for draft in drafts:
            if not draft.cut and draft.runner_up < _to_win(match) <= _most_asked(
                draft.answer.points
            ):
                yield draft._replace(theme=Theme.LAST_TURN)


def _to_win(match: Match) -> int:
    return max(match.scores) - match.scores[match.seat] + 1


def _tested(before: Record, draft: _Draft, seed: int) -> Find | None:
    """The draft as a puzzle, unless a plain turn solves it or an unsteady finger does not."""
    record = replace(before, turns=(*before.turns, Turn(draft.roll, open=True)))
    if draft.theme is Theme.LAST_TURN:
        rounds = len(record.turns) // len(record.players)
        record = replace(record, options=replace(record.options, rounds=rounds))
    match, cut = Match.replay(record), Goal(0, draft.cut)
    strokes, score, chance = draft.answer.strokes, match.scores[match.seat], random.Random(seed)
    plain = (answer_of(match, turn) for turn in plain_turns(match) if cut.is_met_by(match, turn))
    scores = [each.points for each in plain if each and not _goes_round_too(draft, each)]
    runner_up = max([draft.runner_up, *scores])
    most = _most_asked(draft.answer.points)
    for _ in range(_TRIALS):
        if most <= runner_up:
            return None
        with drawn_by_hand(match, strokes, chance):
            most = min(most, (match.scores[match.seat] - score) * cut.has_cut(match.sheet))
    points = math.ceil(runner_up + 0.7 * (most - runner_up))
    if draft.theme is Theme.LAST_TURN:
        points = _to_win(match)
    if not runner_up < points <= most:
        return None
    puzzle = Puzzle(record, Goal(points, draft.cut), strokes, draft.theme)
    return Find(puzzle, draft.answer, runner_up)


def _goes_round_too(draft: _Draft, plain: Answer) -> bool:
    """Whether a plain closing happens on the draft's way round a shape, and that way is long.

    Such a draft is kept: the eye looks for the short way, and nothing shows the long one.
    """
    is_long = len(draft.answer.strokes) >= _LONG_WAY
    return is_long and draft.theme is Theme.ROUND_A_SHAPE and draft.theme in plain.ideas
