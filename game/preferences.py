"""Who is at the screen, what they may do, and which of their changes to the settings are saved."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.choices import Choice, Variant, choice_of, same_rules, standard_games
from game.options import Mode, Options
from game.players import Player
from game.settings import Settings, Setup


class Allowed(NamedTuple):
    """What the scenes offer. They ask this, and never whether they are at a kiosk."""

    quit: bool = False
    settings: bool = False
    """The menu and the pause menu have buttons for the settings and the house rules."""
    host_pages: bool = False
    """The settings, the house rules and Quit can be reached at all, whichever scene asks."""
    windowed: bool = False
    """The game may leave full screen."""
    start_kiosk: bool = False
    open_files: bool = False
    delete_games: bool = False
    lessons_offer: bool = False
    """The first start offers the lessons."""
    roll_off_by_hand: bool = False
    """The roll-off waits for a tap. Otherwise it starts by itself."""
    leaderboard: bool = False
    """Finished games go on tonight's leaderboard, whose names are offered for the next game."""
    share: bool = False
    """There are buttons to share a link, and to download or open a file, as a browser needs."""


_GUESTS = Allowed(leaderboard=True)
_HOST = _GUESTS._replace(host_pages=True)
AT_HOME = Allowed(*(not each for each in _GUESTS))._replace(share=False)
IN_A_BROWSER = AT_HOME._replace(quit=False, start_kiosk=False, share=True)


class Preferences:
    """The settings in force, beside those that are saved.

    At home the two are the same. At a kiosk, what guests change lasts only for their group, and
    what the host changes is saved for every group.
    """

    def __init__(
        self,
        defaults: Settings,
        save: Callable[[Settings], None],
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_change` is called after each method that changes the settings in force."""
        self._save, self._on_change = save, on_change
        self.defaults = defaults
        """The settings that are saved."""
        self._settings = defaults
        self.locked = defaults.kiosk
        """True in kiosk mode."""
        self.at_home = AT_HOME
        """What is allowed outside kiosk mode. A browser has its own."""
        self.hosting = False
        """True while the host, having given the PIN, has their page open."""
        self.fullscreen = defaults.fullscreen
        """Whether full screen is wanted. A flag can set it for one run, without saving it."""

    @property
    def allowed(self) -> Allowed:
        return (_HOST if self.hosting else _GUESTS) if self.locked else self.at_home

    @property
    def settings(self) -> Settings:
        """The settings in force. At a kiosk, their mode is always one that the host offers."""
        return self._settings.for_guests() if self.locked else self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def fills_screen(self) -> bool:
        return self.fullscreen or not self.allowed.windowed

    @property
    def modes(self) -> tuple[Mode, ...]:
        """The modes in which a game may be started."""
        return self.settings.hosting.modes if self.locked else tuple(Mode)

    @property
    def differs_from_defaults(self) -> bool:
        """Whether `keep_as_defaults` would change anything."""
        return self.defaults != self.defaults.set_up_like(self.settings)

    def hosts_setup(self) -> Setup:
        """The saved mode and house rules, for the players who are now seated."""
        return replace(self.defaults.setup, players=self.settings.setup.players)

    def games(self, players: tuple[Player, ...]) -> dict[Choice, Options]:
        """The rules of each game that these players may start. There is at least one.

        Guests get the host's house rules only if there are any, and the host offers them.
        """
        games = standard_games(self.modes, len(players))
        saved = self.defaults.for_guests() if self.locked else self.settings
        if not self.locked or (saved.hosting.house_rules and saved.setup.has_house_rules):
            games[Variant.HOUSE_RULES] = replace(saved.setup, players=players).options
        return games

    def instead_of(self, options: Options, players: tuple[Player, ...]) -> Options | None:
        """The rules for a rematch, if the host does not offer the ones just played. Else None."""
        if not self.locked or (self.modes == tuple(Mode) and self.settings.hosting.house_rules):
            return None
        games = self.games(players)
        if any(same_rules(options, offered) for offered in games.values()):
            return None
        return games.get(Variant.HOUSE_RULES, games[self.modes[0]])

    def offers_showdown_after(self, options: Options, players: int) -> bool:
        """Whether the final scores of a game with these rules offer Showdown.

        At home they do after the first Quick game. At a kiosk they do after every one: groups
        follow each other unnoticed, so any game may be someone's first.
        """
        first = self.locked or not self.settings.showdown_offered
        return first and Mode.SHOWDOWN in self.modes and choice_of(options, players) is Mode.QUICK

    def change(self, **settings: Any) -> None:
        """Change fields of `Settings`, and save them unless a guest made the change."""
        changed = replace(self.defaults, **settings)
        if not self.locked:
            self._keep(changed)
        elif self.hosting:
            # The host's house rules are kept, and the guests' names in the same set-up are not.
            setup = replace(changed.setup, players=self.defaults.setup.players)
            self._keep(replace(changed, setup=setup))
        self.fullscreen = settings.get("fullscreen", self.fullscreen)
        self._use(replace(self._settings, **settings))

    def keep_as_defaults(self) -> None:
        """Start every later group with the players, table mode and language in force."""
        self._keep(self.defaults.set_up_like(self.settings))

    def return_to_defaults(self) -> None:
        """Drop what guests chose. At a kiosk, the next group has seen no tip and done no lesson."""
        fresh = replace(self.defaults, tips_seen=(), lessons_done=())
        self._use(fresh if self.locked else self.defaults)

    def lock(self) -> None:
        """Enter kiosk mode, and start in it from now on."""
        self.change(kiosk=True)
        self.locked = True

    def unlock(self) -> None:
        """Leave kiosk mode, and drop what its guests chose."""
        self.locked = False
        self.return_to_defaults()
        self.change(kiosk=False)

    def _keep(self, defaults: Settings) -> None:
        self.defaults = defaults
        self._save(defaults)

    def _use(self, settings: Settings) -> None:
        self._settings = settings
        self._on_change()
