"""The baseline that levels are measured against. It draws the best ring that its roll allows."""

from dataclasses import replace

from game.aim.plan import plan_strokes
from game.computer.array_geometry import as_strokes
from game.computer.fresh import RING_SIZES, FreshRings
from game.computer.levels import STYLES
from game.computer.player import chance_for
from game.computer.sheet_arrays import SheetArrays
from game.geometry import Stroke
from game.match import Match
from game.players import Level


def choose_plainly(match: Match, seed: int = 0, *, squeezing: bool = True) -> list[Stroke]:
    """The strokes of the best fresh ring for the lines left, or none if no ring fits.

    The search is as thorough as master's. Without `squeezing`, it misses rings that only just fit.
    """
    master = STYLES[Level.MASTER]
    style = master if squeezing else replace(master, squeezes=0)
    arrays = SheetArrays(match.sheet, match.options)
    fresh = FreshRings(arrays, match.seat, style, chance_for(match, seed))
    rings = [
        (points, ring)
        for lines in range(RING_SIZES.start, match.lines_left + 1)
        for tight in (False, True)
        for ring, points in zip(*fresh.of_size(lines, tight=tight), strict=True)
    ]
    for _, ring in sorted(rings, key=lambda each: -each[0]):
        if (plan := plan_strokes(match, as_strokes(ring))).shape:
            return plan.strokes
    return []
