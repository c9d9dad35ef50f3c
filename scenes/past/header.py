"""The top of the page of past games: the way back, the title and the tools."""

from collections.abc import Iterator

from game.storage.past import PastGame
from scenes.base.context import Context
from scenes.input.events import Command
from scenes.language import _, with_count
from scenes.past.cards import BAR
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Text, Widget

DELETING, SHARING = "deleting", "sharing"
"""The actions of the buttons after which a tap on a card deletes or shares its game."""


def header(
    context: Context, box: Box, games: list[PastGame] | None, choosing: str, *, opening: bool
) -> Iterator[Widget]:
    """`games` is None until they are listed. `choosing` is `DELETING`, `SHARING` or empty."""
    allowed, count = context.allowed, len(games or ())
    near, far = (Box.right, Box.left) if context.settings.left_handed else (Box.left, Box.right)
    menu, box = near(box, 220, 28)
    yield Button(menu, Action("menu"), _("Menu"), icon="back", shortcut=Command.BACK)
    # Where a third label would leave no room for the title, an icon must do.
    cramped = allowed.share and context.screen.portrait
    for name, label, sign, offered in (
        (DELETING, _("Delete"), "trash", count and allowed.delete_games),
        (SHARING, _("Share"), "share", count and allowed.share),
        ("open file", _("Open"), "open", allowed.share),
    ):
        if (chosen := name == choosing) or offered:
            cell, box = far(box, 96 if cramped else 240, 20)
            words, icon = (_("Done"), "accept") if chosen else (label, sign)
            yield Button(cell, Action(name), "" if cramped else words, icon=icon, selected=chosen)
    title, detail = box.top(BAR - 32, 0)
    yield Text(box if games == [] else title, _("Past games"), 44, face=Face.SKETCH, align=LEFT)
    words = with_count("{count} game", "{count} games", count)
    colour = theme.MUTED
    if opening:
        words = _("Opening…")
    elif choosing == DELETING:
        words, colour = _("Choose a game to delete"), theme.DANGER
    elif choosing:
        words = _("Choose a game to share")
    if count:
        yield Text(detail, words, 24, colour, Face.PLAIN, LEFT)
