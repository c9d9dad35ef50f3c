"""Game after game at one kiosk: its memory stays level, and nothing is left over."""

import os
import random
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from game.options import Mode
from game.tournament import Format
from tests.kiosk import set_pin
from tests.night import begin, show, skip_games
from tests.proofs.folder import assert_counted_once, assert_tidy
from tests.proofs.guest import Guests, finish_work, go_to_the_menu, on_offer
from tests.proofs.live import run_live
from tests.solver import solve

SETTLED_AFTER = 10
MOST_GROWTH = 0.05
KEPT_FONTS = 64
_DRAWS_ONE_IN = 11
_SEATS = 3, 2, 8, 2, 4, 2, 2, 5, 2, 3, 2, 6, 2, 2, 7, 2, 4
_MODES = Mode.QUICK, Mode.LAND, Mode.SHOWDOWN, Mode.ORIGINAL
_MOST_TURNS = 20


def prove(folder, games, seed):
    set_pin(folder)
    flags = "--kiosk", "--seed", str(seed)
    sizes, done = run_live(folder, lambda stage: Night(stage, seed).run(games), *flags)
    assert (threading.active_count(), _children()) == (1, []), "something outlived the game"
    assert_tidy(folder)
    assert len(list(folder.glob("games/*"))) == games + done["challenges"]
    assert_counted_once(folder)
    lines = [", ".join(f"{count:,} {what}" for what, count in done.items())]
    if games > SETTLED_AFTER:
        settled, most = sizes[SETTLED_AFTER - 1], max(sizes[SETTLED_AFTER:])
        lines.append(
            f"resident memory: {settled:.1f} MB after game {SETTLED_AFTER}, {sizes[-1]:.1f} MB"
            f" after the last, and at most {most:.1f} MB ({most / settled - 1:+.1%})"
        )
        assert most <= settled * (1 + MOST_GROWTH), f"{lines[-1]}: {[round(mb) for mb in sizes]}"
    return [*lines, "no thread, process, descriptor, game or file was left over"]


class Night:
    def __init__(self, stage, seed):
        self.stage, self.chance = stage, random.Random(seed)
        self.guests = Guests(stage, self.chance)
        self.done = Counter()
        stage.draws_one_in = _DRAWS_ONE_IN

    def run(self, games):
        sizes, first = [], None
        for number in range(games):
            self._play(number)
            self._look_around(number)
            self._watch_the_demonstration(whole=number % 100 == 5)
            sizes.append(_resident_megabytes())
            go_to_the_menu(self.stage)
            self.stage.store.flush()
            held = _held()
            first = first or held
            assert held == first, f"after game {number + 1} it holds {held}, after one {first}"
            assert_tidy(self.stage.store.folder)
        return sizes, self.done

    def _play(self, number):
        stage, seats = self.stage, _SEATS[number % len(_SEATS)]
        computers = self.chance.randint(1, seats // 2) if number % 5 == 0 else 0
        # People come and go, so the leaderboard gains a name with each game.
        names = [f"Guest {each}" for each in self.chance.sample(range(number, number + 8), seats)]
        self.guests.sit_down(names[computers:], _MODES[number % len(_MODES)], computers)
        self.guests.play(_MOST_TURNS)
        stage.wait(12, 0.25)
        assert "rematch" in [action.name for action in on_offer(stage)]
        self.done["games"] += 1
        self.done["played to their last round"] += not stage.match.record().ended
        self.done["turns"] += len(stage.match.turns)
        self.done["lines"] += len(stage.match.sheet.lines)

    def _look_around(self, number):
        visits = (
            *(self._tonight, self._past_games, self._review, self._picture),
            *(self._challenge, self._puzzles, self._tournament),
        )
        if number % 9 < len(visits):
            visits[number % 9]()
            self.done["visits"] += 1

    def _challenge(self):
        self.guests.play_alone("play")
        self.guests.play(_MOST_TURNS)
        self.stage.wait(12, 0.25)
        self.stage.press_each("ladder", "record")
        self.done["challenges"] += 1

    def _puzzles(self):
        stage = self.stage
        stage.press_each("menu", "daily")
        solve(stage)
        stage.wait(3)
        stage.press("onward")
        go_to_the_menu(stage)
        stage.press_each("solo", "rush", "play")
        for _ in range(3):
            solve(stage)
            stage.wait(2)
        stage.press("leave")

    def _tournament(self):
        """Its screens, with results that the host gives. The proof `night` plays such games."""
        stage = self.stage
        begin(stage, format=self.chance.choice((Format.KNOCKOUT, Format.LEAGUE)))
        skip_games(stage, 5)
        stage.press("more")
        skip_games(stage, 100)
        stage.wait(5, 0.25)
        assert stage.showing == "Ending"
        stage.context.evening.put_away()
        show(stage)

    def _tonight(self):
        self.stage.press("tonight")
        self.stage.wait(3)

    def _past_games(self):
        self.stage.press_each("menu", "past")
        finish_work(self.stage)
        self.stage.wait(3)
        self.stage.press("game", self.chance.choice(self.stage.scene.in_view()))
        finish_work(self.stage)

    def _review(self):
        self.stage.press_each("review", "first", "play")
        self.stage.wait(10, 0.25)
        self.stage.press("last")

    def _picture(self):
        self.stage.press("picture")
        finish_work(self.stage)
        self.stage.wait(3)

    def _watch_the_demonstration(self, whole):
        """It comes by itself. It plays through one round of tonight's news, or to its end."""
        stage = self.stage
        stage.wait(stage.context.settings.hosting.idle_between_games + 2, 1)
        assert stage.scene.demonstration, stage.words()
        # After a visit that ended in a wait, it may have got as far as tonight's news already.
        while stage.showing != "Attract":
            stage.step(dt=0.25)
        # Holding the table itself would keep its pictures in memory once the game has left it.
        match, has_shown_news = stage.match, not stage.context.venue.night.standings
        while stage.showing != "Attract" or (
            stage.match is match and (whole or not has_shown_news)
        ):
            has_shown_news |= stage.showing == "Show"
            finish_work(stage)
            stage.step(dt=2 if stage.showing == "Show" else 0.25)
        # Whichever frames were skipped, memory is measured with all of the picture drawn.
        for _ in range(3):
            stage.app.needs_drawing = True
            stage.display.frame(stage.app, 0.1)
        assert stage.showing == "Attract"
        self.done["turns of the demonstration"] += match.turns_ended


def _resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _open_files():
    """The fewest of several looks, since a worker may be reading the music. A leak is in all."""
    looks = []
    for _ in range(8):
        looks.append([os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()])
        time.sleep(0.05)
    return min(looks, key=len)


def _held():
    files = _open_files()
    fonts = [file for file in files if "/assets/fonts/" in file]
    assert len(fonts) <= KEPT_FONTS, f"{len(fonts)} fonts are open"
    return {
        "threads": sorted(thread.name for thread in threading.enumerate()),
        "processes": _children(),
        "descriptors": len(files) - len(fonts),
    }


def _children():
    """Zombies too. Python keeps one resource tracker for all the processes that it ever spawns."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parent = int((process / "stat").read_text().rpartition(")")[2].split()[1])
            if parent == os.getpid():
                found.append((process / "cmdline").read_text())
    return [command for command in found if "resource_tracker" not in command]
