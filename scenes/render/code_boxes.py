"""What stands in for a character that no font has: its code point in a box, in two rows."""

import math

import pygame

DIGIT_SIZE = 0.52
"""The size of the digits, as a multiple of the type's size."""
ASCENT = 0.91
"""How far a box reaches above the baseline, as a multiple of the type's size."""


def digits_of(char: str, before: str = "") -> str:
    """The character's code point in hexadecimal, in an even number of digits.

    `before` is the boxed character that it follows, if any. Digits that they share are left out,
    down to the last two, so that a word of boxes is about as wide as one of letters.
    """
    code = ord(char)
    if before and ord(before) >> 8 == code >> 8:
        return f"{code & 0xFF:02X}"
    return f"{code:04X}" if code <= 0xFFFF else f"{code:06X}"


def box_width(digits: str, size: int) -> int:
    """The pixels that a box and the gap after it take, in type of `size` pixels."""
    return _step(size) * len(digits) // 2 + 2 * math.ceil(size * 0.1)


def draw_box(
    line: pygame.Surface,
    corner: tuple[int, int],
    digits: str,
    size: int,
    font: pygame.font.Font,
    colour: str,
) -> None:
    """Draw a box by its top left corner. `font` is for the digits, at `DIGIT_SIZE`."""
    stroke, columns = max(1, size // 24), len(digits) // 2
    frame = pygame.Rect(corner, (box_width(digits, size) - stroke, round(size * 1.1)))
    pygame.draw.rect(line, colour, frame, stroke, border_radius=size // 8)
    for at, digit in enumerate(digits):
        row, column = divmod(at, columns)
        drawn = font.render(digit, True, colour)
        ink = drawn.get_bounding_rect()
        x = (frame.w - ink.w) / 2 + (column + 0.5 - columns / 2) * _step(size)
        y = (frame.h - ink.h) / 2 + (row - 0.5) * size * 0.47
        line.blit(drawn, (frame.x + round(x), frame.y + round(y)), ink)


def _step(size: int) -> int:
    return math.ceil(size * 0.36)
