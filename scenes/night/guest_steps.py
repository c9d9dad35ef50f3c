"""What guests and the host can both do: sign up, pick an ink, and have someone called later."""

from collections.abc import Iterator
from dataclasses import replace

from game.kiosk.night import folded
from game.players import Ink
from game.tournament.field import MOST_GUESTS
from scenes.base.context import Context
from scenes.base.night_routes import ToSignUp
from scenes.base.routes import Ask, Back, Instead, Route
from scenes.language import _
from scenes.night.words import list_is_full
from scenes.render import theme
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Portrait, Text
from scenes.words import ink_name, shortened

INKS_HEIGHT = 350


def sign_up(context: Context, name: str) -> Route | None:
    """The next step for a name that a guest has typed. Someone who had left is back at once."""
    evening = context.evening.refresh()
    if not folded(name):
        return None
    if (known := evening.spelling_of(name)) is None:
        full = len(evening.guests) >= MOST_GUESTS
        return list_is_full(MOST_GUESTS + 1) if full else ToSignUp(name)
    if (back := evening.bringing_in(known)) is not evening:
        context.evening.keep(back)
        return None
    text = _("{name} is on the list already. If that is someone else, add a letter to your name.")
    return Ask(_("Already signed up"), text.format(name=shortened(known)), _("OK"))


def ink_buttons(box: Box, chosen: Ink) -> Iterator[Button]:
    """A pen in each ink, which fires `Action("ink", ink)`."""
    for ink, cell in zip(Ink, box.grid(4, 2, 10), strict=True):
        label, pen = cell.inset(6, 8).bottom(40, -4)
        face = Portrait(pen, None, ink), Text(label, ink_name(ink), 25, theme.DARK)
        fill, here = theme.NOTE if ink is chosen else "", ink is chosen
        yield Button(cell, Action("ink", ink), face=face, fill=fill, default=here)


def postpone(context: Context, name: str) -> Route:
    """Have a guest called later, and close the page. If nobody else can play, say so instead."""
    evening = context.evening.now
    if evening.cup and name not in ((later := evening.cup.postponed(name)).table or ()):
        context.evening.keep(replace(evening, cup=later))
        return Back()
    text = _("No other game can be played first. Wait for {name}, or ask the host to drop them.")
    return Instead(Ask(_("Nobody else can play"), text.format(name=shortened(name)), _("OK")))
