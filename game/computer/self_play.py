"""Games between computer players, on all cores, for tournaments and for tuning."""

import multiprocessing
import os
import random
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait

from game.computer.baseline import choose_plainly
from game.computer.levels import PlayStyle
from game.computer.player import choose_in_style
from game.dice import fair_die, throw
from game.geometry import Stroke
from game.match import Match
from game.options import Options
from game.players import Ink
from game.record import Record

Script = Callable[[Match, int], list[Stroke]]
"""A scripted player: given the match and a seed, it returns the open turn's strokes."""
Entrant = PlayStyle | Script | None
"""A player in a tournament. None stands for the baseline."""

_LARGE_RING = 7
_AHEAD = 16
"""How many trials are queued for each worker."""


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
    record: Record | None = field(default=None, compare=False, repr=False)
    """The whole game, if it was kept."""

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


def play_all(trials: Sequence[Trial]) -> Generator[Result, None, None]:
    """Play one or more trials in worker processes, and yield the results in the trials' order.

    The workers are spawned, so a script that calls this needs a `__main__` guard. They end with
    the iteration, however that ends. Raises `BrokenProcessPool` if one of them dies.
    """
    workers = min(len(trials), os.cpu_count() or 1)
    spawning = multiprocessing.get_context("spawn")
    lifeline, own_end = spawning.Pipe(duplex=False)
    queued = deque[Future[Result]]()
    # `own_end` closes first, so the pool never waits for a game that nobody wants.
    with (
        lifeline,
        ProcessPoolExecutor(workers, spawning, _enlist, (lifeline,)) as pool,
        own_end,
        # Signals raise only in the main thread, where they could leave a worker half started.
        ThreadPoolExecutor(1, initializer=_block_ctrl_c) as starter,
    ):
        for trial in trials:
            queued.append(starter.submit(pool.submit, play, trial).result())
            if len(queued) == workers * _AHEAD:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()


def play(trial: Trial) -> Result:
    """Play one trial to its end, in this process."""
    seats = len(trial.entrants)
    match = Match([ink.title() for ink in list(Ink)[:seats]], trial.options)
    die = fair_die(trial.deal)
    dice, seconds = [0] * seats, [list[float]() for _ in range(seats)]
    while not match.over:
        entrant = (trial.starter + match.seat) % seats
        match.roll(match.shared_roll or throw(die, match.faces_left(match.seat)))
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
        record=match.record(),
    )


def _turn_of(entrant: Entrant, match: Match, seed: int) -> list[Stroke]:
    if isinstance(entrant, PlayStyle):
        return choose_in_style(match, entrant, seed)
    return (entrant or choose_plainly)(match, seed)


def _deal(seed: int, number: int) -> int:
    return random.Random(f"{seed} {number}").getrandbits(32)


def _block_ctrl_c() -> None:
    """The workers that this thread starts inherit the block, and so print no traceback."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _enlist(lifeline: Connection) -> None:
    """Leave Ctrl+C to the parent, and exit as soon as the parent closes the pipe or dies."""

    def watch() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
