"""Finding the dashed rings that a seat could lay or finish, on the sheet as it stands."""

from collections.abc import Callable, Iterator

import numpy as np

from game.computer.array_geometry import Numbers, Points, as_points, as_strokes, enclosed
from game.computer.claims.circuits import FURTHEST, Circuits, Junctions, middle_of
from game.computer.claims.dashes import DashedRing
from game.computer.claims.position import ClaimPosition
from game.computer.odds import turns_left
from game.dice import FACES
from game.open_paths import OpenPath
from game.options import GAP

Rating = Callable[[Numbers, Numbers], Numbers]
"""What rings are worth, given their costs and their points."""

_PIECES, _ANCHORS, _NOOKS = 16, 3, 5
"""The most paths to join, paths to seek rings beside, and places to begin one."""
_RADIUS = 2600
"""About how far a ring's middle lies from its lines."""
_ROOM = 4500
"""The free ground within this distance of a spot is what a ring there would draw on."""
_SHADOW_TOLL = 6
"""The points that a ring gives up to avoid a spot that a rival is about to ring in."""
_TRIED = 8
"""How many costs are traced at a site, to find rings that do not run into themselves."""


class RingFinder:
    """Seeks one seat's rings beside its longest paths and, if it `begins` rings, in free nooks."""

    def __init__(
        self, position: ClaimPosition, seat: int, chance: np.random.Generator, *, begins: bool
    ) -> None:
        self._position, self._seat = position, seat
        pieces = self._pieces()
        self._sites: list[tuple[complex, complex]] = []
        """Each is a point that a ring passes, and one that it goes round."""
        if begins or sum(len(path.lines) for path in pieces) > 3:
            self._sites += (site for path in pieces[:_ANCHORS] for site in self._beside(path))
        if begins:
            self._sites += self._nooks(chance)

    def rings(self, lines: int, rating: Rating) -> list[DashedRing]:
        """At each site, the best rated rings, and the richest that `lines` can close now."""
        position, seat = self._position, self._seat
        if not self._sites:
            return []
        position.studies += len(self._sites)
        junctions = Junctions(position, seat, self._pieces())
        toll = position.style.weights.toll
        tolls = toll * junctions.links.hazards
        if seat == position.match.seat:
            tolls += _SHADOW_TOLL * self._shadowed(junctions.places)[junctions.links.end]
        furthest = min(FURTHEST, max(FACES) + 4 * turns_left(position.match, seat))
        found: dict[frozenset[complex], tuple[Points, int]] = {}
        for passed, centre in self._sites:
            anchor = int(np.abs(junctions.middles - passed).argmin())
            circuits = Circuits(junctions, centre, anchor, furthest, tolls)
            # About half of a ring's lines pay a toll.
            points = np.maximum(circuits.worths + toll * np.arange(FURTHEST + 1) / 2, 0)
            for ring in _traced(circuits, points, lines, rating):
                found.setdefault(frozenset(ring[0].tolist()), ring)
        return [self._ring(*each) for each in found.values()]

    def _pieces(self) -> list[OpenPath]:
        """The paths to join, longest first. Of those that a cut has parted, only one will do."""
        sheet, pieces = self._position.match.sheet, list[OpenPath]()
        paths = self._position.paths(self._seat)
        paths.sort(key=lambda path: -sum(not line.crossings for line in path.lines))
        for path in paths[:_PIECES]:
            dot = path.dots[0]
            if not (sheet.is_sealed(dot) or any(sheet.path(dot, each.dots[0]) for each in pieces)):
                pieces.append(path)
        return pieces

    def _beside(self, path: OpenPath) -> Iterator[tuple[complex, complex]]:
        """A site on each side of a path, where the sheet has room."""
        (width, height), dots = self._position.match.options.sheet, as_points(path.dots)
        aside = 1j * _RADIUS * (dots[-1] - dots[0]) / abs(dots[-1] - dots[0])
        for centre in dots.mean() + aside, dots.mean() - aside:
            if 0 < centre.real < width and 0 < centre.imag < height:
                x = np.clip(centre.real, _RADIUS / 2, width - _RADIUS / 2)
                y = np.clip(centre.imag, _RADIUS / 2, height - _RADIUS / 2)
                yield middle_of(dots), complex(x, y)

    def _nooks(self, chance: np.random.Generator) -> Iterator[tuple[complex, complex]]:
        """Sites at the spots that have most shelter and most free ground, well apart."""
        network, (width, height) = self._position.network, self._position.match.options.sheet
        spots = network.sheltered_spots()
        at_the_sides = np.isin(spots.real, (GAP, width - GAP))
        edges = at_the_sides.astype(np.intp) + np.isin(spots.imag, (GAP, height - GAP))
        room = (np.abs(spots[:, None] - network.spots) < _ROOM).sum(axis=1)
        appeal = room * (1 + edges) ** 2 * chance.uniform(0.7, 1, len(spots))
        for _ in range(_NOOKS):
            if appeal.any():
                nook = spots[appeal.argmax()]
                yield nook, network.spots[np.abs(network.spots - nook) < 2 * _RADIUS].mean()
                appeal[np.abs(spots - nook) < _ROOM] = 0

    def _shadowed(self, places: Points) -> Numbers:
        """For each place, how many rivals' paths one roll could close round it."""
        shadowed = np.zeros(len(places))
        for claim in self._position.claims():
            costs = [cost for cost in claim.closings if cost <= max(FACES)]
            if costs and claim.path.owner != self._seat and len(claim.path.lines) > 2:
                ring = np.concatenate([as_points(claim.path.dots), claim.closings[costs[-1]].bow])
                shadowed += enclosed(np.append(ring, ring[0])[None], places)[0]
        return shadowed

    def _ring(self, corners: Points, points: int) -> DashedRing:
        position, strokes = self._position, as_strokes(corners)
        drawn = tuple(position.match.sheet.line(*stroke) for stroke in strokes)
        costs = position.survey.line_costs(self._seat, corners[:-1], corners[1:])
        prices = tuple(np.minimum(costs, FURTHEST).astype(int).tolist())
        exposed = position.network.exposed_along(corners)
        return DashedRing(corners, points, strokes, drawn, prices, exposed)


def _traced(
    circuits: Circuits, points: Numbers, lines: int, rating: Rating
) -> Iterator[tuple[Points, int]]:
    """The best rated ring beyond `lines`. With any lines: one of another size, and two within."""
    worths = rating(np.maximum(np.arange(len(points)) - lines, 1.0), points)
    kept: list[int] = []
    for cost in np.argsort(-worths)[:_TRIED].tolist():
        is_new = len(kept) <= bool(lines) and all(abs(cost - each) > 2 for each in kept)
        if is_new and cost > lines and points[cost] and (ring := circuits.traced(cost)):
            kept.append(cost)
            yield ring
    within = (cost for cost in np.argsort(-points[: lines + 1])[:2].tolist() if points[cost])
    yield from filter(None, map(circuits.traced, within))
