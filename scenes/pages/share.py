"""Share: a game as a link or as a file. Only a browser offers it."""

from collections.abc import Iterator

from game.storage.codec import dumps
from game.storage.pictures import picture_name
from scenes.base.routes import Back, Route, ToShare
from scenes.base.scene import Page
from scenes.language import _
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget
from scenes.words import names_of


class SharePage(Page[ToShare]):
    """Hands the game, as it stands, to the store's outlet, and closes."""

    def panels(self) -> list[Panel]:
        return self.card(_("Share this game"), 270, self._widgets, width=900)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        row, words = box.bottom(124, 20)
        text = _("Whoever opens it gets a copy of the game, with the players’ names.")
        yield Text(words, text, 31, face=Face.PLAIN, align=LEFT, top=True)
        link, file = row.grid(2, 1)
        about = _("Opens in a browser")
        yield Button(link, Action("link"), _("Share a link"), about, look=Look.MAIN, default=True)
        about = _("Opens on a computer too")
        yield Button(file, Action("file"), _("Download"), about, look=Look.OUTLINED)

    def act(self, action: Action) -> Route | None:
        match, outlet = self.route.match, self.context.store.outlet
        if action.name == "link":
            outlet.share_link(dumps(match.record()))
        elif action.name == "file":
            name = picture_name(names_of(match.players), match.scores)
            outlet.hand_over("shared", name, ".json", dumps(match.record()).encode())
        return Back()
