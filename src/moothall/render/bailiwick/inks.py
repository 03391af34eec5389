"""The map's colours."""

from itertools import pairwise

from moothall.render.kit.colours import PAPER, tones
from moothall.render.kit.palette import Palette
from moothall.render.marks import seat_colours

PASTURE = tones(0xA8B870, 0xD0D898, 0xE4E4B4)
STUBBLE = tones(0xD4C484, 0xECE0A4, 0xF4ECC4)
HEATH = tones(0x9CBC90, 0xC4DCB0, 0xDCE8C8)
LEAVES = tones(0x285834, 0x4C843C, 0x84AC4C)
WATER = tones(0x408C90, 0x7CBCB4, 0xC0E4D4)
STRAW = tones(0xA87430, 0xDCAC58, 0xF0D48C)
TILE = tones(0x884028, 0xBC6438, 0xDC9460)
SLATE = tones(0x3C4450, 0x5C6878, 0x8894A0)
GRAPE = tones(0x48204C, 0x7C3C80, 0xB47CB0)
WASHES = (tones(0xECA494, 0xFCD0BC, 0xFCE4D4), tones(0x78A4D8, 0x9CC0E8, 0xD0E4F4))
"""The ground of a ward that each seat holds."""

_MATERIALS = (PASTURE, STUBBLE, HEATH, LEAVES, WATER, STRAW, TILE, SLATE, GRAPE, *WASHES)
PALETTE = Palette(
    [*seat_colours(2), *(colour for material in _MATERIALS for colour in material)],
    [pair for material in (*_MATERIALS, PAPER) for pair in pairwise(material)],
)
