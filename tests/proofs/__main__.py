"""Run the proofs and print their figures. The first that fails ends the run with an error."""

import argparse
import os
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

# The soak comes first, so that it measures a process in which nothing else has run.
PROOFS = {
    "soak": ("games", 200, "games in a row"),
    "monkey": ("inputs", 200_000, "touches, keys and resizes"),
    "kills": ("kills", 200, "kills"),
    "archive": ("past", 10_000, "past games"),
    "night": ("tournaments", 3, "tournaments of 13 guests"),
    "puzzles": ("puzzles", 1000, "puzzles at most"),
}


def positive(text):
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def main():
    parser = argparse.ArgumentParser(prog="run.py proof", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(PROOFS)}")
    for name, (flag, size, what) in PROOFS.items():
        about = f"{name}: how many {what} (default: {size})"
        parser.add_argument(f"--{flag}", type=positive, default=size, metavar="N", help=about)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="vary the run")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in PROOFS]:
        parser.error(f"no proof is called {unknown[0]}: choose from {', '.join(PROOFS)}")
    if sys.platform != "linux" or not __debug__:
        parser.error("the proofs need Linux, and Python's assertions")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for name, (flag, *_) in PROOFS.items():
        if name in (options.names or PROOFS):
            prove(name, vars(options)[flag], options.seed)


def prove(name, size, seed):
    folder = Path(tempfile.mkdtemp(prefix=f"hardscrabble-{name}-"))
    try:
        lines = import_module(f"tests.proofs.{name}").prove(folder, size, seed)
    except Exception as error:
        error.add_note(f"{name} FAILED. Its data is kept in {folder}")
        raise
    shutil.rmtree(folder)
    print(f"{name} holds", *lines, sep="\n    ", flush=True)


if __name__ == "__main__":
    main()
