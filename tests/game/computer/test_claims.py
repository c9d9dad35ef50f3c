"""Master's plans where land scores. Red is to play, and Blue has just played."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from game.computer.array_geometry import as_points
from game.computer.claims.inflate import inflated
from game.computer.claims.pace import Pace
from game.computer.claims.plans import Plan
from game.computer.claims.position import can_be_claimed
from game.computer.levels import STYLES, Weights
from game.computer.odds import Market
from game.computer.player import chance_for, choose, choose_in_style
from game.computer.search import Search
from game.geometry import edges
from game.options import DiceRule, Mode
from game.players import Level
from game.rules import judge
from game.sheet import Outcome
from game.vectors import heading, mix, polar, whole
from tests.games import after_sixes, new_match, polygon

MASTER = STYLES[Level.MASTER]
SMALL = replace(Mode.SHOWDOWN.options(2), dice=DiceRule.OWN)
CORNER = list(
    pairwise([(200, 3800), (200, 2600), (200, 1400), *((x, 200) for x in range(200, 3801, 1200))])
)


def after(*turns, roll, options=SMALL):
    return after_sixes(options, turns, roll)


def position_of(match):
    return Search(match, MASTER, chance_for(match, 0)).evaluation.position


def can_be_crossed(match, stroke):
    """Whether the judge lets Blue draw any of some strokes across it."""
    for share in 0.3, 0.5, 0.7:
        for overhang in 210, 400, 600:
            at, angle = mix(*stroke, share), heading(*stroke) + np.pi / 2
            across = whole(polar(at, angle, overhang)), whole(polar(at, angle, overhang - 810))
            if isinstance(judge(match.sheet, match.options, 1, across, 6), Outcome):
                return True
    return False


@pytest.mark.parametrize("hugs", [True, False])
def test_it_opens_with_lines_that_cannot_be_crossed(hugs):
    match = after(roll=4)
    strokes = choose_in_style(match, replace(MASTER, hugs=hugs))
    match.draw(*strokes)
    assert [can_be_crossed(match, stroke) for stroke in strokes] == [not hugs] * 4


def test_only_an_edge_or_a_shape_gives_shelter():
    square = list(edges([(4000, 3000), (5100, 3000), (5100, 4100), (4000, 4100)]))
    network = position_of(after([], [*square, ((8000, 3000), (9100, 3000))], roll=1)).network
    starts = np.array([4000 + 200j, 4000 + 2760j, 8000 + 2760j, 4000 + 1500j])
    assert network.exposed(starts, starts + 1100).tolist() == [False, False, True, True]


def test_each_plan_costs_and_scores_what_it_says():
    match = after(CORNER, polygon((5000, 4000), 5), roll=1)
    (claim,) = position_of(match).claims(0)
    assert max(plan.cost for plan in claim.plans) > 6
    for plan in claim.plans:
        with match.pencilling(0, plan.closing.strokes(), plan.cost) as outcomes:
            assert sum(outcome.cost for outcome in outcomes) == plan.cost
            assert outcomes[-1].shape.points == pytest.approx(plan.points, abs=1)


def test_it_closes_over_a_corner_on_its_last_turn():
    match = after(CORNER, [], roll=6, options=replace(SMALL, rounds=2))
    match.draw(*choose(match, Level.MASTER))
    assert match.scores[0] >= 45


def test_a_narrow_way_between_two_shapes_can_be_planned_through():
    left, right = (
        list(edges([(x, 3000), (x + 1100, 3000), (x + 1100, 4100), (x, 4100)]))
        for x in (4000, 5560)
    )
    network = position_of(after([], left, [], right, roll=1)).network
    steps = network.steps(0, [])
    middles = (network.spots + network.spots[steps.origin]) / 2
    assert (abs(middles[steps.cost == 1] - (5330 + 3550j)) < 500).any()


@pytest.mark.parametrize(
    ("exposed", "early"), [("0000", 0), ("0111", 0), ("1001", 1), ("11111", 2)]
)
def test_only_exposed_lines_that_lie_together_can_wait_for_the_closing_turn(exposed, early):
    assert Plan(None, 0, 0, 0, 0, tuple(each == "1" for each in exposed)).early == early


def test_inflating_gains_land_at_no_cost():
    survey, stem = position_of(after(CORNER, [], roll=1)).survey, as_points(dict(CORNER))
    stem = np.append(stem, complex(*CORNER[-1][1]))
    bow = np.round(np.linspace(stem[-1], stem[0], 7))
    fuller = inflated(survey, 0, stem, bow, np.random.default_rng(0))
    assert survey.costs(0, fuller[None]) == survey.costs(0, bow[None]) == 6
    assert survey.points(fuller[None], stem) > survey.points(bow[None], stem) + 5


@pytest.mark.parametrize(("dice", "possible"), [(DiceRule.OWN, True), (DiceRule.EVEN, False)])
def test_even_dice_never_promise_two_sixes_running(dice, possible):
    market = Market((0,) * 7, rate=0, trust=1, survival=1)
    pace = Pace(new_match(2, replace(SMALL, dice=dice)), market, Weights(), seat=0, turns=2)
    gains = pace.gains(np.array([11, 12]), np.array([100, 100]), np.zeros(2), np.ones(2))
    assert gains.any(axis=0).tolist() == [True, possible]


def test_claims_need_land_scoring_few_players_and_a_sheet_of_at_most_a4():
    land = Mode.LAND.options(2)
    assert can_be_claimed(new_match(4, land))
    assert not can_be_claimed(new_match(5, land))
    assert not can_be_claimed(new_match(2, replace(land, sheet=(20_000, 20_000))))
    assert not can_be_claimed(new_match(2, Mode.QUICK.options(2)))
