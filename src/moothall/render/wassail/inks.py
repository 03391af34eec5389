"""The orchard's colours."""

from itertools import pairwise

from moothall.render.kit.colours import CREAM, tones
from moothall.render.kit.palette import Palette
from moothall.render.marks import seat_colours

SKY = tones(0x9CCCD0, 0xC4E0D4, 0xF4ECC4)
DOWNS = tones(0x6C9C8C, 0x90B8A4, 0xB0CCB0)
GRASS = tones(0x7CA048, 0xA4C060, 0xC4D47C)
STRAW = tones(0xA87430, 0xDCAC58, 0xF0D48C)

MOSS = tones(0x204828, 0x3C7434, 0x68A040)
PINE = tones(0x143C34, 0x28684C, 0x4C9464)
OLIVE = tones(0x344420, 0x58742C, 0x88A03C)
AUTUMN = tones(0xA85420, 0xDC8C34, 0xF4BC58)
"""A tree that somebody took."""
FROST = tones(0x748890, 0xA8BCC0, 0xDCE8E4)
"""A tree that nobody took."""

_MATERIALS = (SKY, DOWNS, GRASS, STRAW, MOSS, PINE, OLIVE, AUTUMN, FROST)
PALETTE = Palette(
    [*seat_colours(4), *(colour for material in _MATERIALS for colour in material)],
    [*(pair for material in _MATERIALS for pair in pairwise(material)), (SKY.dark, CREAM), (GRASS.mid, STRAW.light)],
)
