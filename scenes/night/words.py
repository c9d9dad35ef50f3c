"""What a game night's scenes say about formats, games and prizes."""

from collections.abc import Iterable

from game.evening.summary import Merit, Prize
from game.tournament import changes
from game.tournament.field import MOST_GUESTS, Score
from game.tournament.tournament import Format, Tournament
from scenes.base.routes import Ask
from scenes.language import _, with_count
from scenes.scoring.night import named_number
from scenes.words import in_minutes, shortened


def format_name(kind: Format | None) -> str:
    """None is a night's leaderboard."""
    return {
        Format.KNOCKOUT: _("Knockout"),
        Format.LEAGUE: _("League"),
        Format.WINNER_STAYS: _("Winner stays"),
        None: _("Leaderboard"),
    }[kind]


def format_rules(kind: Format) -> str:
    """How it is won, and how its ties are settled."""
    return {
        Format.KNOCKOUT: _(
            "Each table’s winner goes on. A tie goes to the ring with the most dots, then by lot."
        ),
        Format.LEAGUE: _(
            "Wins, then points, decide who plays the final, and the unbeaten always do. "
            "A tied final goes to the ring with the most dots, then by lot."
        ),
        Format.WINNER_STAYS: _(
            "The winner plays on, for three wins at most. The most wins take the night. "
            "A tied game goes to the ring with the most dots, then by lot."
        ),
    }[kind]


def stage_name(cup: Tournament) -> str:
    """What the next game is, such as "Semi-final" or "Game 4 of 9"."""
    if not (final := cup.bracket):
        number = 1 + len(cup.counted)
        words = _("Game {number} of {count}") if cup.sizes_left else _("Game {number}")
        return words.format(number=number, count=number - 1 + len(cup.sizes_left))
    table = {*(cup.table or ())}
    depth = next(
        (each.depth for each in final.walk() if each.ready and {*each.players} == table), 0
    )
    names = _("Final"), _("Semi-final"), _("Quarter-final")
    if depth < (3 if cup.seats == 2 else 2):
        return names[depth]
    return _("Round {round}").format(round=1 + max(each.depth for each in final.walk()) - depth)


def duration(minutes: int) -> str:
    """Such as "45 min" or "2 h 10 min". 0 is no limit."""
    if minutes < 60:
        return in_minutes(minutes)
    hours, rest = divmod(minutes, 60)
    words = _("{hours} h {minutes} min") if rest else _("{hours} h")
    return words.format(hours=hours, minutes=rest)


def guests_count(count: int) -> str:
    return with_count("{count} guest", "{count} guests", count)


def games_count(count: int) -> str:
    return with_count("{count} game", "{count} games", count)


def wins_count(count: int) -> str:
    return with_count("{count} win", "{count} wins", count)


def listed(names: Iterable[str]) -> str:
    return ", ".join(map(shortened, names))


def result_words(scores: Iterable[Score]) -> str:
    return " · ".join(named_number(each.name, each.points) for each in scores)


def change_words(change: changes.Change) -> str:
    """What Undo would take back."""
    match change:
        case changes.Played(scores):
            return result_words(scores)
        case changes.Corrected():
            return _("A result was corrected")
        case changes.Replayed():
            return _("A result was struck out")
        case changes.Joined(name):
            return _("{name} joined").format(name=shortened(name))
        case changes.Left(name):
            return _("{name} left").format(name=shortened(name))
        case changes.Postponed(name):
            return _("{name} plays later").format(name=shortened(name))
    return _("The tournament was ended")


def prize_words(prize: Prize) -> tuple[str, str]:
    """A prize's title, and the fact that earned it."""
    count = prize.number
    return {
        Merit.BIGGEST_RING: (_("Biggest ring"), with_count("{count} dot", "{count} dots", count)),
        Merit.TOP_SCORE: (_("Top score"), with_count("{count} point", "{count} points", count)),
        Merit.GIANT_KILLER: (_("Giant killer"), _("beat the champion")),
        Merit.STREAK: (
            _("On a roll"),
            with_count("{count} win in a row", "{count} wins in a row", count),
        ),
        Merit.NEAR_MISS: (
            _("So close"),
            with_count("lost by {count} point", "lost by {count} points", count),
        ),
        Merit.MOST_GAMES: (_("Busiest pen"), with_count("{count} game", "{count} games", count)),
    }[prize.merit]


def list_is_full(count: int) -> Ask:
    """The refusal of names that would make that many guests."""
    text = _("That would make {count} guests, and the list holds {most}. Nobody was added.")
    return Ask(_("Too many guests"), text.format(count=count, most=MOST_GUESTS), _("OK"))
