"""What Past games shows when it has no game to show."""

from collections.abc import Iterator

from game.picture.figures import flatten, live_ring, outline
from game.picture.inks import PAPER
from game.players import Ink
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import Art, Slab, Text, Widget
from scenes.words import why

_RING = ((-1300, 430), (-300, 480), (-760, -420))
_PATH = ((250, 500), (420, -480), (1330, -80))


def widgets(area: Box, trouble: OSError | None) -> Iterator[Widget]:
    """A doodle, and why there are no cards. `trouble` is any error from listing the folder."""
    picture, words = area.centred(820, 560).top(330, 36)
    title, text = words.top(64, 8)
    paper = picture.centred(500, picture.h)
    doodle = [*live_ring(_RING, Ink.RED), *outline(_PATH, Ink.BLUE, closed=False)]
    yield Slab(paper, PAPER, radius=6, depth=3)
    yield Art(paper.inset(20), flatten(doodle), (3300, 2000))
    heading = _("No past games yet")
    detail = _("Your games are kept here, to review or resume.")
    if trouble:
        heading = _("Past games cannot be read")
        detail = _("Cause: {cause}").format(cause=why(trouble))
    yield Text(title, heading, 42, face=Face.SKETCH)
    yield Text(text, detail, 28, theme.MUTED, Face.PLAIN, top=True)
