"""The deck's colours."""

from moothall.render.kit.colours import AQUA, BLUE, CREAM, GOLD, ORANGE, RED, mix, tones

VIOLET = tones(0x50247C, 0x8850B8, 0xD4B8E8)
NIGHT = tones(0x182858, 0x1C4890, 0x84BCF4)
OAK = tones(0x1C5C2C, 0x48983C, 0xB0D874)
DAWN = tones(0xB8281C, 0xF48420, 0xFCD8A0)
FAIR = tones(0xD89868, 0xF8CCA0, 0xF4A088)
TAWNY = tones(0x84502C, 0xB87848, 0xC86850)
"""Skins: shadow, plain and cheek."""
HAZE = AQUA.light

SUIT_TONES = (VIOLET, DAWN, NIGHT, OAK)
INDEX_INKS = (VIOLET.dark, DAWN.dark, NIGHT.mid, OAK.dark)

CARD_COLOURS = tuple(
    colour for material in (*SUIT_TONES, FAIR, TAWNY, AQUA, BLUE, ORANGE, GOLD, RED) for colour in material
)
"""What a `Palette` needs to show the deck."""
CARD_PAIRS = (
    *((ink, CREAM) for ink in INDEX_INKS),
    *((mix(ink, CREAM, 0.5), end) for ink in INDEX_INKS for end in (ink, CREAM)),
    (NIGHT.mid, GOLD.light),
    (RED.dark, GOLD.mid),
    (OAK.mid, GOLD.mid),
)
"""The edges that deserve a blend in that palette."""
