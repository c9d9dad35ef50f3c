"""The installed fonts that tests rely on, and ways to compare what is drawn."""

from pathlib import Path

import pygame

from scenes.render.fonts import Face, Fonts

DEBIAN = Path("/usr/share/fonts/truetype")
NEEDED = [
    *(
        f"noto/NotoSans{script}-{weight}.ttf"
        for script in ("Arabic", "Hebrew", "Devanagari", "Tamil", "Thai")
        for weight in ("Regular", "Bold")
    ),
    "noto/NotoColorEmoji.ttf",
    "wqy/wqy-microhei.ttc",
]


def drawn(text, face=Face.BOLD, size=40, fonts=None):
    fonts = fonts or Fonts()
    return fonts.render(fonts.showable(text), face, size, "#000000")


def ink(surface):
    """The size and the opacities of the part that is not blank."""
    part = surface.subsurface(surface.get_bounding_rect())
    return part.size, pygame.image.tobytes(part, "RGBA")[3::4]


def directly(file, text, script=None, direction=pygame.DIRECTION_LTR):
    pygame.font.init()
    font = pygame.font.Font(file, 40)
    if script:
        font.set_script(script)
    font.set_direction(direction)
    return font.render(text, True, "#000000")
