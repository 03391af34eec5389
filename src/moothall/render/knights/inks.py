"""The county's colours. The land is kept pale, so that the knights are the boldest things on it."""

from itertools import pairwise

from moothall.render.kit.colours import CREAM, ORANGE, mix, tones
from moothall.render.kit.palette import Palette
from moothall.render.marks import MARKS, seat_colours

SEA = tones(0x64A0A8, 0x8CC0C0, 0xB4DCD0)
SAND = tones(0xA88048, 0xE8D098, 0xF8ECC0)
MEADOW = tones(0x90B058, 0xACC870, 0xC8DC90)
PASTURE = tones(0x84A858, 0x9CC06C, 0xB8D488)
HAY = tones(0xA4B458, 0xC0D074, 0xD8E098)
BARLEY = tones(0xB4B460, 0xD0D480, 0xE4E4A4)
FIELDS = (MEADOW, PASTURE, HAY, BARLEY)

OAK = tones(0x28582C, 0x488838, 0x78B048)
PINE = tones(0x184038, 0x2C7050, 0x54986C)
UNDERWOOD = tones(0x204828, 0x386838, 0x4C7C40)
ROAD = tones(0x886038, 0xF4E0B0, 0xFCF4D4)
HILL = tones(0x9C7C48, 0xC0A060, 0xE0C888)
HILLTOP = tones(0xBCC474, 0xDCE4A0, 0xF0F0C4)
FACES = tuple(mix(HILL.dark, HILL.light, share) for share in (0.3, 0.7, 1, 0.8, 0.4, 0.1))
"""A slope's colour by the way that it falls. The sun is in the north-west."""
CLAIMS = tuple(mix(mark.tones.dark, MEADOW.mid, 0.5) for mark in MARKS[:3])

_MATERIALS = (SEA, SAND, *FIELDS, OAK, PINE, UNDERWOOD, ROAD, HILL, HILLTOP, ORANGE)
PALETTE = Palette(
    [*seat_colours(3), *(colour for material in _MATERIALS for colour in material), *FACES, *CLAIMS],
    [
        *(pair for material in _MATERIALS for pair in pairwise(material)),
        *((colour, CREAM) for colour in seat_colours(3)),
        (ROAD.dark, MEADOW.mid),
        (SAND.dark, SEA.light),
    ],
)
