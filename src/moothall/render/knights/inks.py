"""The county's colours. The land is kept pale, so that the knights are the boldest things on it."""

from itertools import pairwise

from moothall.render.kit.colours import CREAM, ORANGE, mix, tones
from moothall.render.kit.palette import Palette
from moothall.render.marks import seat_colours

SEA = tones(0x64A0A8, 0x8CC0C0, 0xB4DCD0)
SAND = tones(0xA88048, 0xE8D098, 0xF8ECC0)
MEADOW = tones(0x90B058, 0xACC870, 0xC8DC90)
PASTURE = tones(0x84A858, 0x9CC06C, 0xB8D488)
HAY = tones(0xA4B458, 0xC0D074, 0xD8E098)
BARLEY = tones(0xBCB860, 0xD8D880, 0xECE8A8)
FIELDS = (MEADOW, PASTURE, HAY, BARLEY)

OAK = tones(0x3C7434, 0x5CA040, 0x90C458)
PINE = tones(0x205040, 0x388060, 0x64AC7C)
UNDERWOOD = tones(0x3C6C38, 0x588C48, 0x78A454)
ROAD = tones(0x886038, 0xF4E0B0, 0xFCF4D4)
HILL = tones(0x9C7C48, 0xC0A060, 0xE0C888)
HILLTOP = tones(0xBCC474, 0xDCE4A0, 0xF0F0C4)
FACES = tuple(mix(HILL.dark, HILL.light, share) for share in (0.3, 0.7, 1, 0.8, 0.4, 0.1))
"""A slope's colour by the way that it falls. The sun is in the north-west."""

_MATERIALS = (SEA, SAND, *FIELDS, OAK, PINE, UNDERWOOD, ROAD, HILL, HILLTOP, ORANGE)
PALETTE = Palette(
    [*seat_colours(3), *(colour for material in _MATERIALS for colour in material), *FACES],
    [
        *(pair for material in _MATERIALS for pair in pairwise(material)),
        *((colour, CREAM) for colour in seat_colours(3)),
        (ROAD.dark, MEADOW.mid),
        (SAND.dark, SEA.light),
    ],
)
