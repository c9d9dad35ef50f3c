"""The names of things that several scenes speak of, in the language in use."""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING

from game.choices import Choice, Variant, choice_of
from game.kinds import CHALLENGE, TOURNAMENT, kind_for
from game.options import A4, A5, A6, LETTER, THUMB, Mode, Options, Size
from game.picture.lettering import is_emoji, start_of
from game.players import Ink, Level, Player, inks_of
from game.record import Occasion
from game.storage.causes import cause_of
from scenes.language import _, decimal, said, with_count

if TYPE_CHECKING:
    from game.match import Match

LONGEST_NAME = 24
"""In characters: the most that can be typed, and the most that a sentence shows."""
LADDER_STARS = 75
"""Stated, so that the menu need not read the challenges. A test counts them."""


def ink_name(ink: Ink) -> str:
    """The ink's colour in a word, which is also the name of a player who gives none."""
    return {
        Ink.RED: _("Red"),
        Ink.BLUE: _("Blue"),
        Ink.GREEN: _("Green"),
        Ink.AMBER: _("Amber"),
        Ink.PURPLE: _("Purple"),
        Ink.BLACK: _("Black"),
        Ink.PINK: _("Pink"),
        Ink.TEAL: _("Teal"),
    }[ink]


def names_of(players: tuple[Player, ...]) -> list[str]:
    """What each player is called. One whose name has no visible character goes by their ink."""
    return [
        player.name if any(map(_shows, player.name)) else ink_name(ink)
        for player, ink in zip(players, inks_of(players), strict=True)
    ]


def _shows(char: str) -> bool:
    # Python's tables do not know the newest emoji.
    return unicodedata.category(char)[0] in "LNPS" or is_emoji(char)


def short_names(players: tuple[Player, ...]) -> list[str]:
    """Names that leave room for the rest of a sentence, however long they are in the record."""
    return [shortened(name) for name in names_of(players)]


def shortened(name: str) -> str:
    """The name, cut to `LONGEST_NAME` characters with an ellipsis if it is longer.

    A letter is never parted from its marks, so the result may be a little shorter.
    """
    return name if len(name) <= LONGEST_NAME else start_of(name, LONGEST_NAME - 1) + "…"


def mode_words(mode: Mode) -> tuple[str, str]:
    """A mode's name, and the line under it on the menu."""
    return {
        Mode.QUICK: (_("Quick"), _("Small sheet, a point for each dot")),
        Mode.ORIGINAL: (_("Original"), _("A4, until the paper runs out")),
        Mode.LAND: (_("Land Grab"), _("Bigger rings pay far more")),
        Mode.SHOWDOWN: (_("Showdown"), _("Big rings, and even dice")),
    }[mode]


def mode_name(mode: Mode) -> str:
    """The first of its `mode_words`."""
    return mode_words(mode)[0]


def choice_name(choice: Choice) -> str:
    """The name of a mode, or of a game that departs from one."""
    if isinstance(choice, Mode):
        return mode_name(choice)
    return _("Short Showdown") if choice is Variant.SHORT_SHOWDOWN else _("House rules")


def title_of(match: Match) -> str:
    """Its `occasion_name` or, for a free game, the `choice_name` of its rules."""
    if occasion := occasion_name(match.occasion):
        return occasion
    return choice_name(choice_of(match.options, len(match.players)))


def occasion_name(occasion: Occasion) -> str:
    """A challenge's title, or the words for a tournament's game. Empty for a free game."""
    if kind_for(occasion) is not CHALLENGE:
        return _("Game night") if kind_for(occasion) is TOURNAMENT else ""
    from game.solo.ladder import challenges

    return next((_(each.title) for each in challenges() if each.name == occasion.ticket), "")


def in_minutes(minutes: int | None) -> str:
    """A playing time, such as "10 min". None is a game with no round limit."""
    return _("{minutes} min").format(minutes=minutes) if minutes else _("No limit")


