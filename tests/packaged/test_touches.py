"""The executable on a real X server, worked as `test_real_touches` works a checkout."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from game.players import Ink, Level, Player
from game.settings import HouseRules, Settings, Setup
from game.storage.loading import open_match
from game.storage.store import Store
from tests.fingers import circle
from tests.kiosk import PIN, set_pin
from tests.packaged.package import need, sealed
from tests.scenes.positions import position
from tests.scenes.test_real_touches import SIZE, Game, play_a_first_turn, screen, seed_for
from tests.waiting import eventually

__all__ = ["screen"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the touchscreen is X11's")

PLAYERS = Player("Ann", Ink.RED), Player("", Ink.BLUE, computer=Level.HARD)
SETTINGS = Settings(reduced_motion=True, setup=Setup(PLAYERS, house=HouseRules(rounds=1)))


class PackagedGame(Game):
    """DISPLAY is its whole environment."""

    def __init__(self, package, screen, folder, *arguments):
        self.screen, self.folder = screen, folder
        flags = "--size", "{}x{}".format(*SIZE), "--data-dir", folder
        command = sealed(package.program, *arguments, *flags, DISPLAY=screen.env["DISPLAY"])
        self.process = screen.launch(command, cwd=folder.parent)
        eventually(lambda: self.xdotool("search", "--onlyvisible", "--pid", self.process.pid))

    def is_thinking(self):
        """Whether a process of its own has loaded the computer player."""
        # Threads and processes come and go while they are read.
        with suppress(OSError):
            lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
            children = [pid for each in lists for pid in each.read_text().split()]
            return any(b"numpy" in Path("/proc", pid, "maps").read_bytes() for pid in children)
        return False


@pytest.fixture
def folder(tmp_path):
    with Store(tmp_path / "real") as store:
        store.save_settings(SETTINGS)
    return store.folder


def test_a_game_against_the_computer(package, screen, stage, folder):
    game = PackagedGame(package, screen, folder, "--seed", seed_for(6, 1, 3, 5))
    stage.context.change(setup=SETTINGS.setup)
    stage.step()
    play_a_first_turn(game, stage)

    # Were its process to fail, the computer would play on in a thread and nothing would show it.
    eventually(game.is_thinking)
    (match,) = map(open_match, eventually(lambda: list(folder.glob("games/*.json"))))
    assert match.scores[0] == 3
    assert match.scores[1] >= 3


def test_play_goes_straight_into_the_saved_game(package, screen, stage, folder):
    with Store(folder) as store:
        store.save(position(rolled=3).record())
    game = PackagedGame(package, screen, folder, "play")
    stage.open(position(rolled=3))
    game.draw(stage, *circle((5500, 1500), 500))
    game.process.terminate()
    assert game.process.wait(60) == 0
    assert open_match(folder / "current.json").scores == [3, 0]


def test_a_night_at_the_kiosk(package, screen, launch, folder, tmp_path):
    ready = tmp_path / "ready"
    screen.launch([need("openbox"), "--startup", f"touch '{ready}'"], stderr=subprocess.DEVNULL)
    eventually(ready.exists)
    game = PackagedGame(package, screen, folder, "--kiosk", "--seed", seed_for(6, 1, 3))
    set_pin(tmp_path / "data")
    twin = launch(locked=True, setup=SETTINGS.setup)
    twin.wait(1)
    twin.tap(middle := (SIZE[0] / 2, SIZE[1] / 2))
    twin.wait(1)
    play = twin.place("play")
    twin.open(position(rolled=1))

    # It is asked for twice. One entry at a time, because a key too many ends the demonstration.
    game.insist(lambda: game.xdotool("key", *PIN, "Return"), (folder / "pin.json").exists, 4)
    eventually(game.is_thinking)
    assert game.turns() is None, "the demonstration saves nothing"

    screen.tap(*middle)
    game.insist(lambda: screen.tap(*play), lambda: game.turns() is not None, patience=0.7)
    game.insist(lambda: screen.tap(*twin.pixel((500, 4700))), game.turns, patience=0.7)
    game.draw(twin, *circle((5500, 1500), 500))

    game.xdotool("key", "alt+F4", "ctrl+q")
    subprocess.run([need("wmctrl"), "-c", "Hardscrabble"], env=screen.env, check=True)
    with pytest.raises(subprocess.TimeoutExpired):
        game.process.wait(1.5)
    game.process.terminate()
    assert game.process.wait(60) == 0
    assert open_match(folder / "current.json").scores == [3, 0]
    # A kiosk plays on through errors, and a module that the build lacks would be one.
    assert not (folder / "errors.log").exists()
