"""The table's colours."""

from itertools import pairwise

from moothall.render.cards import CARD_COLOURS, CARD_PAIRS
from moothall.render.kit.colours import CREAM, INK, PAPER, WOOD, tones
from moothall.render.kit.palette import Palette
from moothall.render.marks import seat_colours

CLOTH = tones(0x103840, 0x184C54, 0x28686C)

PALETTE = Palette(
    [*CLOTH, *CARD_COLOURS, *seat_colours(7)],
    [*CARD_PAIRS, *pairwise(CLOTH), (CLOTH.mid, CREAM), (PAPER.mid, INK), (PAPER.mid, WOOD.mid)],
)
