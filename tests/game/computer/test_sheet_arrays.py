"""The batches agree with the judge, or good moves would be lost without a sign."""

import math
import random

import numpy as np
import pytest

from game.aim.plan import plan_strokes
from game.computer.array_geometry import as_points, as_strokes
from game.computer.bows import ring_forms
from game.computer.sheet_arrays import SheetArrays
from game.options import A4, Options, ScoringRule
from game.rules import Reason, judge_spot
from game.sheet import Outcome
from tests.games import Scribbler, new_match, polygon, random_match


@pytest.mark.parametrize("seed", range(3))
def test_new_lines_cost_what_the_judge_says(seed):
    match = random_match(seed, players=3, turns=24)
    match.roll(6)
    sheet, scribbler = match.sheet, Scribbler(match, random.Random(seed))

    def is_outside_shapes(stroke):
        refusal = judge_spot(sheet, match.options, stroke[0])
        return not refusal or refusal.reason is not Reason.CLOSED_SHAPE

    doodles = (scribbler.doodle() for _ in range(600))
    strokes = [each for each in doodles if each[1] not in sheet.dots and is_outside_shapes(each)]
    expected = [
        verdict.cost if isinstance(verdict := match.judge(stroke), Outcome) else math.inf
        for stroke in strokes
    ]
    costs = SheetArrays(sheet, match.options).costs(
        match.seat, np.array(list(map(as_points, strokes)))
    )
    assert np.where(costs > 6, math.inf, costs).tolist() == expected
    assert {1, 2, math.inf} <= set(expected)


@pytest.mark.parametrize("scoring", ScoringRule)
def test_a_ring_round_a_shape_and_a_line_scores_what_the_judge_says(scoring):
    match = new_match(2, Options(A4, scoring=scoring))
    match.roll(4)
    match.draw(*polygon((5000, 5000), 3), ((4500, 6000), (5500, 6000)))
    match.end_turn()
    ring = polygon((5000, 5000), 12, 1150)
    corners = as_points([*(start for start, _ in ring), ring[0][0]])
    [points] = SheetArrays(match.sheet, match.options).points(corners[None])
    for strokes in ring[:6], [], ring[6:]:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    assert match.scores[1] == points


@pytest.mark.parametrize("lines", range(3, 7))
def test_the_forms_of_fresh_rings_are_legal(lines):
    match = new_match()
    match.roll(6)
    forms = ring_forms(lines)[::25] * np.exp(0.3j) + (7000 + 5000j)
    assert len(forms) > 3
    assert all(plan_strokes(match, as_strokes(form)).shape for form in forms)
