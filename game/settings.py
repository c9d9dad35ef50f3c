"""What is remembered between games: the last set-up, and how the players like the screen."""

from dataclasses import asdict, dataclass, field, fields, make_dataclass, replace
from typing import Any

from game.options import SEAT_COUNTS, Mode, Options
from game.players import Ink, Player, inks_of

VOLUMES = range(0, 101, 10)
MARGINS = range(0, 11, 2)
THUMB_WIDTHS = range(40, 401)
DISPLAYS = range(1, 100)
IDLE_TIMES = 20, 30, 45, 60, 90, 120, 180, 300, 600
COUNTDOWNS = 10, 15, 20, 30, 45, 60
TURN_TIMES = 0, 15, 20, 30, 45, 60, 90, 120


_EveryOption: Any = make_dataclass(
    "_EveryOption", [(option.name, Any, None) for option in fields(Options)], frozen=True
)


def _departures(options: Options, usual: Options) -> dict[str, Any]:
    """The options that differ from the usual ones, by name."""
    return {name: value for name, value in asdict(options).items() if value != getattr(usual, name)}


class HouseRules(_EveryOption):  # type: ignore[misc]
    """Departures from a mode. It has every field of `Options`, and None keeps the mode's value."""

    def over(self, mode: Options) -> Options:
        """The mode's options, with these departures."""
        chosen = {name: value for name, value in asdict(self).items() if value is not None}
        return replace(mode, **chosen)


@dataclass(frozen=True, slots=True)
class Setup:
    """The menu's players, and the house rules' game: a `mode`, and the departures from it.

    A player with no name goes by their ink. Raises `ValueError` unless there are 2 to 8.
    """

    players: tuple[Player, ...] = (Player("", Ink.RED), Player("", Ink.BLUE))
    mode: Mode = Mode.QUICK
    house: HouseRules = field(default_factory=HouseRules)

    def __post_init__(self) -> None:
        if len(self.players) not in SEAT_COUNTS:
            raise ValueError(f"a game has 2 to 8 players, not {len(self.players)}")

    @property
    def options(self) -> Options:
        return self.house.over(self.mode.options(len(self.players)))

    @property
    def has_house_rules(self) -> bool:
        return self.house != HouseRules()

    def in_mode(self, mode: Mode) -> "Setup":
        """In another mode, with its sheet, rounds, scoring and any dice of its own."""
        its_own = _departures(mode.options(len(self.players)), Options())
        house = replace(self.house, **dict.fromkeys(["sheet", "rounds", "scoring", *its_own]))
        return replace(self, mode=mode, house=house)

    def with_seat(self, name: str = "") -> "Setup":
        """With one more player, in the first ink that is free."""
        spare = next(ink for ink in Ink if ink not in inks_of(self.players))
        return replace(self, players=(*self.players, Player(name, spare)))

    def joined_by(self, name: str) -> "Setup":
        """With this name at the first unnamed person's seat, or else at a new one if it fits."""
        for seat, player in enumerate(self.players):
            if not (player.name or player.computer):
                named = replace(player, name=name)
                return replace(
                    self, players=(*self.players[:seat], named, *self.players[seat + 1 :])
                )
        return self.with_seat(name) if len(self.players) < SEAT_COUNTS[-1] else self

    def with_rules(self, options: Options) -> "Setup":
        """The same table and mode, with house rules for whatever the mode does not give."""
        changed = _departures(options, self.mode.options(len(self.players)))
        return replace(self, house=HouseRules(**changed))


@dataclass(frozen=True, slots=True)
class Hosting:
    """What the host of a kiosk has chosen. Times are in seconds."""

    modes: tuple[Mode, ...] = tuple(Mode)
    """The modes that guests may choose: at least one."""
    idle_between_games: int = 60
    idle_in_game: int = 120
    countdown: int = 30
    turn: int = 0
    """From the roll to the end of a turn. 0 is no limit."""
    house_rules: bool = True
    """Whether guests may also play the host's house rules, if there are any."""


@dataclass(frozen=True, slots=True)
class Settings:
    """All that settings.json holds. docs/records.md lists the values."""

    volume: int = 70
    """Per cent, one of `VOLUMES`."""
    muted: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    left_handed: bool = False
    fullscreen: bool = False
    margin: int = 0
    """Per cent of the screen left empty at each edge, for TVs. One of `MARGINS`."""
    table_mode: bool = False
    real_die: bool = False
    hints: bool = True
    thumb: int | None = None
    """The master thumb's width in screen pixels, within `THUMB_WIDTHS`, once measured."""
    setup: Setup = Setup()
    language: str = ""
    """A code such as "de". Empty follows the system."""
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    tips_seen: tuple[str, ...] = ()
    kiosk: bool = False
    hosting: Hosting = Hosting()
    display: int = 1
    """The monitor for the window, one of `DISPLAYS`. 1 is the main one."""
    tags: bool = True
    """Whether open paths and closing spots show what they are worth."""
    music: int = 50
    """The music's own volume in per cent, one of `VOLUMES`."""
    showdown_offered: bool = False
    """Whether the final scores of a Quick game have offered Showdown."""

    def set_up_like(self, other: "Settings") -> "Settings":
        """These settings, with the other's players, mode, rules, table mode and language."""
        return replace(
            self, setup=other.setup, table_mode=other.table_mode, language=other.language
        )

    def for_guests(self) -> "Settings":
        """These settings, in the host's first mode if theirs is not on offer."""
        modes = self.hosting.modes
        return (
            self if self.setup.mode in modes else replace(self, setup=self.setup.in_mode(modes[0]))
        )
