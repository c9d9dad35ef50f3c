"""Tune the computer's weights by self-play: `python -m build_spec.tune [WEIGHT…]`.

Each weight in turn is lowered and raised, and plays against the best weights so far. A change is
kept only if its mean margin is clearly above zero. Copy what is printed last into `Weights`.
"""

import argparse
import math
from dataclasses import fields, replace
from statistics import fmean, stdev

from game.computer.levels import STYLES, Style, Weights
from game.computer.trial import play_all, schedule
from game.options import Mode
from game.players import Level

SPARRING = replace(STYLES[Level.MASTER], tries=2000, variety=4, choices=2, beam=2, replies=0)
"""Master with a smaller budget: it judges in the same way, and plays more games in the time."""
STEP = 1.3
CLEARLY = 1.5
"""Standard errors. Any fewer, and the weights would mostly follow the dice."""


def duel(challenger: Style, holder: Style, mode: Mode, deals: int, seed: int) -> list[float]:
    """The challenger's mean margin on each deal, played from both seats."""
    trials = schedule([challenger, holder], mode.options(2), 2 * deals, seed)
    margins = [result.margin(0) for result in play_all(trials)]
    return [fmean(pair) for pair in zip(margins[::2], margins[1::2], strict=True)]


def tune(style: Style, names: list[str], mode: Mode, deals: int, seed: int) -> Weights:
    for number, name in enumerate(names):
        for factor in 1 / STEP, STEP:
            value = round(getattr(style.weights, name) * factor, 2)
            challenger = replace(style, weights=replace(style.weights, **{name: value}))
            margins = duel(challenger, style, mode, deals, seed + number)
            mean, error = fmean(margins), stdev(margins) / math.sqrt(deals)
            print(f"{name} = {value}: margin {mean:+.1f} ± {error:.1f}", flush=True)
            if mean > CLEARLY * error:
                style = challenger
                break
    return style.weights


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
    print(tune(SPARRING, given.names or known, given.mode, given.deals, given.seed))


if __name__ == "__main__":
    main()
