"""Table mode: each player in turn picks the edge of the screen at which they sit."""

from collections.abc import Iterator
from dataclasses import replace

from game.players import Side, inks_of
from scenes.base.context import Context
from scenes.base.routes import Back, Route, ToSides
from scenes.base.scene import Page
from scenes.language import _
from scenes.render.fonts import Face
from scenes.ui.icons import ink_mark
from scenes.ui.layout import EDGE, Box
from scenes.ui.pages import page
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Panel, Text, Widget, turn_of, upright
from scenes.words import short_names

_LONG, _DEEP = 520, 110


class Sides(Page[ToSides]):
    """A button at each edge of the screen. Table mode turns on once the last player has picked."""

    def __init__(self, context: Context, route: ToSides) -> None:
        super().__init__(context, route)
        self._picked: list[Side] = []

    def panels(self) -> list[Panel]:
        card = page(self.context.screen, _("Table mode"), 380, self._widgets, width=640)
        return [card, *map(self._edge, Side)]

    def _widgets(self, box: Box) -> Iterator[Widget]:
        name = short_names(self.route.players)[len(self._picked)]
        about, box = box.top(120)
        off, ask = box.bottom(88)
        text = _(
            "For a screen that lies flat. On each turn, the words and buttons face that player."
        )
        yield Text(about, text, 27, face=Face.PLAIN, align=LEFT, top=True)
        yield Text(ask, _("{name}, pick the side where you sit").format(name=name), 40)
        yield Button(
            off, Action("off"), _("Turn table mode off"), enabled=self.context.settings.table_mode
        )

    def _edge(self, side: Side) -> Panel:
        safe, turn = self.context.screen.safe.inset(EDGE), turn_of(side)
        strip = (safe.bottom, safe.left, safe.top, safe.right)[turn](_DEEP)[0]
        own = Box(0, 0, _LONG, _DEEP)
        inks = inks_of(self.route.players)
        seated = [inks[seat] for seat, picked in enumerate(self._picked) if picked is side]
        name = short_names(self.route.players)[len(self._picked)]
        label = _("{name} sits here").format(name=name)
        words = own.inset(20, 8).left(_LONG - 40 - 34 * len(seated), 0)[0]
        face: list[Text | Art] = [Text(words, label, 32)]
        face += (
            Art(Box(words.x + words.w + 34 * at, 38, 34, 34), ink_mark(ink))
            for at, ink in enumerate(seated)
        )
        button = Button(
            own, Action("side", side), look=Look.OUTLINED, face=tuple(face), default=not turn
        )
        return Panel(strip.centred(*upright(own, turn)[2:]), (button,), turn)

    def act(self, action: Action) -> Route | None:
        players = self.route.players
        match action:
            case Action("off"):
                self.context.change(table_mode=False)
                return Back()
            case Action("side", side) if len(self._picked) + 1 < len(players):
                self._picked.append(side)
            case Action("side", side):
                self.context.change(table_mode=True)
                sides = zip(players, [*self._picked, side], strict=True)
                return Back(Action("players", tuple(replace(each, side=at) for each, at in sides)))
        return super().act(action)
