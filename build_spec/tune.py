"""Tune the computer's weights by self-play: `python -m build_spec.tune [WEIGHT…]`.

Every game tests all the weights at once: where one side has a weight raised, the other has it
lowered, in a different mix on each deal. A weight moves half a step towards the side that clearly
wins. Copy what is printed last into `Weights`.
"""

import argparse
import math
import random
from dataclasses import fields, replace
from itertools import cycle, islice, product
from statistics import fmean, stdev

from game.computer.levels import STYLES, PlayStyle, Weights
from game.computer.self_play import Trial, play_all, schedule
from game.options import Mode
from game.players import Level

SPARRING = replace(STYLES[Level.MASTER], tries=2000, variety=4, choices=2, beam=2)
"""Master with a smaller budget: it judges in the same way, and plays more games in the time."""
STEP = 1.3
CLEARLY = 1.5
"""Standard errors. Any fewer, and the weights would mostly follow the dice."""


def duel(
    challenger: PlayStyle, holder: PlayStyle, mode: Mode, deals: int, seed: int
) -> list[float]:
    """The challenger's mean margin on each deal, played from both seats."""
    return _margins(schedule([challenger, holder], mode.options(2), 2 * deals, seed))


def tune(style: PlayStyle, names: list[str], mode: Mode, deals: int, seed: int) -> Weights:
    mixes = [dict(zip(names, ways, strict=True)) for ways in product((1, -1), repeat=len(names))]
    random.Random(seed).shuffle(mixes)
    mixes = list(islice(cycle(mixes), deals))
    trials = [
        trial
        for deal, mix in enumerate(mixes)
        for trial in schedule(
            [_moved(style, mix, 1), _moved(style, mix, -1)], mode.options(2), 2, seed * deals + deal
        )
    ]
    margins = _margins(trials)
    clear: dict[str, int] = {}
    for name in names:
        mean, error = _estimate([mix[name] * m for mix, m in zip(mixes, margins, strict=True)])
        print(f"{name}: raised against lowered, margin {mean:+.1f} ± {error:.1f}", flush=True)
        if abs(mean) > CLEARLY * error:
            clear[name] = 1 if mean > 0 else -1
    return _moved(style, clear, 0.5).weights


def _moved(style: PlayStyle, ways: dict[str, int], steps: float) -> PlayStyle:
    values = {
        name: round(getattr(style.weights, name) * STEP ** (way * steps), 2)
        for name, way in ways.items()
    }
    return replace(style, weights=replace(style.weights, **values))


def _margins(trials: list[Trial]) -> list[float]:
    margins = [result.margin(0) for result in play_all(trials)]
    return [fmean(pair) for pair in zip(margins[::2], margins[1::2], strict=True)]


def _estimate(values: list[float]) -> tuple[float, float]:
    """The mean and its standard error."""
    return fmean(values), stdev(values) / math.sqrt(len(values))


def main() -> None:
    known = [each.name for each in fields(Weights)]
    parser = argparse.ArgumentParser(prog="python -m build_spec.tune", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WEIGHT", help=f"any of {', '.join(known)}")
    parser.add_argument("--mode", type=Mode, choices=list(Mode), default=Mode.LAND)
    parser.add_argument("--deals", type=int, default=100, help="each is two games")
    parser.add_argument("--seed", type=int, default=1000, help="keep it apart from measurements")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in known]:
        parser.error(f"no weight is called {unknown[0]}: choose from {', '.join(known)}")
    if given.deals < 2:
        parser.error("--deals must be at least 2")
    names = list(dict.fromkeys(given.names)) or known
    print(tune(SPARRING, names, given.mode, given.deals, given.seed))


if __name__ == "__main__":
    main()
