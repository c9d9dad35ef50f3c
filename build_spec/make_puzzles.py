"""Mine the puzzles from games between computer players, into `assets/puzzles/puzzles.jsonl`.

    .venv/bin/python -m build_spec.make_puzzles [--games N] [--weeks N]

The games are kept in `build/puzzle-games/`, so a second run only searches and selects. New
puzzles change which one each date has, so mine again only between releases.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from build_spec.puzzles.finds import Find, finds_in
from build_spec.puzzles.games import play_game
from build_spec.puzzles.selection import select
from game.puzzles.codec import puzzle_line
from game.puzzles.library import FILE
from game.storage.codec import dumps, read_record

_GAMES = Path(__file__).parents[1] / "build" / "puzzle-games"
_DREAMING = 1000
"""Games from this seed on have a `Dreamer`."""


def main() -> None:
    parser = argparse.ArgumentParser("make_puzzles", description="Mine the puzzles.")
    parser.add_argument("--games", type=int, default=300, help="of each of the two kinds")
    parser.add_argument("--weeks", type=int, default=60, help="seven puzzles are kept for each")
    options = parser.parse_args()
    if not (0 < options.games <= _DREAMING and options.weeks > 0):
        parser.error(f"--games must be 1 to {_DREAMING}, and --weeks at least 1")
    _GAMES.mkdir(parents=True, exist_ok=True)
    seeds = [first + game for first in (0, _DREAMING) for game in range(options.games)]
    with ProcessPoolExecutor() as pool:
        finds = list(pool.map(_mine, seeds))
    try:
        puzzles = select(finds, options.weeks)
    except ValueError as error:
        sys.exit(f"{error}: play more --games")
    FILE.write_text("".join(f"{puzzle_line(each)}\n" for each in puzzles), encoding="utf-8")
    print(f"{len(puzzles)} puzzles of {sum(map(len, finds))} finds in {len(seeds)} games")
    for theme, count in Counter(each.theme for each in puzzles).most_common():
        print(f"{count:5} {theme}")


def _mine(seed: int) -> list[Find]:
    file = _GAMES / f"{seed}.json"
    if not file.exists():
        file.write_text(dumps(play_game(seed, dreaming=seed >= _DREAMING)), encoding="utf-8")
    return list(finds_in(read_record(file), seed % _DREAMING))


if __name__ == "__main__":
    main()
