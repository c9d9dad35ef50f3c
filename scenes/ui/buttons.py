"""How a button looks: the plates, texts and art that it is made of."""

from collections.abc import Iterator

from game.picture.inks import PENS, blend
from game.players import Ink
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon, ink_mark
from scenes.ui.layout import DEPTH, Box
from scenes.ui.paper import on_paper
from scenes.ui.widgets import CENTRE, LEFT, Art, Button, Look, Part, Plate, Slab, Text

__all__ = ["Part", "contrast_to", "parts"]

_SINK = 5
"""How far a pressed button's top goes down, in layout units."""


def parts(button: Button, pressed: bool = False, hint: str = "") -> Iterator[Part]:
    """What to paint for a button, back to front. `hint` is a key's name, shown on a badge."""
    plate, colour = _plate(button)
    sink = _SINK if pressed and button.enabled else 0
    if sink:
        lower = button.box.bottom(button.box.h - sink)[0]
        fill = blend(theme.OUTLINE, plate.fill[:7], 0.08) + plate.fill[7:]
        depth = max(0, plate.depth - sink)
        plate = plate._replace(box=lower, fill=fill, depth=depth, shadow=plate.shadow / 3)
    light = _is_light(plate.fill) if button.enabled else button.on_paper
    if button.look is Look.BARE:
        light, sink = False, min(sink, 2)
    else:
        yield plate
    for part in button.face or _face(button, colour, light):
        lying = on_paper(part) if light and button.face else part
        yield lying._replace(box=part.box._replace(y=part.box.y + sink)) if sink else lying
    if hint and button.enabled:
        badge = Box(0, 0, 20 + 13 * len(hint), 30)
        badge = badge._replace(x=button.box.x + button.box.w - badge.w + 4, y=button.box.y - 8)
        yield Plate(badge, theme.DARK, theme.ON_INK, radius=10, line=2)
        yield Text(badge.inset(3), hint, 19, theme.ON_INK)


def contrast_to(fill: str) -> str:
    """Dark or light, whichever reads better on this colour."""
    return theme.DARK if _is_light(fill) else theme.ON_INK


def _is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:7])
    return 0.3 * red + 0.6 * green + 0.1 * blue > 140


def _plate(button: Button) -> tuple[Slab, str]:
    """A button's plate, and the colour of its label."""
    box, radius = button.box, button.radius
    if not button.enabled:
        if button.on_paper:
            return Slab(box, theme.TINT, theme.RULE, radius, 2, 0, 0), theme.PENCIL
        return Slab(box, theme.HOLLOW, theme.DISABLED + "80", radius, 2, 0, 0), theme.DISABLED
    if button.look is Look.EMPTY:
        return Slab(box, theme.HOLLOW, theme.MUTED, radius, 3, 0, 0, dashed=True), theme.MUTED
    fill, colour = theme.WHITE if button.on_paper else theme.PAPER, theme.DARK
    outline, line = theme.RULE if button.on_paper else None, 2
    if button.fill:
        fill, colour, outline = button.fill, contrast_to(button.fill), None
    elif button.look is Look.MAIN:
        fill, outline = theme.MAIN, None
    elif button.look is Look.INKED and button.ink:
        fill, colour, outline = PENS[button.ink].on_paper, theme.ON_INK, None
    elif button.look is Look.DANGER:
        colour = theme.REFUSED
    elif button.look is Look.DARK:
        fill, colour, outline = theme.CARD, theme.TEXT, None
    elif button.selected:
        fill, colour, outline, line = theme.TRAY, theme.ON_INK, theme.MAIN, 3
    elif button.look is Look.OUTLINED:
        fill, outline = theme.MANILA, None
    return Slab(box, fill, outline, radius, line, DEPTH, 4 if button.on_paper else 8), colour


def _face(button: Button, colour: str, light: bool) -> Iterator[Part]:
    box = button.box.inset(min(20, button.box.w / 12), 7)
    box = box._replace(y=box.y - DEPTH / 2 * button.enabled)
    main = button.look in (Look.MAIN, Look.INKED)
    align = LEFT if button.switch is not None or (button.detail and not main) else CENTRE
    if button.switch is not None:
        track, box = box.right(72)
        track = track.centred(72, 40)
        knob = (track.right if button.switch else track.left)(40)[0].inset(4)
        yield Plate(track, PENS[Ink.GREEN].on_paper if button.switch else theme.RULE, radius=20)
        yield Slab(knob, theme.WHITE, radius=16, depth=2, shadow=3)
    if button.ink or button.icon:
        if button.ink:
            own = PENS[button.ink].on_paper if light else PENS[button.ink].on_card
            drawing = ink_mark(button.ink, colour if main else own)
        else:
            drawing = icon(button.icon, colour)
        wide = box.w > 2.4 * box.h
        if not button.label:
            place = box
        elif wide and not button.ink and (button.size >= 32 or button.look is Look.EMPTY):
            width = min(box.w, 70 + button.size * 0.7 * len(button.label))
            place, box = box.centred(width, box.h).left(40, 4)
        elif wide or button.ink:
            (place, box), align = box.left(46, 12), LEFT
        else:
            place, box = box.inset(0, 4).top(box.h * 0.54, 0)
        yield Art(place.centred(min(48, place.w), min(48, place.h)), drawing)
    face = Face.SKETCH if main or button.size >= 32 else Face.BOLD
    if len(button.label) < 3 or button.label.isdigit():
        face = Face.HEAVY if button.size >= 44 else Face.BOLD
    if button.detail:
        heading = button.size * 1.45
        detail = min(box.h - heading, 90 if box.h > 115 and not main else 36)
        label, rest = box.centred(box.w, heading + detail).top(heading, 0)
        yield Text(label, button.label, button.size, colour, face, align)
        quiet = theme.PENCIL if light and not main else colour
        yield Text(rest, button.detail, 23, quiet, Face.PLAIN, align, top=True)
    elif button.label:
        yield Text(box, button.label, button.size, colour, face, align)
