"""How a button looks: the plates, texts and art that it is made of."""

from collections.abc import Iterator

from game.picture.inks import PENS, blend
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon, ink_mark
from scenes.ui.layout import Box
from scenes.ui.widgets import CENTRE, LEFT, Art, Button, Look, Plate, Text

Part = Plate | Text | Art


def parts(button: Button, pressed: bool = False, hint: str = "") -> Iterator[Part]:
    """What to paint for a button, back to front. `hint` is a key's name, shown on a badge."""
    fill, colour, outline = _colours(button)
    if pressed:
        fill = blend(theme.TEXT if colour != theme.DARK else theme.DARK, fill, 0.16)
    yield Plate(button.box, fill, outline, line=4 if button.selected else 2)
    yield from button.face or _face(button, colour)
    if hint and button.enabled:
        badge = Box(0, 0, 20 + 13 * len(hint), 30)
        badge = badge._replace(x=button.box.x + button.box.w - badge.w + 4, y=button.box.y - 8)
        yield Plate(badge, theme.TEXT, theme.DARK, radius=10, line=2)
        yield Text(badge.inset(3), hint, 19, theme.DARK)


def _colours(button: Button) -> tuple[str, str, str | None]:
    """The colours of a button's fill, text and outline."""
    if not button.enabled:
        return theme.CARD, theme.DISABLED, None
    if button.fill:
        return button.fill, theme.ON_INK, None
    match button.look:
        case Look.MAIN:
            return theme.MAIN, theme.DARK, None
        case Look.INKED if button.ink:
            return PENS[button.ink].on_card, theme.DARK, None
        case Look.OUTLINED:
            return theme.CARD, theme.TEXT, theme.MUTED
        case Look.DANGER:
            return theme.CARD, theme.DANGER, None
    return (
        (theme.RAISED, theme.TEXT, theme.TEXT)
        if button.selected
        else (theme.CARD, theme.TEXT, None)
    )


def _face(button: Button, colour: str) -> Iterator[Part]:
    box = button.box.inset(min(20, button.box.w / 12), 8)
    dark = colour == theme.DARK
    align = LEFT if button.switch is not None or (button.detail and not dark) else CENTRE
    if button.switch is not None:
        track, box = box.right(72)
        track = track.centred(72, 40)
        knob = (track.right if button.switch else track.left)(40)[0].inset(5)
        yield Plate(track, theme.MAIN if button.switch else theme.DISABLED, radius=20)
        yield Plate(knob, theme.DARK if button.switch else theme.TEXT, radius=15)
    if button.ink or button.icon:
        drawing = (
            ink_mark(button.ink, colour if dark else None)
            if button.ink
            else icon(button.icon, colour)
        )
        if not button.label:
            place = box
        elif button.ink or box.w > 2.4 * box.h:
            (place, box), align = box.left(46, 10), LEFT if button.ink else CENTRE
        else:
            place, box = box.inset(0, 4).top(box.h * 0.54, 0)
        yield Art(place.centred(48, 48), drawing)
    face = Face.HEAVY if button.size >= 44 else Face.BOLD
    if button.detail:
        heading = button.size * 1.45
        detail = min(box.h - heading, 90 if box.h > 115 and not dark else 36)
        label, rest = box.centred(box.w, heading + detail).top(heading, 0)
        yield Text(label, button.label, button.size, colour, face, align)
        quiet = colour if dark or not button.enabled else theme.MUTED
        yield Text(rest, button.detail, 23, quiet, Face.PLAIN, align, top=True)
    elif button.label:
        yield Text(box, button.label, button.size, colour, face, align)
