"""The store under real kills, and beside a real second process."""

import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from game.storage.codec import read_record
from game.storage.store import Store

ROOT = Path(__file__).parents[3]

# Game n is saved with 1, 2 and 3 turns and then shelved. Each settled save is reported.
PLAY_FOR_EVER = """
import itertools, pathlib, sys
from game.match import Match
from game.storage.store import Store

store = Store(pathlib.Path(sys.argv[1]))
for game in itertools.count():
    match = Match([str(game), "Blue"])
    for turn in 1, 2, 3:
        match.roll(turn)
        store.save(match.record())
        store.flush()
        print(game, turn, flush=True)
        match.end_turn()
        if sys.argv[2:]:
            sys.stdin.read()
    store.shelve()
"""


@contextmanager
def playing(folder, *, pause=False):
    command = [sys.executable, "-c", PLAY_FOR_EVER, str(folder), *(["pause"] if pause else [])]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def progress(record):
    return int(record.players[0].name), len(record.turns)


def test_a_kill_at_any_moment_loses_nothing_that_had_settled(tmp_path):
    chance = random.Random(0)
    for attempt in range(10):
        folder = tmp_path / str(attempt)
        with playing(folder) as process:
            reports = [process.stdout.readline()]
            time.sleep(chance.uniform(0, 0.03))
            process.kill()
            reports += [line for line in process.stdout if line.endswith("\n")]
        with Store(folder) as store:
            match = store.load_game()
        saved = sorted(progress(read_record(path)) for path in folder.glob("games/*"))
        assert saved == [(game, 3) for game in range(len(saved))]
        if match:
            saved.append(progress(match.record()))
            assert saved[-1][0] == len(saved) - 1
        assert saved[-1] >= tuple(map(int, reports[-1].split()))
        assert not store.damaged
        assert not list(folder.glob("*.tmp"))


def test_another_process_keeps_its_game_until_it_dies(tmp_path, games):
    with playing(tmp_path, pause=True) as process:
        process.stdout.readline()
        with Store(tmp_path) as store:
            assert store.load_game() is None
            store.save(games[0])
            store.shelve()
            store.flush()
            assert progress(read_record(tmp_path / "current.json")) == (0, 1)

            process.kill()
            process.wait()
            assert progress(store.load_game().record()) == (0, 1)
