"""Which ideas a turn's strokes use. The miner names themes by them, and a hint tells of them."""

from collections.abc import Iterator, Sequence

from game.geometry import Stroke, edges
from game.match import Match
from game.puzzles.puzzle import Theme
from game.review.cuts import wins_back
from game.sheet import Line, Outcome, Shape, Sheet


def ideas_of(match: Match, strokes: Sequence[Stroke]) -> list[Theme]:
    """The ideas in the open turn's strokes, the most telling first. They must not be drawn yet.

    A plain ring or a plain closing has none. Strokes from the first refusal on are left out.
    """
    sheet, old = match.sheet, set(match.sheet.lines)
    with match.trying(strokes) as verdicts:
        outcomes = [each for each in verdicts if isinstance(each, Outcome)]
        rings = [each.shape for each in outcomes if each.shape and each.shape.points]
        found = {idea for ring in rings for idea in _ideas_in(sheet, ring, old)}
    if len(rings) > 1:
        found.add(Theme.TWO_RINGS)
    if any(map(wins_back, outcomes)):
        found.add(Theme.WIN_BACK)
    return [idea for idea in _MOST_TELLING_FIRST if idea in found]


_MOST_TELLING_FIRST = (
    Theme.JOIN,
    Theme.TWO_RINGS,
    Theme.ROUND_A_SHAPE,
    Theme.WIN_BACK,
    Theme.BREAK_THROUGH,
    Theme.SHORT_CUT,
)


def _ideas_in(sheet: Sheet, ring: Shape, old: set[Line]) -> Iterator[Theme]:
    """`old` has the lines that were there before the turn."""
    lines = sheet.lines_of(ring)
    meetings = zip(edges(ring.ring), edges(lines), strict=True)
    junctions = [sheet.dots[at] for (_, at), (a, b) in meetings if (a in old) != (b in old)]
    if len(junctions) > 2:
        yield Theme.JOIN
    if sheet.directly_inside(ring):
        yield Theme.ROUND_A_SHAPE
    if any(line.crossings for line in lines if line not in old):
        yield Theme.BREAK_THROUGH
    if any(len(dot.lines) > 2 for dot in junctions):
        yield Theme.SHORT_CUT
