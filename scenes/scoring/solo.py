"""What the final scores add for someone who plays alone: a challenge's stars, or the rating."""

from collections.abc import Iterator

from game.match import Match
from game.solo.challenge import Challenge
from game.solo.duel import Verdict
from game.solo.progress_store import ProgressStore
from game.solo.rating import ratings
from scenes.base.goals import goal_chips
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import Slab, Text, Widget

STARS_HEIGHT = 340


def stars_card(box: Box, challenge: Challenge, earned: frozenset[int] | None) -> Iterator[Widget]:
    """The goals of a challenge, and which this try has met. None keeps that a secret."""
    title, goals = box.face().inset(22, 16).top(64, 8)
    words = _("Passed!") if earned else _(challenge.title) if earned is None else _("Not this time")
    yield Slab(box)
    yield Text(title, words, 44, theme.REFUSED, Face.SKETCH)
    cells = goals.grid(1, len(challenge.goals), 8)
    yield from goal_chips(cells, challenge, earned or frozenset(), 32)


def rating_notice(progress: ProgressStore, match: Match) -> str:
    """What a duel that has just ended did to the person's rating. Empty for any other game."""
    owner = progress.owner_of(match)
    if not owner or (duel := owner.duels[-1]).ticket != match.occasion.ticket:
        return ""
    if not duel.rated or duel.verdict is Verdict.NONE:
        return _("This game was not rated")
    before, after = (round(each.value) for each in ratings(progress.all.settled(owner))[-2:])
    change = f"{after - before:+}".replace("-", "−")
    return _("Your rating: {rating} ({change})").format(rating=after, change=change)
