"""How time and memory grow with ten times the lines, for each command on each awkward sheet.

`python -m tests.benchmarks.growth WORD…` measures only the sheets, scorings and commands named.
"""

import os
import subprocess
import sys
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from game.options import ScoringRule
from game.storage.codec import dumps
from tests.awkward import KINDS, awkward_record, duel
from tests.benchmarks.figures import Figure

ROOT = Path(__file__).resolve().parents[2]
MOST_TIME, MOST_MEMORY = 15, 4
COMMANDS = {
    "check": "main.py check {record}",
    "suggest": "main.py suggest",
    "svg": "main.py export {record} {folder}/out.svg",
    "png": "main.py export {record} {folder}/out.png",
    "play": "-m tests.benchmarks.opening Drawing {record} {folder}",
    "review": "-m tests.benchmarks.opening Review {record} {folder}",
}
_ENVIRONMENT = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    # Idle threads of numpy would add to the processor time.
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONDONTWRITEBYTECODE": "",
}
# A child's peak memory starts at its parent's size, so a small parent stands in between.
_METER = """
import os, sys
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, used = os.wait4(child, 0)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(used.ru_utime + used.ru_stime, megabytes)
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    strokes: int


@cache
def cost_of(command, kind, lines, scoring):
    """The processor time and peak memory of one whole run of the real command."""
    record = awkward_record(kind, lines, scoring, finished=command == "review")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "record.json")
        path.write_text(text := dumps(record))
        words = [word.format(record=path, folder=folder) for word in COMMANDS[command].split()]
        output = subprocess.run(
            [sys.executable, "-S", "-c", _METER, *words],
            input=text.replace("\n", ""),
            stdout=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env=os.environ | _ENVIRONMENT,
            check=True,
        ).stdout
    assert '"error"' not in output, output
    seconds, megabytes = map(float, output.split()[-2:])
    return Cost(seconds, megabytes, sum(len(turn.strokes) for turn in record.turns))


def figures(kind, scoring, command):
    small, large = (cost_of(command, kind, KINDS[kind] // part, scoring) for part in (10, 1))
    start_up = cost_of(command, duel, 1, scoring).seconds
    name = f"{command}, {kind.__name__}, {scoring}: {large.strokes} strokes against {small.strokes}"
    seconds = f"{large.seconds:.2f} s against {small.seconds:.2f} s (one line: {start_up:.2f} s)"
    megabytes = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
    yield Figure.at_most(MOST_TIME, f"Time of {name}", seconds, large.seconds / small.seconds)
    yield Figure.at_most(MOST_MEMORY, "  and memory", megabytes, large.megabytes / small.megabytes)


def run(words=()):
    if not hasattr(os, "wait4"):
        print("Growth is measured on Linux and macOS only.")
        return
    kinds = [kind for kind in KINDS if kind.__name__ in words] or KINDS
    scorings = [scoring for scoring in ScoringRule if scoring in words] or ScoringRule
    commands = [command for command in COMMANDS if command in words] or COMMANDS
    for case in product(kinds, scorings, commands):
        yield from figures(*case)


if __name__ == "__main__":
    for figure in run(sys.argv[1:]):
        print(figure, flush=True)