def clock_time(seconds: int) -> str:
    """Minutes and seconds, such as "1:05"."""
    return f"{seconds // 60}:{seconds % 60:02}"


def status_of(player: Player, helped: bool) -> str:
    """The words under a name: sitting out, a computer's level or a helping hand. Often empty."""
    if player.away:
        return _("Sitting out")
    if player.computer:
        return _("{level} computer").format(level=level_name(player.computer))
    return _("Helping hand") if helped else ""


def card_line(player: Player, helped: bool) -> str:
    """As `status_of`, beside a picture of the player: a computer's character is named."""
    if player.computer and not player.away:
        if player.name == character_name(player.computer):
            return level_name(player.computer)
        return f"{character_name(player.computer)} · {level_name(player.computer)}"
    return status_of(player, helped)


def result_of(match: Match, seat: int) -> str:
    """The words under a name beside its final score: "Winner", or the number of live rings."""
    if seat in match.winners:
        return _("Winner")
    rings = sum(shape.live for shape in match.sheet.shapes if shape.owner == seat)
    return with_count("{count} ring", "{count} rings", rings)


def level_name(level: Level | None) -> str:
    """A computer's level in a word, or "Person" for None."""
    return {
        None: _("Person"),
        Level.BEGINNER: _("Beginner"),
        Level.EASY: _("Easy"),
        Level.MEDIUM: _("Medium"),
        Level.HARD: _("Hard"),
        Level.MASTER: _("Master"),
    }[level]


def character_name(level: Level) -> str:
    """The name of the character who plays at a level. Records and commands use the level's."""
    return {
        # Translators: a dozy eraser.
        Level.BEGINNER: _("Smudge"),
        # Translators: an eager stub of a pencil.
        Level.EASY: _("Stub"),
        # Translators: a patient snail, whose shell is a roll of sticky tape.
        Level.MEDIUM: _("Rollo"),
        # Translators: a sly pair of scissors.
        Level.HARD: _("Snips"),
        # Translators: an unimpressed bottle of ink.
        Level.MASTER: _("Old Blot"),
    }[level]


def stars_of_all(stars: int) -> str:
    """How many of the ladder's stars someone has, such as "30 of 75"."""
    return _("{stars} of {all}").format(stars=stars, all=LADDER_STARS)


def streak_words(days: int) -> str:
    """For how many days running the daily puzzle has been solved."""
    return with_count("{count} day in a row", "{count} days in a row", days)


def papers() -> list[tuple[Size, str]]:
    """The standard sheets, smallest first: each one's size in sheet units, and its name."""
    return [(A6, "A6"), (A5, "A5"), (LETTER, _("Letter")), (A4, "A4")]


def in_thumbs(length: int) -> str:
    """A length in sheet units as a number of thumbs, to one decimal place."""
    return decimal(length / THUMB, ".1f")


def describe(options: Options) -> str:
    """A game's length and sheet, such as "5 rounds on A5"."""
    width, height = map(in_thumbs, options.sheet)
    measured = _("{width} × {height} thumbs").format(width=width, height=height)
    paper = dict(papers()).get(options.sheet, measured)
    if not options.rounds:
        return _("No round limit, on {paper}").format(paper=paper)
    return with_count(
        "{count} round on {paper}", "{count} rounds on {paper}", options.rounds, paper=paper
    )


def why(error: Exception) -> str:
    """The cause of a bad record or a failed write, in the players' language."""
    return said(cause_of(error))


def why_alone(error: Exception) -> str:
    """`why`, as a sentence that stands by itself on a card."""
    cause = why(error)[-200:]
    return cause[:1].upper() + cause[1:]


def round_of(match: Match) -> str:
    """The heading for where a game stands, such as "Round 2 of 5" or "Final scores"."""
    if match.over:
        return _("Final scores")
    if match.round == match.options.rounds:
        return _("Last round")
    if match.options.rounds:
        return _("Round {round} of {rounds}").format(round=match.round, rounds=match.options.rounds)
    return _("Round {round}").format(round=match.round)
