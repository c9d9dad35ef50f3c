"""What guests and the host may do and save, and that no scene decides it."""

import ast
from dataclasses import replace

import pytest

from game.options import Mode
from game.players import Player
from game.preferences import Preferences
from game.settings import Hosting, HouseRules, Settings, Setup
from tests.source import modules

HOSTS_OWN = Setup(mode=Mode.LAND, house=HouseRules(rounds=3))
KIOSK = Settings(kiosk=True, setup=HOSTS_OWN, hosting=Hosting((Mode.ORIGINAL, Mode.LAND)))
GUESTS = Player("Ana"), Player("Ben")


def granted(preferences):
    return {name for name, allowed in preferences.allowed._asdict().items() if allowed}


def test_what_each_may_do():
    at_home, kiosk = Preferences(Settings(), print), Preferences(KIOSK, print)
    assert granted(at_home) == set(at_home.allowed._fields) - {"leaderboard", "share"}
    assert (granted(kiosk), kiosk.fills_screen) == ({"leaderboard"}, True)
    assert (at_home.modes, kiosk.modes) == (tuple(Mode), (Mode.ORIGINAL, Mode.LAND))
    kiosk.hosting = True
    assert granted(kiosk) == {"leaderboard", "host_pages"}


def test_a_guests_change_lasts_for_their_group_only():
    saved = []
    kiosk = Preferences(KIOSK, saved.append)
    kiosk.change(language="de")
    assert kiosk.settings.language == "de"
    kiosk.return_to_defaults()
    assert (kiosk.settings, saved) == (KIOSK, [])


def test_the_hosts_change_is_saved_without_the_guests_names():
    saved = []
    kiosk = Preferences(KIOSK, saved.append)
    kiosk.hosting = True
    kiosk.change(setup=Setup(GUESTS, Mode.ORIGINAL))
    assert saved == [replace(KIOSK, setup=Setup(mode=Mode.ORIGINAL))]
    assert kiosk.differs_from_defaults
    kiosk.keep_as_defaults()
    assert (saved[-1].setup.players, kiosk.differs_from_defaults) == (GUESTS, False)


@pytest.mark.parametrize("name", ["locked", "defaults"])
def test_only_the_shell_asks_whether_this_is_a_kiosk(name):
    readers = {
        module.rpartition(".")[0]
        for module, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr == name
    }
    assert {"game"} <= readers <= {"game", "scenes.shell"}
