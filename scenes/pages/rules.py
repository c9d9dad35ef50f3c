"""The rules in five pictures."""

from collections.abc import Iterator

from game.picture.figures import (
    Count,
    Figure,
    Ground,
    Link,
    Spot,
    Worth,
    flatten,
    live_ring,
    outline,
)
from game.players import Ink
from game.vectors import Vector
from scenes.base.context import Context
from scenes.base.routes import Back, Route, ToRules
from scenes.base.scene import Page
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Panel, Slab, Text, Widget

_RED, _BLUE = Ink.RED, Ink.BLUE


def _line(ink: Ink, a: Vector, b: Vector, strength: int = 1, beaten: bool = False) -> list[Figure]:
    return [Link(a, b, ink, strength, beaten), Spot(a, ink), Spot(b, ink)]


def _crossing(x: float, red: int, blue: int) -> list[Figure]:
    leader, count = _RED if red > blue else _BLUE, f"{max(red, blue)} : {min(red, blue)}"
    return [
        *_line(_BLUE, (x - 550, 60), (x + 550, -60), blue, blue < red),
        *_line(_RED, (x - 60, -550), (x + 60, 550), red, red < blue),
        Count((x + 470, -450), leader, count),
    ]


def _dead_ring() -> list[Figure]:
    ring = ((-500, -500), (500, -520), (520, 480), (-480, 500))
    return [
        Ground(ring, _BLUE, live=False),
        *(Link(ring[at - 1], ring[at], _BLUE, beaten=at == 0, faded=True) for at in range(4)),
        *(Spot(at, _BLUE, hollow=True) for at in ring),
        *_line(_RED, (-1050, -100), (-100, -180), 2),
        Count((-900, 250), _RED, "2 : 1"),
        Worth((50, 170), _BLUE, _("dead"), live=False),
    ]


def _pictures() -> list[tuple[str, str, list[Figure]]]:
    """The title, the text and the figures of each picture."""
    pentagon = ((900, -750), (1700, -170), (1400, 720), (400, 720), (100, -170))
    triangle = ((-1700, 450), (-700, 450), (-1200, -420))
    path = ((-1750, 350), (-900, -250), (50, 150), (950, -350), (1750, 300))
    return [
        (
            _("Roll and draw"),
            _(
                "Roll the die, and draw up to that many lines, anywhere. Each is about a thumb "
                "long. Drag for one line, or keep going to trace several. Lines that you do not "
                "use are lost."
            ),
            outline(path, _RED, closed=False),
        ),
        (
            _("Close rings to score"),
            _(
                "A closed ring of your lines scores a point for each of its dots. In Land Grab it"
                " scores its area. You may build a ring over several turns. The highest score "
                "wins."
            ),
            live_ring(triangle, _RED) + live_ring(pentagon, _BLUE),
        ),
        (
            _("Cut a rival's line"),
            _(
                "To cross a rival's line you must outnumber it at once: crossing one line takes "
                "two of yours. They can win it back, 3 to 2, by tapping their line. Tap your own "
                "line at any time to strengthen it."
            ),
            _crossing(-1000, 2, 1) + _crossing(1000, 2, 3),
        ),
        (
            _("A cut ring is dead"),
            _(
                "A ring that closes while one of its lines is beaten is dead, and scores nothing."
                " Win the line back before you close the ring."
            ),
            _dead_ring(),
        ),
        (
            _("Closed is closed"),
            _(
                "Nobody may cross a closed ring, add to it or draw inside it. You may never cross"
                " your own lines. The game ends after the last round or, with no limit, after a "
                "round in which nobody draws."
            ),
            live_ring(pentagon, _BLUE)
            + outline(((-1700, -400), (-800, -50), (-1100, 700)), _RED, closed=False),
        ),
    ]


class RulesPage(Page[ToRules]):
    """Shows one picture at a time, with Previous and Next."""

    def __init__(self, context: Context, route: ToRules) -> None:
        super().__init__(context, route)
        self._pictures = _pictures()
        self._at = 0

    def panels(self) -> list[Panel]:
        return self.card(self._pictures[self._at][0], 750, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        at, count = self._at, len(self._pictures)
        text, figures = self._pictures[at][1:]
        picture, box = box.top(390, 24)
        row, words = box.bottom(92)
        yield Slab(picture, theme.WHITE, theme.RULE, 10, 2, 0, 4)
        yield Art(picture.inset(10), flatten(figures), (4200, 1800))
        yield Text(words, text, 30, face=Face.PLAIN, align=LEFT, top=True)
        back, place, onward = row.grid(3, 1)
        yield Button(back, Action("turn", -1), _("Previous"), enabled=at > 0)
        yield Text(place, _("{page} of {pages}").format(page=at + 1, pages=count), 26, theme.MUTED)
        label = _("Next") if at + 1 < count else _("Done")
        yield Button(onward, Action("turn", 1), label, look=Look.MAIN, size=32, default=True)

    def act(self, action: Action) -> Route | None:
        if action.name != "turn" or self._at + action.value == len(self._pictures):
            return Back()
        self._at += action.value
        return None
