"""Tonight's leaderboard."""

from collections.abc import Iterator

from game.kiosk.night import Standing, folded
from game.match import Match
from game.options import ScoringRule
from game.players import inks_of
from scenes.base.context import Context
from scenes.base.list_page import PAGER, ListPage
from scenes.base.routes import Route, ToKeyboard, ToLeaderboard
from scenes.language import _, with_count
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import crown
from scenes.ui.icons import icon
from scenes.ui.layout import TOUCH, Box
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Panel, Picture, Slab, Text, Widget
from scenes.words import short_names, shortened

_ROWS, _ROW, _GAP, _HEADING = 8, 70, 7, 62
_FOOTER = TOUCH + 4
_CLAIMS = 2 * (_ROW + _GAP)


class Leaderboard(ListPage[ToLeaderboard]):
    """The ranking, a page at a time. After a game, people without a name can add theirs."""

    for_host = False

    def __init__(self, context: Context, route: ToLeaderboard) -> None:
        super().__init__(context, route)
        self._claiming = 0
        self._read()

    def _read(self) -> None:
        venue = self.context.venue
        self._ranking, self._unclaimed = venue.night.ranking, venue.unclaimed_in(self.route.after)
        self._scorings = venue.night.scorings or [ScoringRule.DOTS]
        self.per_page = _ROWS - 2 if self._unclaimed else _ROWS

    def panels(self) -> list[Panel]:
        rows = min(len(self._ranking), self.per_page)
        height = _HEADING + rows * (_ROW + _GAP) + _FOOTER + 10 if rows else 260
        return self.card(_("Tonight"), height + _CLAIMS * bool(self._unclaimed), self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        if self.route.after and self._unclaimed:
            claims, box = box.top(_CLAIMS - 16, 16)
            yield from _claims(claims, self.route.after, self._unclaimed)
        yield from self._board(box) if self._ranking else _empty(box)

    def _board(self, box: Box) -> Iterator[Widget]:
        heading, box = box.top(_HEADING, 0)
        names = {
            ScoringRule.DOTS: _("Dot points"),
            ScoringRule.CAPTURES: _("Capture points"),
            ScoringRule.LAND: _("Land points"),
        }
        points = [names[way] for way in self._scorings] if self._scorings[1:] else [_("Points")]
        labels = _("Wins"), *points, _("Biggest ring")
        for cell, label in zip(_columns(heading, len(points))[2:], labels, strict=True):
            yield Text(cell, label, 23, theme.MUTED)
        footer, box = box.bottom(_FOOTER)
        for place, standing in self.shown(self._ranking):
            row, box = box.top(_ROW, _GAP)
            yield from _row(row, place, standing, self._scorings)
        if len(self._ranking) > self.per_page:
            pager, footer = footer.right(PAGER)
            yield from self.pager(pager, self._ranking)
        games = self.context.venue.night.games
        words = with_count("{count} game played", "{count} games played", games)
        yield Text(footer, words, 26, theme.MUTED, Face.PLAIN, LEFT)

    def act(self, action: Action) -> Route | None:
        match action:
            case Action("claim", seat):
                self._claiming = seat
                return ToKeyboard(_("Name"), "", "named")
            case Action("named", name):
                self.context.venue.claim(self._claiming, name)
                self._read()
                names = [folded(standing.name) for _place, standing in self._ranking]
                row = names.index(folded(name)) if folded(name) in names else 0
                self.page = row // self.per_page
        return super().act(action)


def _claims(box: Box, match: Match, seats: list[int]) -> Iterator[Widget]:
    label, row = box.top(44, 6)
    yield Text(label, _("Which were you? Add your name."), 28, theme.MAIN, align=LEFT)
    names, inks = short_names(match.players), inks_of(match.players)
    for cell, seat in zip(row.grid(max(4, len(seats)), 1, 8), seats, strict=False):
        name = names[seat] if len(seats) <= 4 else ""
        yield Button(cell, Action("claim", seat), name, ink=inks[seat], look=Look.OUTLINED)


def _empty(box: Box) -> Iterator[Widget]:
    picture, words = box.top(130)
    yield Art(picture, icon("trophy", theme.MAIN), (2.3, 2.3))
    text = _("No names yet. Yours can be the first.")
    yield Text(words, text, 32, face=Face.PLAIN)


def _columns(row: Box, scorings: int) -> list[Box]:
    place, rest = row.inset(12, 2).left(64)
    figures, name = rest.right(380 + 60 * scorings)
    return [place, name, *figures.grid(2 + scorings, 1, 4)]


def _row(box: Box, place: int, standing: Standing, ways: list[ScoringRule]) -> Iterator[Widget]:
    number, name, wins, *points, ring = _columns(box, len(ways))
    leads = place == 1
    yield Slab(
        box, theme.NOTE if leads else theme.WHITE, None if leads else theme.RULE, 16, 2, 4, 3
    )
    if leads:
        yield Picture(number.centred(68, 48), crown)
    else:
        yield Text(number, str(place), 30, theme.MUTED)
    yield Text(name.inset(0, 10), shortened(standing.name), 32, face=Face.SKETCH, align=LEFT)
    yield Text(wins, str(standing.wins), 38, theme.MAIN, Face.SCORE)
    for cell, way in zip(points, ways, strict=True):
        yield Text(cell, str(standing.points_by(way)), 32)
    dots = with_count("{count} dot", "{count} dots", standing.ring)
    yield Text(ring, dots if standing.ring else "–", 26, face=Face.PLAIN)
