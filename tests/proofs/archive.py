"""Past games slow neither the start nor the leaderboard."""

import json
import random
import statistics
import sys
import time
from dataclasses import replace
from functools import cache

from game.kiosk.codec import NIGHT_FILE, dumps_night
from game.kiosk.night import Night
from game.options import Mode
from game.storage.codec import dumps
from tests.benchmarks.figures import Figure
from tests.games import random_match
from tests.kiosk import set_pin
from tests.proofs.live import in_a_process, run_live

FEW = 10
_STARTS = 15
_GAMES_FOR_A_NEW_NAME = 10
_WATCHED = "open", "os.listdir", "os.scandir", "os.rename", "os.remove"


def prove(folder, past, seed):
    folders = [furnished(folder / name, games, seed) for name, games in (("a", FEW), ("b", past))]
    runs = {each: [] for each in folders}
    # The first round only warms the disk's cache.
    for _ in range(_STARTS + 1):
        for each in folders:
            runs[each].append(visit(each, "--kiosk") | visit(each))
    figures = []
    for name in "starting a kiosk", "starting to the menu", "opening the leaderboard":
        few, many = (statistics.median(run[name] for run in runs[each][1:]) for each in folders)
        measured = f"{many * 1000:.0f} ms with {past:,} against {few * 1000:.0f} ms with {FEW}"
        figures.append(Figure.at_most(2, name, measured, many / few))
    lines = [line for figure in figures for line in str(figure).splitlines()]
    assert all(figure.met for figure in figures), "\n".join(lines)
    return lines


def furnished(folder, games, seed=0):
    """The worst case: one night that the host never ended, whose board holds every game."""
    set_pin(folder)
    (folder / "games").mkdir()
    chance, night = random.Random(seed), Night()
    for number in range(games):
        match = _finished(number % FEW)
        earliest = number // _GAMES_FOR_A_NEW_NAME
        seats = zip(match.players, chance.sample(range(earliest, earliest + 6), 2), strict=True)
        match.players = tuple(replace(player, name=f"Guest {name}") for player, name in seats)
        file = folder / "games" / f"2025-06-01_183000_{number:08x}.json"
        file.write_text(dumps(match.record()), encoding="utf-8")
        night = night.after(match)
    (folder / NIGHT_FILE).write_text(dumps_night(night), encoding="utf-8")
    return folder


@cache
def _finished(seed):
    return random_match(seed, 2, Mode.QUICK.options(2))


def visit(folder, *flags):
    """Seconds by name, and under "files" all that a new process did in the data folder."""
    begun = time.monotonic()
    with in_a_process(start_and_look, folder, begun, *flags) as game:
        out, errors = game.communicate(timeout=300)
        assert game.returncode == 0, errors
    return json.loads(out)


def start_and_look(folder, begun, *flags):
    """Every process on Linux has the same monotonic clock."""
    found = {"files": []}

    def note(event, arguments):
        if event in _WATCHED and (path := str(arguments[0])).startswith(folder):
            found["files"].append(f"{event} {path.removeprefix(folder)}")

    def at_home(stage):
        stage.step()
        stage.target("play")
        found["starting to the menu"] = time.monotonic() - float(begun)

    def at_a_kiosk(stage):
        stage.target("play")
        found["starting a kiosk"] = time.monotonic() - float(begun)
        stage.press("play")
        place = stage.place("tonight")
        stage.down(place)
        lifted = time.monotonic()
        stage.up(place)
        found["opening the leaderboard"] = time.monotonic() - lifted
        assert (stage.showing, "Guest" in stage.words()) == ("Leaderboard", True)

    sys.addaudithook(note)
    run_live(folder, at_a_kiosk if flags else at_home, *flags)
    print(json.dumps(found))
