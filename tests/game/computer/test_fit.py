from dataclasses import replace

import numpy as np
import pytest

from build_spec import fit
from game.computer.claims.evaluation import FITTED, fitted_weights
from game.options import Mode
from tests.games import random_match


def test_the_fit_finds_the_weights_that_the_final_scores_bear_out():
    true, terms = np.array([0.4, -2.0]), np.random.default_rng(0).normal(0, 100, (200, 2))
    games = [fit.Game(np.array([0, row @ true]), np.array([row, [0, 0]])) for row in terms]
    weights = fit.fit(games, guess=np.ones(2))
    assert weights == pytest.approx(true, abs=0.01)
    assert fit.error(games, weights) < fit.error(games, np.ones(2)) / 100


def test_a_studied_game_ends_on_its_margin_with_nothing_to_come():
    match = random_match(1, options=replace(Mode.SHOWDOWN.options(2), rounds=2), turns=4)
    plain, terms = fit.studied(match.record())
    assert plain[-1] == match.scores[0] - match.scores[1]
    assert terms.shape == (4, fitted_weights().size)
    assert terms[:-1].any()
    assert not terms[-1].any()


def test_the_shipped_weights_are_as_the_tool_writes_them():
    assert fit.as_json(fitted_weights()) == FITTED.read_text(encoding="utf-8")
