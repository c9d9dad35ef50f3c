"""What the sheet lies on: another leaf of paper, and a backing sheet. Both are a little askew."""

from game.picture.inks import PAPER, PENS, blend
from game.players import Ink

Corners = tuple[tuple[float, float], ...]
"""How far a leaf's corners are from the sheet's, clockwise from the top left, in layout units."""
LEAF: Corners = ((0, -1), (4, -2), (2, 5), (-4, 2))
BACKING: Corners = ((-17, -7), (9, -17), (17, 8), (-8, 17))
LEAF_COLOUR = blend("#B9A582", PAPER, 0.45)


def backing_colours(ink: Ink | None) -> tuple[str, str]:
    """The colours of a backing sheet and of its lit edge. In nobody's ink, it is manila."""
    return (PENS[ink].on_paper, PENS[ink].on_card) if ink else ("#D9C7A3", "#EADDC0")
