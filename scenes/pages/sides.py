"""Table mode: each person in turn picks the edge of the screen at which they sit."""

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
    """A button at each edge of the screen. Table mode turns on once the last person has picked."""

    def __init__(self, context: Context, route: ToSides) -> None:
        super().__init__(context, route)
        self._people = [seat for seat, player in enumerate(route.players) if not player.computer]
        self._picked: dict[int, Side] = {}

    @property
    def _asked(self) -> int:
        """The seat of the person who is to pick now."""
        return self._people[len(self._picked)]

    def panels(self) -> list[Panel]:
        card = page(self.context.screen, _("Table mode"), 380, self._widgets, width=640)
        return [card, *map(self._edge, Side)] if self._people else [card]

    def _widgets(self, box: Box) -> Iterator[Widget]:
        about, box = box.top(120)
        off, ask = box.bottom(88)
        text = _("For a screen that lies flat. On each turn, the buttons come to that player.")
        yield Text(about, text, 27, face=Face.PLAIN, align=LEFT, top=True)
        if self._people:
            name = short_names(self.route.players)[self._asked]
            yield Text(ask, _("{name}, pick the side where you sit").format(name=name), 40)
        else:
            yield Text(ask, _("Only computers are playing, and they need no side."), 32)
        yield Button(
            off, Action("off"), _("Turn table mode off"), enabled=self.context.settings.table_mode
        )

    def _edge(self, side: Side) -> Panel:
        safe, turn = self.context.screen.safe.inset(EDGE), turn_of(side)
        strip = (safe.bottom, safe.left, safe.top, safe.right)[turn](_DEEP)[0]
        own = Box(0, 0, _LONG, _DEEP)
        inks = inks_of(self.route.players)
        seated = [inks[seat] for seat, picked in self._picked.items() if picked is side]
        name = short_names(self.route.players)[self._asked]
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
            case Action("side", side) if len(self._picked) + 1 < len(self._people):
                self._picked[self._asked] = side
            case Action("side", side):
                self.context.change(table_mode=True)
                sides = self._picked | {self._asked: side}
                seated = (
                    replace(player, side=sides.get(seat, player.side))
                    for seat, player in enumerate(players)
                )
                return Back(Action("players", tuple(seated)))
        return super().act(action)
