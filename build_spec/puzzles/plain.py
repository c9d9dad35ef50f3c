"""What a player gets without an idea: the best ring on free ground, or a closing as it is shown."""

from collections.abc import Iterator

from game.aim.closing import find_closings
from game.aim.plan import SlicedSearch, plan_path
from game.computer.baseline import choose_plainly
from game.geometry import Stroke
from game.match import Match


def plain_turns(match: Match) -> Iterator[tuple[Stroke, ...]]:
    """The open turn's best plain ring, and each plain closing with a plain ring for the rest."""
    yield tuple(choose_plainly(match))
    closings = SlicedSearch(find_closings(match)).run() or []
    for way in {frozenset(each.path): each for each in closings}.values():
        strokes = plan_path(match, way.path).strokes
        with match.trying(strokes):
            rest = choose_plainly(match) if match.lines_left >= 3 else []
        yield *strokes, *rest
