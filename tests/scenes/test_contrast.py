"""Every word has a contrast of at least 4.5 to 1 with the pixels that are painted under it."""

from itertools import product
from unittest.mock import patch

import pygame
import pytest

from scenes.render import theme
from scenes.ui.buttons import parts
from scenes.ui.painter import Painter
from scenes.ui.widgets import Button, Heading, Text
from tests.gallery import tours

LEAST = 4.5


def luminance(colour):
    channels = (each / 255 for each in pygame.Color(colour)[:3])
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def without_words(stage):
    """The screen as it would be if no text were painted, and nothing passed over the panels."""
    place, surface = Painter._place, pygame.Surface(stage.surface.size, depth=32)
    nothing = pygame.Surface((0, 0)), (0, 0)

    def silent(painter, panel, part):
        return nothing if isinstance(part, Text) else place(painter, panel, part)

    painter = stage.context.painter
    painter.new_frame()
    with patch.object(Painter, "_place", silent), patch.object(stage.scene, "draw_over"):
        stage.app.manager.draw(surface)
    painter.new_frame()
    return surface


def faint_words(stage):
    ground, panels = without_words(stage), stage.scene.panels()
    for number, panel in enumerate(panels):
        shown = (parts(each) if isinstance(each, Button) else [each] for each in panel.widgets)
        for text in (part for each in shown for part in each if isinstance(part, Text)):
            box = panel.place(text.box)
            above = (
                other.place(each.box) for other in panels[number + 1 :] for each in other.widgets
            )
            if panel.scale != 1 or not text.text.strip() or any(map(box.overlaps, above)):
                continue
            picture, corner = stage.context.painter._place(panel, text)
            area = picture.get_bounding_rect().move(corner).clip(ground.get_rect())
            spots = product(range(area.left, area.right, 1 + area.w // 8), (area.top, area.centery))
            under = [ground.get_at(spot) for spot in spots]
            numbered = isinstance(text, Heading) and any(map(str.isdigit, text.text))
            for colour in (text.colour, theme.MAIN, theme.MUTED) if numbered else (text.colour,):
                ratios = sorted(contrast(colour, each) for each in under)
                # A few spots may be on a line or a sticker that passes by.
                if ratios and (ratio := ratios[len(ratios) // 4]) < LEAST:
                    yield f"{text.text!r} in {colour}: {ratio:.2f}"


@pytest.mark.parametrize("part", tours())
@pytest.mark.parametrize(("size", "players"), [((960, 600), 8), ((600, 800), 2)], ids=str)
def test_every_word_stands_out_from_its_ground(touring, size, players, part):
    stage, tour = touring(size), tours()[part]
    found = [f"{name}: {fault}" for name in tour(stage, players) for fault in faint_words(stage)]
    assert not found, "\n".join(found)


def test_a_faint_word_is_noticed(stage, monkeypatch):
    monkeypatch.setattr(theme, "MUTED", "#B08A60")
    assert any("A game by David McDonough" in fault for fault in faint_words(stage))
