"""Whether the sheet still has room: for a line this turn, and for any ring at all."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from game.aim.plan import Search
from game.dice import FACES
from game.geometry import Point, Stroke, distance_squared, edges
from game.match import Match
from game.options import GAP, LONGEST, SHORTEST
from game.rules import judge, judge_spot
from game.sheet import Outcome
from game.vectors import bend

_PITCH = 110
"""Rings are sought through spots this far apart, so one with less play than this can be missed."""
_BEST_ROLL = max(FACES)
_NOBODY = -1
"""A seat that owns nothing, for judging a stroke between two new dots for every seat at once."""
_SHARPEST = math.radians(165)


@dataclass(frozen=True, slots=True)
class Opening:
    """Proof of room: strokes with which a seat could close a live ring, with good enough rolls."""

    seat: int
    strokes: tuple[Stroke, ...]


def can_draw(match: Match) -> bool:
    """Whether the lines left this turn can pay for any stroke at all."""
    if not match.lines_left:
        return False
    own = [line for line in match.sheet.lines if line.owner == match.seat and not line.shape]
    if any(isinstance(match.judge((line.a, line.b)), Outcome) for line in own):
        return True
    near = _Neighbours()
    starts = (end for line in own for end in (line.a, line.b))
    for spot in chain(starts, filter(None, _free_spots(match, 2 * _PITCH))):
        if any(isinstance(match.judge((spot, other)), Outcome) for other in near.add(spot)):
            return True
    return False


def find_opening(match: Match, known: Opening | None = None) -> Search[Opening | None]:
    """A live ring that somebody could still close, or None. `known` is tried first.

    Spots join a graph of legal lines one by one, and each new link that makes a cycle is tried
    as a ring. With room to spare that succeeds at once; without, the graph stays small.
    """
    if known and _closes_live(match, known):
        return known
    graphs: list[dict[Point, list[Point]]] = [{} for _ in match.players]
    near = _Neighbours()
    for dot in match.sheet.dots.values():
        if not dot.shape:
            graphs[dot.owner][dot.at] = [
                end for end, line in dot.lines.items() if not line.cut_for_good
            ]

    open_dots = [at for graph in graphs for at in graph]
    for spot in chain(open_dots, _free_spots(match, _PITCH)):
        yield
        if spot:
            for other in near.add(spot):
                yield
                if opening := (yield from _link(match, graphs, (spot, other))):
                    return opening
    return None


def _link(
    match: Match, graphs: list[dict[Point, list[Point]]], stroke: Stroke
) -> Search[Opening | None]:
    """Add a stroke to the graph of each seat that could draw it, and try the ring it makes."""
    dots = match.sheet.dots
    a, b = stroke
    owners = {dots[end].owner for end in stroke if end in dots}
    if len(owners) > 1 or match.sheet.line(a, b):
        return None
    verdict = judge(match.sheet, match.options, min(owners, default=_NOBODY), stroke, _BEST_ROLL)
    if not isinstance(verdict, Outcome):
        return None
    for seat in owners or set(range(len(graphs))) - {line.owner for line in verdict.crossings}:
        graph = graphs[seat]
        if ring := _shortest_way(graph, a, b):
            opening = Opening(seat, tuple(edges(ring)))
            yield
            if _closes_live(match, opening):
                return opening
        graph.setdefault(a, []).append(b)
        graph.setdefault(b, []).append(a)
    return None


def _shortest_way(graph: dict[Point, list[Point]], start: Point, end: Point) -> list[Point] | None:
    """The fewest links from start to end that never double back, the link end-start included."""
    came_from, queue = {start: end}, [start]
    for here in queue if end in graph else ():
        for there in graph.get(here, ()):
            if there in came_from or bend(came_from[here], here, there) > _SHARPEST:
                continue
            if there != end:
                came_from[there] = here
                queue.append(there)
            elif bend(here, end, start) <= _SHARPEST:
                way = [end, here]
                while way[-1] != start:
                    way.append(came_from[way[-1]])
                return way
    return None


def _closes_live(match: Match, opening: Opening) -> bool:
    """Pencil the ring in, winning back its beaten lines first, and see how it closes."""
    lines = [(stroke, match.sheet.line(*stroke)) for stroke in opening.strokes]
    beaten = [stroke for stroke, line in lines if line and not line.superior]
    missing = [stroke for stroke, line in lines if not line]
    # With ties on, winning a line back takes two strokes: one to level, one to lead.
    strokes = beaten * (1 + match.options.ties) + missing
    with match.pencilling(opening.seat, strokes, _BEST_ROLL * len(strokes)) as verdicts:
        outcomes = [
            each for each in verdicts if isinstance(each, Outcome) and each.cost <= _BEST_ROLL
        ]
    return len(outcomes) == len(strokes) and any(
        outcome.shape and outcome.shape.live for outcome in outcomes
    )


def _free_spots(match: Match, pitch: int) -> Iterator[Point | None]:
    """A grid of spots where a new dot could go, coarse first. None for each that is taken."""
    width, height = match.options.sheet
    xs, ys = ([*range(GAP, side - GAP, pitch), side - GAP] for side in (width, height))
    for coarser, step in pairwise((0, 8, 4, 2, 1)):
        for row in range(0, len(ys), step):
            for column in range(0, len(xs), step):
                if not coarser or row % coarser or column % coarser:
                    spot = xs[column], ys[row]
                    yield None if judge_spot(match.sheet, match.options, spot) else spot


@dataclass(slots=True)
class _Neighbours:
    """Points in cells, to find those that are a line's length apart."""

    cells: dict[Point, list[Point]] = field(default_factory=dict)

    def add(self, point: Point) -> list[Point]:
        """Store a point, and return the earlier ones that are a legal line's length from it."""
        column, row = point[0] // LONGEST, point[1] // LONGEST
        found = [
            other
            for x in (column - 1, column, column + 1)
            for y in (row - 1, row, row + 1)
            for other in self.cells.get((x, y), ())
            if SHORTEST**2 <= distance_squared(point, other) <= LONGEST**2
        ]
        self.cells.setdefault((column, row), []).append(point)
        return found
