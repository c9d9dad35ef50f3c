"""Working a kiosk on a `Stage`, as its host and as its guests."""

from game.geometry import edges
from game.kiosk.codec import PIN_FILE, dumps_pin
from game.kiosk.pin import Pin, _hash
from game.match import Match
from game.options import A6, Options
from game.players import Player
from scenes.shell.host_corner import HOLD_SECONDS

PIN = "2468"
TRIANGLE = (1000, 1000), (2000, 1000), (1500, 1900)


def set_pin(folder, digits=PIN):
    """Hashed with a single round, so that tests stay quick."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / PIN_FILE).write_text(dumps_pin(Pin(b"salt", _hash(digits, b"salt", 1), 1)))


def hold_the_corner(stage, seconds=HOLD_SECONDS + 0.2):
    stage.down((20, 20))
    stage.wait(seconds)
    stage.up((20, 20))
    stage.step(dt=0.6)


def enter(stage, digits):
    for digit in digits:
        stage.press("digit", digit)
    stage.press("enter")


def let_the_host_in(stage):
    hold_the_corner(stage)
    enter(stage, PIN)
    assert stage.showing == "HostPage"


def with_a_triangle(*names, rounds=1):
    """The first player has closed a triangle, and their turn has ended."""
    players = [name if isinstance(name, Player) else Player(name) for name in names]
    match = Match(players, Options(A6, rounds))
    match.roll(3)
    match.draw(*edges(TRIANGLE))
    match.end_turn()
    return match


def won_by_the_first(*names):
    match = with_a_triangle(*names)
    match.stop()
    return match
