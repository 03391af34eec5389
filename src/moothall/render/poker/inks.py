"""The tavern's colours."""

from itertools import pairwise

from moothall.render.cards import CARD_COLOURS, CARD_PAIRS
from moothall.render.kit.colours import CREAM, GOLD, PAPER, WOOD, mix, tones
from moothall.render.kit.palette import Palette
from moothall.render.marks import MARKS, seat_colours

FELT = tones(0x144830, 0x206844, 0x38885C)
SLATE = tones(0x1C2428, 0x2C383C, 0x586868)
PLASTER = tones(0xC09860, 0xE0C088, 0xF4DCA4)
FLOOR = tones(0x3C2418, 0x603C24, 0x744C30)

_MATERIALS = (FELT, SLATE, PLASTER, FLOOR)
_CHALKED = [(ink, ground) for ink in (CREAM, GOLD.mid) for ground in (FELT.dark, SLATE.mid)]
PALETTE = Palette(
    [*CARD_COLOURS, *seat_colours(len(MARKS)), *(colour for material in _MATERIALS for colour in material)],
    [
        *CARD_PAIRS,
        *_CHALKED,
        *((mix(*pair, 0.5), end) for pair in _CHALKED for end in pair),
        *(pair for material in (*_MATERIALS, WOOD, PAPER) for pair in pairwise(material)),
        (FELT.mid, GOLD.dark),
    ],
)
