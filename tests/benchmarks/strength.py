"""Master against the first release's master, and both against the scripted opponents.

`python -m tests.benchmarks.strength A B --mode M` plays them, and prints each game as it ends, so
that a run which is stopped still counts. `first` is the master of the first release, out of this
checkout's history. It knows no even dice, so it is told that each rolls their own.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from game.commands.tournament import entrant_called, report
from game.computer.self_play import play_all, schedule
from game.options import DiceRule, Mode
from game.storage.codec import dumps
from tests.benchmarks.manner import mean_manner
from tests.benchmarks.screen import released


@dataclass(frozen=True)
class FirstMaster:
    """A script that asks the release in `tree`. Its thinking is not in the times reported."""

    tree: str

    def __call__(self, match, seed):
        record, program = match.record(), _program(self.tree)
        if record.options.dice is DiceRule.EVEN:
            record = replace(record, options=replace(record.options, dice=DiceRule.OWN))
        print(json.dumps([dumps(record), seed]), file=program.stdin, flush=True)
        return [(tuple(a), tuple(b)) for a, b in json.loads(program.stdout.readline())]


@cache
def _program(tree):
    """One for each worker. It ends when the worker does, at the end of its input."""
    return subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("first_master.py")],
        env=os.environ | {"PYTHONPATH": tree},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks.strength", description=__doc__
    )
    parser.add_argument("names", nargs=2, metavar="PLAYER", help="first, or any that `match` takes")
    parser.add_argument("--mode", type=Mode, choices=list(Mode), default=Mode.LAND)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as tree:
        entrants = [
            FirstMaster(released(tree)) if name == "first" else entrant_called(name)
            for name in given.names
        ]
        results = []
        for result in play_all(schedule(entrants, given.mode.options(2), given.games, given.seed)):
            results.append(result)
            print(f"game {len(results)}:", *result.scores, flush=True)
    print(*report(given.names, results), sep="\n")
    for entrant, name in enumerate(given.names):
        manner = mean_manner(results, entrant)._asdict()
        print(f"{name}:", ", ".join(f"{key} {value:.1f}" for key, value in manner.items()))


if __name__ == "__main__":
    main()
