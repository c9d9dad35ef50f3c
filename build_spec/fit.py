"""Fit the weights of master's claims to self-play: `python -m build_spec.fit`.

After each turn, the evaluation should expect the margin that the next evaluations and the final
score bear out. That is linear in the weights, so it is solved at once, by least-squares temporal
differences (Boyan's LSTD(λ)), with a pull towards the guessed weights. The result replaces
assets/computer/claim_weights.json.
"""

import argparse
import json
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Numbers
from game.computer.claims.evaluation import FITTED, ClaimEvaluation, Terms
from game.computer.levels import ADVISER
from game.computer.player import chance_for
from game.computer.search import Search
from game.computer.self_play import play_all, schedule
from game.match import Match
from game.options import Mode
from game.record import Record

MASTER = ADVISER
"""It starts no dashed ring, which would take the place of the claims that are fitted here."""
GUESSED = (
    Terms(worth=1, others=0.3),
    Terms(worth=0.92, cut=-1, blocked=-0.5, others=0.3),
)
"""The weights that the fit starts from: for the seat that plays next, and for one that waits."""
TRACE = 0.6
"""λ: how much of a surprise is laid at the door of the turn before."""
PULL = 3000
"""The guesses count for as much as this sum of a term's squares: about ten telling positions."""


class Game(NamedTuple):
    """A two-player game as the first seat's evaluation saw it, with a row for each turn."""

    plain: Numbers
    """The margin in scores and usual income. After the last turn, that is the final margin."""
    terms: Numbers
    """The first seat's terms less the second's, with a column for each weight."""


def studied(record: Record) -> Game:
    """The evaluation's view of a finished game where land scores."""
    match, plains, rows = Match(record.players, record.options, record.first), [], []
    for turn in record.turns:
        match.roll(turn.roll)
        evaluation = Search(match, MASTER, chance_for(match, 0)).evaluation
        assert isinstance(evaluation, ClaimEvaluation)
        with evaluation.position.trying(match.seat, turn.strokes, turn.roll):
            plain, terms = evaluation.terms(evaluation.turns, evaluation.waiting(match.seat))
        plains.append(plain[0] - plain[1])
        rows.append((terms[0] - terms[1]).ravel())
        match.draw(*turn.strokes)
        match.end_turn()
    return Game(np.array(plains), np.array(rows))


def fit(games: Iterable[Game], guess: Numbers) -> Numbers:
    """The weights, in the shape of the guess."""
    left, right = PULL * np.eye(guess.size), PULL * guess.ravel()
    for plain, terms in games:
        trace = np.zeros(guess.size)
        for turn in range(len(plain) - 1):
            trace = TRACE * trace + terms[turn]
            left += np.outer(trace, terms[turn] - terms[turn + 1])
            right += trace * (plain[turn + 1] - plain[turn])
    return np.asarray(np.linalg.solve(left, right), dtype=np.float64).reshape(guess.shape)


def error(games: Iterable[Game], weights: Numbers) -> float:
    """The root mean square by which the evaluation misses the final margin, in points."""
    misses = [plain + terms @ weights.ravel() - plain[-1] for plain, terms in games]
    return float(np.sqrt(np.mean(np.concatenate(misses) ** 2)))


def as_json(weights: Numbers) -> str:
    """The text of the weights' file."""
    return json.dumps([Terms(*row)._asdict() for row in weights.round(2).tolist()], indent=2) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_spec.fit", description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="in each of Land Grab and Showdown")
    parser.add_argument("--seed", type=int, default=2000, help="keep it apart from measurements")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    trials = [
        trial
        for mode in (Mode.LAND, Mode.SHOWDOWN)
        for trial in schedule([MASTER, MASTER], mode.options(2), given.games, given.seed)
    ]
    games = [studied(result.record) for result in play_all(trials) if result.record]
    guess = np.array(GUESSED, dtype=np.float64)
    weights = fit(games, guess)
    FITTED.write_text(as_json(weights), encoding="utf-8")
    print(as_json(weights), end="")
    print(
        f"It misses by {error(games, weights):.1f} points, the guess by {error(games, guess):.1f}."
    )


if __name__ == "__main__":
    main()
