"""The inks that every game shares."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


class Tones(NamedTuple):
    """One material in shadow, plain and lit."""

    dark: Colour
    mid: Colour
    light: Colour


def tones(dark: int, mid: int, light: int) -> Tones:
    return Tones(rgb(dark), rgb(mid), rgb(light))


INK = rgb(0x2C1C18)
PAPER = tones(0xD4BC8C, 0xF0E0B8, 0xFCF8E4)
CREAM = PAPER.light
WOOD = tones(0x50301C, 0x7C4C2C, 0xAC7444)
STONE = tones(0x686C70, 0x9CA0A0, 0xD0D0C8)

RED = tones(0x941C20, 0xDC302C, 0xF47C64)
BLUE = tones(0x1C4890, 0x3480DC, 0x84BCF4)
GOLD = tones(0xC88414, 0xFCC428, 0xFCE88C)
GREEN = tones(0x2C7C28, 0x60BC3C, 0xB0E474)
ORANGE = tones(0xB44C10, 0xF48420, 0xFCB870)
PINK = tones(0xC04C80, 0xF498BC, 0xFCD0DC)
AQUA = tones(0x18849C, 0x4CC8E0, 0xB0ECF0)
BLACK = tones(0x18141C, 0x383440, 0x787484)
MOON = tones(0xA89450, 0xF4DC84, 0xFCF4C4)

HOUSE_COLOURS = (INK, *PAPER, *WOOD, *STONE, *GOLD, *RED)
"""What plaques, ribbons and frames are printed in. Every palette has them."""
