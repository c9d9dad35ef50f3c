"""Spots on the free ground and the lines between them, from which long plans are put together."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.aim.plan import SAFE_LONGEST
from game.computer.array_geometry import (
    NEAR,
    Counts,
    Flags,
    Numbers,
    Points,
    as_points,
    gap_squared,
    near_pairs,
)
from game.computer.ground import FreeGround
from game.computer.sheet_arrays import SheetArrays
from game.options import GAP, LONGEST, SHORTEST
from game.scoring import LAND_SQUARE
from game.sheet import Line, Shape

DEAREST_STEP = 3
"""No plan has a line that costs more."""
UNREACHED = -1e6
"""The gain of a way that does not exist."""
_WAYS_IN = 22
"""The most steps that lead to one spot. The longest are kept."""
_ALONG_EDGE, _INLAND = SAFE_LONGEST // 4, SAFE_LONGEST // 2
"""How far apart the spots are. Both divide the longest line, so that routes waste no length."""
_BESIDE = np.array([0.1 + 240j, 0.1 - 240j, 0.5 + 330j, 0.5 - 330j, 0.9 + 240j, 0.9 - 240j])
"""Spots beside a line: the share of the way along it, and the distance from it."""
_ROUND_A_DOT = 320 * np.exp(2j * np.pi * np.arange(8) / 8)
_CROWDED = 300
"""Of the spots by lines and dots, one is kept in each square of this size."""
_STRAIT = 900
"""A way between shapes that is narrower than this needs spots of its own."""
_THROUGH = np.array([-900, -590, -280, 0, 280, 590, 900])
_INSIDE = 70


class Steps(NamedTuple):
    """For each spot (a column), the steps that lead to it (the rows)."""

    origin: Counts
    cost: Numbers
    """In lines. Infinite where the step is refused, or only fills the column up."""
    land: Numbers
    """As `land_swept`."""
    exposed: Flags


class Network:
    """The spots and steps of one sheet, made once a turn and priced again as strokes are tried."""

    def __init__(self, survey: SheetArrays, ground: FreeGround) -> None:
        sheet = survey.sheet
        self._arrays, self._shapes = survey, len(sheet.shapes)
        closed = [line for line in sheet.lines if line.shape]
        self._open_ground = FreeGround(SheetArrays(sheet, survey.options, closed))
        self.spots: Points = _spots(survey, ground)
        one, other = near_pairs(self.spots, self.spots, LONGEST - 1)
        length = np.abs(self.spots[one] - self.spots[other])
        pairs = np.flatnonzero((one < other) & (length >= SHORTEST))
        pairs = pairs[np.argsort(-length[pairs], kind="stable")]
        one, other = one[pairs], other[pairs]
        self._ends = np.stack([self.spots[one], self.spots[other]], axis=1)
        self._middles = self._ends.mean(axis=1)
        self._costs: dict[int, Numbers] = {}

        # Each line is a step in both directions. The number after the last fills columns up.
        to = np.stack([other, one], axis=1).ravel()
        order = np.argsort(to, kind="stable")
        rank = np.arange(len(to)) - np.searchsorted(to[order], to[order])
        order, rank = order[rank < _WAYS_IN], rank[rank < _WAYS_IN]
        step = np.full((_WAYS_IN, len(self.spots)), len(to))
        step[rank, to[order]] = order
        self._line, self._way = step // 2, 1 - 2 * (step % 2)
        self._origin = np.append(np.stack([one, other], axis=1), 0)[step]
        self._land = land_swept(self._ends[:, 0], self._ends[:, 1], sheet.shapes)
        self._exposed = np.append(self.exposed(self._ends[:, 0], self._ends[:, 1]), False)

    def exposed(self, a: Points, b: Points) -> Flags:
        """Whether each line ab could be crossed. Only the edge and shapes give shelter."""
        along = (b - a)[..., None]
        spots = a[..., None] + along * np.array([0.15, 0.5, 0.85])
        aside = 1j * along / (np.abs(along) + 1e-9) * (GAP + 10)
        free = self._open_ground.is_free(np.array([spots + aside, spots - aside]))
        return np.asarray((free[0] & free[1]).any(axis=-1))

    def exposed_along(self, chain: Points) -> tuple[bool, ...]:
        """`exposed`, for each line between a chain's corners."""
        return tuple(self.exposed(chain[:-1], chain[1:]).tolist())

    def sheltered_spots(self) -> Points:
        """The spots where a sheltered line can end."""
        sheltered = ~self._exposed[self._line] & (self._line < len(self._ends))
        return np.asarray(self.spots[sheltered.any(axis=0)])

    def steps(self, seat: int, pencilled: Sequence[Line]) -> Steps:
        """The steps for a seat. `pencilled` are the lines drawn or reinforced since the start."""
        sheet, options = self._arrays.sheet, self._arrays.options
        if seat not in self._costs:
            self._costs[seat] = np.append(self._arrays.costs(seat, self._ends), np.inf)
        costs, land = self._costs[seat], self._land
        if pencilled:
            news, costs = SheetArrays(sheet, options, pencilled), costs.copy()
            near = (np.abs((news.a + news.b)[:, None] / 2 - self._middles) < NEAR).any(axis=0)
            again = np.flatnonzero(near & np.isfinite(costs[:-1]))
            costs[again] = np.maximum(costs[again], news.costs(seat, self._ends[again]))
        if shapes := sheet.shapes[self._shapes :]:
            land = land - _held(self._ends[:, 0], self._ends[:, 1], shapes)
        land = np.append(land, 0)[self._line] * self._way
        return Steps(self._origin, costs[self._line], land, self._exposed[self._line])


