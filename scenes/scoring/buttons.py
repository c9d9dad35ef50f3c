"""The buttons beside the podium: the ways on, and the photo that leads to the sheet."""

import pygame

from game.kinds import Exit
from game.picture.inks import PENS
from game.players import Ink, Level
from scenes.base.context import Context
from scenes.base.table import Table
from scenes.input.events import Command
from scenes.language import _, with_count
from scenes.scoring import pictures
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Picture, upright
from scenes.words import character_name, title_of


def exit_button(box: Box, way: Exit, rival: Level | None = None) -> Button:
    """The button whose action is named after a way on. `rival` is the one that it leads to."""
    action = Action(way.value)
    match way:
        case Exit.REMATCH:
            return Button(box, action, _("Rematch"))
        case Exit.SHOWDOWN:
            return Button(box, action, _("Try Showdown"), fill=PENS[Ink.RED].on_paper, size=30)
        case Exit.REVIEW:
            return Button(box, action, _("Review"), icon="graph", size=24)
        case Exit.PICTURE:
            return Button(box, action, _("Save picture"), icon="picture", size=24)
        case Exit.NIGHT:
            return Button(box, action, _("Next"))
        case Exit.STRONGER:
            label = _("Take on {name}").format(name=character_name(rival or Level.MASTER))
            return Button(box, action, label, fill=PENS[Ink.BLUE].on_paper, size=32)
        case Exit.LADDER:
            return Button(box, action, _("Ladder"), icon="flag", size=24)
        case Exit.RETRY:
            return Button(box, action, _("Try again"), icon="undo", size=24)
        case Exit.MENU | Exit.DEMONSTRATION:
            return Button(
                box, action, _("Menu"), icon="back", look=Look.DARK, size=24, shortcut=Command.BACK
            )


def photo_button(
    context: Context, table: Table, room: Box, snapshot: pygame.Surface | None, tape: Ink | None
) -> Button:
    """The photo of the finished sheet, as large as fits. It is blank without a `snapshot`."""
    sheet = upright(Box(0, 0, *table.match.options.sheet), context.facing)
    across, down = 2 * pictures.PHOTO_BORDER, pictures.PHOTO_BORDER + pictures.PHOTO_FOOT
    scale = min((room.w - across) / sheet.w, (room.h - down) / sheet.h)
    box = room.centred(max(40, sheet.w * scale) + across, max(8, sheet.h * scale) + down)
    face: tuple[Picture, ...] = ()
    if snapshot:
        count = sum(shape.live for shape in table.match.sheet.shapes)
        rings = with_count("{count} ring", "{count} rings", count)
        words = title_of(table.match), rings
        given = context.brush.type, snapshot, words, tape, context.screen.unit
        face = (Picture(box, pictures.photo, given),)
    return Button(
        box, Action("sheet"), face=face, look=Look.OUTLINED, radius=4, shortcut=Command.FIT
    )


def take_snapshot(context: Context, table: Table) -> pygame.Surface:
    """The whole sheet, the way round that the podium's reader sees it."""
    view, facing = table.view, context.facing
    view.facing = facing if table.strips else None
    screen = pygame.Surface(context.screen.size, depth=32)
    view.sharpen()
    view.draw_sheet(screen)
    return pygame.transform.rotate(screen.subsurface(view.visible), 90 * facing)
