"""What the calendar and the rush's page share: a large sheet of dots, over a row of buttons."""

from game.picture.inks import PENS
from game.picture.primitives import Disc, Style
from game.players import Ink
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import EDGE, Box, Screen
from scenes.ui.leaf import leaf
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Picture, Slab, Text, Widget

UNITS = 7
"""Sheet units to a layout unit, for the felt-pen lines between the dots."""
SOLVED = Style(fill=PENS[Ink.RED].on_paper), theme.ON_INK
"""The look of a solved puzzle's dot, and the colour of its number."""
_BAR = 112


def paper_page(screen: Screen, heading: str, detail: str, main: str) -> tuple[Box, list[Widget]]:
    """The sheet's box, and the page's widgets, in the screen's layout units.

    They are the bare sheet, Back, a card with two lines, and a main button that fires "play".
    """
    bar, sheet = screen.safe.inset(EDGE + 4).bottom(_BAR, 30)
    back, rest = bar.left(190, 20)
    play, card = rest.right(min(380, rest.w * 0.36), 20)
    upper, lower = card.face().inset(26, 6).top(52, 0)
    return sheet, [
        Picture(sheet, leaf, (screen.unit,)),
        Button(back, Action("leave"), _("Back"), look=Look.DARK, size=32, shortcut=Command.BACK),
        Slab(card),
        Text(upper, heading, 34, theme.DARK, Face.SKETCH, LEFT),
        Text(lower, detail, 24, theme.PENCIL, Face.BOLD, LEFT),
        Button(play, Action("play"), main, look=Look.MAIN, size=44, default=True),
    ]


def numbered_dot(box: Box, number: int, size: float, look: Style, colour: str) -> tuple[Art, Text]:
    """The dot that stands for one puzzle. `size` and `colour` are its number's."""
    disc = Art(box, (Disc((0, 0), 1, look),), (2.1, 2.1))
    return disc, Text(box, str(number), size, colour, Face.HEAVY)
