"""Cards in chat and on buttons."""

from moothall.engine.deck import CODES, SUIT_OF, Card

SUIT_EMOJI = ("👑", "☀️", "🌜", "🌳")


def emoji(card: Card) -> str:
    return SUIT_EMOJI[SUIT_OF[card]]


def short(card: Card) -> str:
    """The suit's emoji and the code that a player would type: 🌜M7."""
    return emoji(card) + CODES[card]
