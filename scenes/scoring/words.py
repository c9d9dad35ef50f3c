"""What the final scores say: who has won, each place, and each award."""

from collections.abc import Sequence

from game.awards import Award, Feat
from scenes.language import _, ngettext


def verdict(names: Sequence[str], winners: Sequence[int]) -> str:
    """One sentence that names the winners. `names` are by seat."""
    *others, last = (names[seat] for seat in winners)
    if not others:
        return _("{name} wins!").format(name=last)
    if len(others) > 1 and len(winners) == len(names):
        return _("Everyone shares the win!")
    return _("{names} and {name} share the win!").format(names=", ".join(others), name=last)


def place_name(place: int) -> str:
    """A place from 1 to 8, such as "2nd"."""
    names = _("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th")
    return names[place - 1]


def award_words(award: Award) -> tuple[str, str]:
    """An award's title, and the fact that earned it."""
    count = award.number
    points = ngettext("{count} point", "{count} points", count)
    lines = ngettext("{count} line", "{count} lines", count)
    in_round = _("in round {count}")
    title, fact = {
        Feat.COMEBACK: (
            _("Comeback"),
            ngettext("from {count} point behind", "from {count} points behind", count),
        ),
        Feat.BIGGEST_RING: (_("Biggest ring"), points),
        Feat.MOST_CUTS: (
            _("Sharpest pen"),
            ngettext("crossed {count} line", "crossed {count} lines", count),
        ),
        Feat.FIRST_RING: (_("First ring"), in_round),
        Feat.MOST_RINGS: (_("Most rings"), ngettext("{count} ring", "{count} rings", count)),
        Feat.NEVER_CUT: (_("Untouched"), _("never cut")),
        Feat.LONGEST_LEAD: (
            _("Front runner"),
            ngettext("led for {count} round", "led for {count} rounds", count),
        ),
        Feat.LAST_RING: (_("Last ring"), in_round),
        Feat.STRONGEST_LINE: (_("Strongest line"), _("strength {count}")),
        Feat.MOST_SIXES: (_("Lucky hand"), ngettext("{count} six", "{count} sixes", count)),
        Feat.MOST_LINES: (_("Busiest pen"), lines),
        Feat.MOST_CUT: (
            _("Thick skin"),
            ngettext("{count} line was crossed", "{count} lines were crossed", count),
        ),
        Feat.MOST_ONES: (_("Hard luck"), ngettext("{count} one", "{count} ones", count)),
        Feat.BEST_RING: (_("Ring maker"), _("best ring: {count}")),
        Feat.LINES: (_("Doodler"), lines),
        Feat.WATCHED: (_("Spectator"), _("saved the ink")),
    }[award.feat]
    return title, fact.format(count=count)
