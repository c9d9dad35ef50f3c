"""The pictures that the page needs before Python has started: its title, its table, its icons."""

import io

from PIL import Image

import assets
from scenes.render import theme

_SAFE = 0.78
"""The share of an icon's side that a home screen is sure to show when it cuts its own shape."""


def pictures() -> dict[str, bytes]:
    """PNG files, by name."""
    icon = Image.open(assets.path("icons", "hardscrabble.png"))
    filled, side = Image.new("RGB", icon.size, theme.TABLE), round(icon.width * _SAFE)
    small = icon.resize((side, side))
    filled.paste(small, ((icon.width - side) // 2,) * 2, small)
    made = {
        "title.png": Image.open(assets.path("menu", "title.png")).quantize(),
        "table.png": Image.open(assets.path("textures", "table.png")),
        "icon-192.png": icon.resize((192, 192)),
        "icon-512.png": icon,
        "icon-filled.png": filled,
    }
    return {name: _png(picture) for name, picture in made.items()}


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "png")
    return file.getvalue()
