"""`hardscrabble match`: a tournament between computer players, and its statistics."""

import math
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager, suppress
from statistics import NormalDist, fmean, stdev
from typing import TextIO

from tqdm import tqdm

from game.commands.errors import complain
from game.computer.baseline import choose_plainly
from game.computer.levels import STYLES
from game.computer.novice import choose_naively
from game.computer.self_play import Entrant, Result, play_all, schedule
from game.computer.sparring import choose_as_claimer, choose_as_hugger
from game.options import Options
from game.players import Level

_Z = NormalDist().inv_cdf(0.975)
_SCRIPTS: dict[str, Entrant] = {
    "baseline": choose_plainly,
    "novice": choose_naively,
    "claimer": choose_as_claimer,
    "hugger": choose_as_hugger,
}


def entrant_called(name: str) -> Entrant:
    """A level, or "baseline", "novice", "claimer" or "hugger". Any other raises `ValueError`."""
    return _SCRIPTS[name] if name in _SCRIPTS else STYLES[Level(name)]


def tournament(names: Sequence[str], options: Options, games: int, seed: int, out: TextIO) -> int:
    """Play that many games, print the report, and return the exit code: 0, or 1 if a worker died.

    The names are those of `entrant_called`. Progress goes to standard error. SIGTERM raises
    `SystemExit`, once the workers have ended.
    """
    trials = schedule(list(map(entrant_called, names)), options, games, seed)
    results: list[Result] = []
    with (
        _exiting_on_sigterm(),
        tqdm(total=games, unit="game", file=sys.stderr, leave=False) as progress,
        closing(play_all(trials)) as played,
        suppress(BrokenProcessPool),
    ):
        for result in played:
            results.append(result)
            progress.update()
        progress.leave = True
    if len(results) < games:
        return complain(f"a worker process died after {len(results)} of {games} games", 1)
    print(*report(names, results), sep="\n", file=out, flush=True)
    return 0


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    """Without this the process would end on the spot, and Python would warn of leaked locks."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def report(names: Sequence[str], results: Sequence[Result]) -> Iterator[str]:
    """The lines of the statistics for one or more games. `names` are in the entrants' order."""
    options = results[0].trial.options
    width, height = options.sheet
    rounds = f"{options.rounds} rounds" if options.rounds else "no round limit"
    yield (
        f"{len(results)} {'game' if len(results) == 1 else 'games'}: {width}x{height}, {rounds}, "
        f"{options.scoring} scoring, {options.dice} dice. In brackets: 95% intervals."
    )
    yield f"{'player':<10}{'wins':<24}{'score':<8}{'margin':<26}seconds a turn"
    for entrant, name in enumerate(names):
        wins = _share([result.win_share(entrant) for result in results])
        score = fmean(result.scores[entrant] for result in results)
        margin = _mean([result.margin(entrant) for result in results])
        seconds = [turn for result in results for turn in result.seconds[entrant]]
        pace = f"{fmean(seconds):.3f}, at worst {max(seconds):.3f}"
        yield f"{name:<10}{wins:<24}{score:<8.1f}{margin:<26}{pace}"
    first = [result.win_share(result.trial.starter) for result in results]
    yield f"The first player wins {_share(first)}."
    if luckiest := [
        result.win_share(result.dice.index(max(result.dice)))
        for result in results
        if result.dice.count(max(result.dice)) == 1
    ]:
        yield f"The highest dice total wins {_share(luckiest)} of the {len(luckiest)} with one."
    crossings = fmean(result.crossings for result in results)
    large_rings = fmean(result.large_rings for result in results)
    yield f"A game has {crossings:.1f} crossings and {large_rings:.1f} live rings of over six dots."


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a share from 0 to 1. Unlike the normal one, it holds near 0 and 1."""
    pull = _Z**2 / games
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + way * reach) / (1 + pull) for way in (-1, 1))
    return max(0, low), min(1, high)


def _share(wins: Sequence[float]) -> str:
    low, high = wilson_interval(fmean(wins), len(wins))
    return f"{fmean(wins):.1%} ({100 * low:.1f}-{100 * high:.1f})"


def _mean(values: Sequence[int]) -> str:
    mean = fmean(values)
    if len(values) == 1:
        return f"{mean:+.1f}"
    reach = _Z * stdev(values) / math.sqrt(len(values))
    return f"{mean:+.1f} ({mean - reach:+.1f} to {mean + reach:+.1f})"
