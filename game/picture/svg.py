"""Primitives as SVG elements, in the small subset that SDL's loader reads, which has no text."""

from game.picture.primitives import Disc, Drawing, Path, Style
from game.vectors import Vector


def elements(drawing: Drawing) -> str:
    """The markup for a drawing's paths and discs. The caller sets its labels, in its own font."""
    markup = []
    for primitive in drawing:
        match primitive:
            case Path(parts, style, closed):
                moves = "".join(
                    "M" + "L".join(f"{x:.7g} {y:.7g}" for x, y in part) + "Z" * closed
                    for part in parts
                )
                markup.append(f'<path d="{moves}"{_attributes(style)}/>')
            case Disc((x, y), radius, style):
                circle = f'cx="{x:.3f}" cy="{y:.3f}" r="{radius:.3f}"'
                markup.append(f"<circle {circle}{_attributes(style)}/>")
    return "".join(markup)


def placed(body: str, corner: Vector, scale: float) -> str:
    """Markup wrapped in a group that scales it, and moves its origin to `corner`."""
    x, y = corner
    return f'<g transform="translate({x:.3f} {y:.3f}) scale({scale:.9f})">{body}</g>'


def document(size: tuple[int, int], transform: str, body: str) -> str:
    """A whole SVG of `size` pixels, which shows `body` under an SVG `transform`."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="{transform}" stroke-linecap="round" stroke-linejoin="round">'
        f"{body}</g></svg>"
    )


def _attributes(style: Style) -> str:
    text = f' fill="{style.fill or "none"}"'
    if style.stroke:
        text += f' stroke="{style.stroke}" stroke-width="{style.width:.4g}"'
    if style.dash:
        text += f' stroke-dasharray="{style.dash[0]:.3f} {style.dash[1]:.3f}"'
    if style.opacity < 1:
        text += f' opacity="{style.opacity:.3g}"'
    return text
