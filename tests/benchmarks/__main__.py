"""Print the figures. A missed target is marked, and is no error: timings depend on the machine."""

import argparse
import platform
from importlib import import_module

BENCHMARKS = ("rules", "screen", "past", "computer", "growth")
ON_REQUEST = ("web",)
"""These need a build, so they run only when they are named."""


def main() -> None:
    known = ", ".join(BENCHMARKS + ON_REQUEST)
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {known}")
    names = parser.parse_args().names or BENCHMARKS
    if unknown := [name for name in names if name not in BENCHMARKS + ON_REQUEST]:
        parser.error(f"no benchmark is called {unknown[0]}: choose from {known}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in names:
        for figure in import_module(f"tests.benchmarks.{name}").run():
            print(figure, flush=True)


if __name__ == "__main__":
    main()