def land_swept(a: Points, b: Points, shapes: Sequence[Shape]) -> Numbers:
    """Each line's share of a ring's points. Round a ring they add up to those, or to minus them."""
    return np.asarray((a.conj() * b).imag / (2 * LAND_SQUARE) - _held(a, b, shapes))


def _held(a: Points, b: Points, shapes: Sequence[Shape]) -> Numbers:
    """The points that the shapes below each line hold, negative where the line runs leftwards."""
    at = as_points(shape.ring[0] for shape in shapes)[:, None]
    points = np.array([shape.ground for shape in shapes]) / (2 * LAND_SQUARE)
    way = (a.real <= at.real).astype(np.intp) - (b.real <= at.real)
    return np.asarray(points @ (way * (way * ((b - a).conj() * (at - a)).imag > 0)))


def _spots(survey: SheetArrays, ground: FreeGround) -> Points:
    """Legal places for a dot: along the edge, close round what is drawn, and on a lattice."""
    width, height = survey.options.sheet
    halves = [np.arange(GAP, size / 2 - GAP / 2, _ALONG_EDGE) for size in (width, height)]
    xs, ys = np.append(halves[0], width - halves[0]), np.append(halves[1], height - halves[1])
    edge = [xs + 1j * y for y in (GAP, height - GAP)] + [x + 1j * ys for x in (GAP, width - GAP)]
    rows = np.arange(GAP + _INLAND, height - 2 * GAP, int(_INLAND * 3**0.5 / 2))
    columns = np.arange(GAP + _ALONG_EDGE, width, _INLAND)
    lattice = columns + (1j * rows + _INLAND // 2 * (np.arange(len(rows)) % 2))[:, None]
    along = (survey.b - survey.a)[:, None]
    beside = survey.a[:, None] + along * (_BESIDE.real + 1j * _BESIDE.imag / np.abs(along))
    around = as_points(survey.sheet.dots)[:, None] + _ROUND_A_DOT
    shore = _legal(survey, ground, np.concatenate([around.ravel(), beside.ravel()]))
    squares = shore.real // _CROWDED + 1j * (shore.imag // _CROWDED)
    shore = shore[np.unique(squares, return_index=True)[1]]
    others: Points = np.concatenate([*edge, lattice.ravel(), _straits(survey)])
    return np.union1d(shore, _legal(survey, ground, others))


def _straits(survey: SheetArrays) -> Points:
    """Spots in line through the middle of each narrow way between two shapes."""
    rings = [as_points(shape.ring) for shape in survey.sheet.shapes]
    found = [as_points(())]
    for one, other in combinations(rings, 2):
        ways = np.concatenate([_ways_across(one, other), _ways_across(other, one)])
        a, b = ways[np.abs(ways[:, 0] - ways[:, 1]).argmin()]
        if 2 * GAP < abs(b - a) < _STRAIT:
            found.append((a + b) / 2 + 1j * (b - a) / abs(b - a) * _THROUGH)
    return np.concatenate(found)


def _ways_across(dots: Points, ring: Points) -> Points:
    """Each dot, paired with the nearest point on each line of a ring."""
    along = np.roll(ring, -1) - ring
    feet = ring + along * ((dots[:, None] - ring) / along).real.clip(0, 1)
    return np.stack([np.repeat(dots, len(ring)), feet.ravel()], axis=1)


def _legal(survey: SheetArrays, ground: FreeGround, spots: Points) -> Points:
    spots = np.round(spots)
    spots = spots[survey.on_sheet(spots)]
    # A spot on the far edges may fall in a cell that is off the sheet, so ask a little inside.
    right, bottom = (size - GAP - _INSIDE for size in survey.options.sheet)
    spots = spots[ground.is_free(spots.real.clip(0, right) + 1j * spots.imag.clip(0, bottom))]
    spot, line = near_pairs(spots, (survey.a + survey.b) / 2, LONGEST / 2 + GAP)
    return np.delete(spots, spot[gap_squared(spots[spot], survey.a[line], survey.b[line]) < GAP**2])
