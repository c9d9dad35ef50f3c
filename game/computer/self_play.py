"""Games between computer players, on all cores, for tournaments and for tuning."""

import multiprocessing
import os
import random
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.computer.baseline import choose_plainly
from game.computer.levels import PlayStyle
from game.computer.player import choose_in_style
from game.dice import fair_die
from game.geometry import Stroke
from game.match import Match
from game.options import Options
from game.players import Ink

Script = Callable[[Match, int], list[Stroke]]
"""A scripted player: given the match and a seed, it returns the open turn's strokes."""
Entrant = PlayStyle | Script | None
"""A player in a tournament. None stands for the baseline."""

_LARGE_RING = 7


@dataclass(frozen=True, slots=True)
class Trial:
    """One game to play. `deal` seeds the die, so equal deals give each seat the same rolls."""

    entrants: tuple[Entrant, ...]
    options: Options
    deal: int
    starter: int
    """The entrant in the first seat. The others follow in their order."""


@dataclass(frozen=True, slots=True)
class Result:
    """How a trial went. Each tuple has a value for each entrant, whichever seat it had."""

    trial: Trial
    scores: tuple[int, ...]
    dice: tuple[int, ...]
    """The sum of all the entrant's rolls."""
    seconds: tuple[tuple[float, ...], ...]
    """The processor time of each turn."""
    crossings: int
    large_rings: int
    """Live rings of over six dots, which no single roll can draw."""

    def win_share(self, entrant: int) -> float:
        """1 for a win, split evenly when it is shared, and 0 for a loss."""
        top = max(self.scores)
        return (self.scores[entrant] == top) / self.scores.count(top)

    def margin(self, entrant: int) -> int:
        """The lead over the best of the others."""
        others = self.scores[:entrant] + self.scores[entrant + 1 :]
        return self.scores[entrant] - max(others)


def schedule(entrants: Sequence[Entrant], options: Options, games: int, seed: int) -> list[Trial]:
    """The trials for that many games. Each deal is played from every seat, to cancel much luck.

    Equal entrants would only repeat the same game, so they get a new deal each time.
    """
    seats = len(entrants)
    repeats = seats if len(set(entrants)) > 1 else 1
    return [
        Trial(tuple(entrants), options, _deal(seed, game // repeats), game % seats)
        for game in range(games)
    ]


def play_all(trials: Sequence[Trial]) -> Iterator[Result]:
    """Play one or more trials in worker processes, and yield the results in the trials' order.

    The workers are spawned, so a script that calls this needs a `__main__` guard.
    """
    workers = min(len(trials), os.cpu_count() or 1)
    # Leaving the block ends the workers at once, also on Ctrl+C.
    with multiprocessing.get_context("spawn").Pool(workers, _leave_interrupts_to_parent) as pool:
        yield from pool.imap(play, trials)


def play(trial: Trial) -> Result:
    """Play one trial to its end, in this process."""
    seats = len(trial.entrants)
    match = Match([ink.title() for ink in list(Ink)[:seats]], trial.options)
    die = fair_die(trial.deal)
    dice, seconds = [0] * seats, [list[float]() for _ in range(seats)]
    while not match.over:
        entrant = (trial.starter + match.seat) % seats
        match.roll(match.shared_roll or die())
        dice[entrant] += match.lines_left
        began = time.process_time()
        strokes = _turn_of(trial.entrants[entrant], match, trial.deal)
        seconds[entrant].append(time.process_time() - began)
        match.draw(*strokes)
        match.end_turn()
    sheet = match.sheet
    return Result(
        trial,
        scores=tuple(match.scores[(each - trial.starter) % seats] for each in range(seats)),
        dice=tuple(dice),
        seconds=tuple(map(tuple, seconds)),
        crossings=sum(len(line.crossings) for line in sheet.lines) // 2,
        large_rings=sum(shape.live and len(shape.ring) >= _LARGE_RING for shape in sheet.shapes),
    )


def _turn_of(entrant: Entrant, match: Match, seed: int) -> list[Stroke]:
    if isinstance(entrant, PlayStyle):
        return choose_in_style(match, entrant, seed)
    return (entrant or choose_plainly)(match, seed)


def _deal(seed: int, number: int) -> int:
    return random.Random(f"{seed} {number}").getrandbits(32)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
