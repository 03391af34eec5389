"""The Narakan deck, for every card game: sprites, the colours that they need, and cards in words."""

from moothall.render.cards.faces import INDEX_SHARE, SMALL, back, face, height
from moothall.render.cards.inks import CARD_COLOURS, CARD_PAIRS, SUIT_TONES
from moothall.render.cards.text import SUIT_EMOJI, emoji, short

__all__ = [
    "CARD_COLOURS",
    "CARD_PAIRS",
    "INDEX_SHARE",
    "SMALL",
    "SUIT_EMOJI",
    "SUIT_TONES",
    "back",
    "emoji",
    "face",
    "height",
    "short",
]
