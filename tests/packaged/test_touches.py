"""The executable on a real X server, worked as `test_real_touches` works a checkout."""

import sys
from pathlib import Path

import pytest

from game.players import Ink, Level, Player
from game.settings import HouseRules, Settings, Setup
from game.storage.loading import open_match
from game.storage.store import Store
from tests.fingers import circle
from tests.packaged.package import sealed
from tests.patience import eventually
from tests.scenes.positions import position
from tests.scenes.test_real_touches import SIZE, Game, screen, seed_for

__all__ = ["screen"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the touchscreen is X11's")

PLAYERS = Player("Ann", Ink.RED), Player("", Ink.BLUE, computer=Level.HARD)
SETTINGS = Settings(
    reduced_motion=True, lessons_offered=True, setup=Setup(PLAYERS, house=HouseRules(rounds=1))
)


class PackagedGame(Game):
    """DISPLAY is its whole environment."""

    def __init__(self, package, screen, folder, *arguments):
        self.screen, self.folder = screen, folder
        flags = "--size", "{}x{}".format(*SIZE), "--data-dir", folder
        command = sealed(package.program, *arguments, *flags, DISPLAY=screen.env["DISPLAY"])
        self.process = screen.launch(command, cwd=folder.parent)
        search = "search", "--onlyvisible", "--pid", self.process.pid
        self.window = eventually(lambda: self.xdotool(*search)).strip()

    def thinkers(self):
        """The processes that it has started to think in."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        children = [Path("/proc", pid) for each in lists for pid in each.read_text().split()]
        return [child for child in children if b"-fork" in (child / "cmdline").read_bytes()]


@pytest.fixture
def folder(tmp_path):
    with Store(tmp_path / "real") as store:
        store.save_settings(SETTINGS)
    return store.folder


def test_a_game_against_the_computer(package, screen, stage, folder):
    game = PackagedGame(package, screen, folder, "--seed", seed_for(6, 1, 3, 5))
    stage.context.change(setup=SETTINGS.setup)
    stage.step()
    play = stage.place("play")
    stage.open(position(rolled=1))
    blank_paper, end_turn = stage.pixel((500, 4700)), stage.place("end turn")

    game.insist(lambda: screen.tap(*play), lambda: game.turns() is not None, patience=0.7)
    game.insist(lambda: screen.tap(*blank_paper), game.turns, patience=0.7)
    game.draw(stage, *circle((5500, 1500), 500))
    game.insist(lambda: screen.tap(*end_turn), lambda: "open" not in game.turns()[0])

    # Were its process to fail, the computer would play on in a thread and nothing would show it.
    (thinker,) = eventually(game.thinkers)
    eventually(lambda: b"numpy" in (thinker / "maps").read_bytes())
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
