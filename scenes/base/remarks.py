"""What each character says, and the bubble in which it is said."""

from collections.abc import Iterator

from game.banter import Occasion, Remark
from game.picture.primitives import Path, Style
from game.players import Level
from game.vectors import Vector, clamp
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box, box_at
from scenes.ui.painter import Painter
from scenes.ui.widgets import Art, Panel, Slab, Text, Widget, turned, upright

_SIZE = 28
_TAIL = 20


def remark_words(remark: Remark) -> str:
    """A few words in the character's own voice."""
    # In the order of `Occasion`: cuts, is cut, scores, sees a huge ring, wins.
    said = {
        Level.BEGINNER: (
            _("Oops. Was that yours?"),
            _("Mm? Did I miss something?"),
            _("Did I draw that?"),
            _("Now I’m awake!"),
            _("I won? Time for a nap."),
        ),
        Level.EASY: (
            _("Got one! Got one!"),
            _("Hey, I needed that!"),
            _("Look what I made!"),
            _("Wow! Teach me!"),
            _("Again! Again!"),
        ),
        Level.MEDIUM: (
            _("Pardon me. Coming through."),
            _("A little tape will fix that."),
            _("Slow and steady."),
            _("Well, unroll me!"),
            _("It pays to stick with it."),
        ),
        Level.HARD: (
            _("Just a little trim."),
            _("Cutting is my job!"),
            _("Sharp, aren’t I?"),
            _("How did I miss that?"),
            _("A cut above."),
        ),
        Level.MASTER: (
            _("Predictable."),
            _("How quaint."),
            _("Take notes."),
            _("I nearly spilled."),
            _("As it was written."),
        ),
    }
    return said[remark.level][list(Occasion).index(remark.occasion)]


def speech(painter: Painter, text: str, speaker: Vector, within: Box, turn: int) -> Panel:
    """A bubble in a box of the screen, as near as it can be to a `speaker` outside that box."""
    room = upright(within, turn)
    own = Box(0, 0, min(room.w, bubble_width(painter, text)), 76 + 2 * _TAIL)
    box = box_at(speaker, *upright(own, turn)[2:]).inside(within)
    towards = turned((speaker[0] - box.middle[0], speaker[1] - box.middle[1]), -turn)
    return Panel(box, tuple(bubble_parts(own, text, towards)), turn)


def bubble_width(painter: Painter, text: str) -> float:
    """What `bubble_parts` needs to keep the text on one line."""
    return painter.width(text, _SIZE, Face.SKETCH) + 44 + 2 * _TAIL


def bubble_parts(box: Box, text: str, towards: Vector) -> Iterator[Widget]:
    """A bubble that fills a box, with its tail. That points `towards`, from the box's middle."""
    body, (x, y) = box.inset(_TAIL), towards
    if abs(x) - body.w / 2 > abs(y) - body.h / 2:
        turn, root = (3 if x > 0 else 1), (clamp(x, -body.w / 2 + 2, body.w / 2 - 2), 0.0)
    else:
        across = clamp(x, 40 - body.w / 2, body.w / 2 - 40)
        turn, root = (0 if y > 0 else 2), (across, clamp(y, 2 - body.h / 2, body.h / 2 - 2))
    edge, plug = (
        tuple(turned(corner, turn) for corner in corners)
        for corners in (((-12, 0), (0, 18), (12, 0)), ((-13, -4), (0, 16), (13, -4)))
    )
    tail = (
        Path((plug,), Style(fill=theme.WHITE), closed=True),
        Path((edge,), Style(theme.OUTLINE, 3)),
    )
    yield Slab(body, theme.WHITE, theme.OUTLINE, radius=22, depth=0, shadow=6)
    yield Art(box_at((body.middle[0] + root[0], body.middle[1] + root[1]), 40, 40), tail, (40, 40))
    yield Text(body.inset(18, 5), text, _SIZE, theme.DARK, Face.SKETCH)
