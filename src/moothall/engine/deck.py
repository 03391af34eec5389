"""The Narakan deck of 49 cards, and the date that four of them spell."""

import re
from datetime import date
from enum import IntEnum
from typing import TypeAlias

from moothall.engine.chance import shuffle
from moothall.engine.errors import UnreadableMove

Card: TypeAlias = int
"""A place in the deck's own order, from 0 (E1) to 48 (Y25)."""


class Suit(IntEnum):
    ELEMENT = 0
    FOURDAY = 1
    MONTH = 2
    YEAR = 3


SUIT_SIZES = (4, 7, 13, 25)
ELEMENTS = ("Water", "Air", "Fire", "Earth")
SUIT_OF = tuple(suit for suit in Suit for _ in range(SUIT_SIZES[suit]))
NUMBER_OF = tuple(number for size in SUIT_SIZES for number in range(1, size + 1))
DECK = tuple(range(len(SUIT_OF)))
CODES = tuple(f"{SUIT_OF[card].name[0]}{NUMBER_OF[card]}" for card in DECK)
CARD_BY_CODE = {code: card for card, code in enumerate(CODES)}
NAMES = (*ELEMENTS, *(f"{SUIT_OF[card].name.title()} {NUMBER_OF[card]}" for card in DECK[len(ELEMENTS) :]))

_EPOCH = date(2001, 1, 1)
_CYCLE_DAYS = 9100
_TYPED = re.compile(r"(water|air|fire|earth)|(e(?:lement)?|f(?:ourday)?|m(?:onth)?|y(?:ear)?)s?\s*0*(\d{1,2})(?!\d)")


def card_of(suit: Suit, number: int) -> Card:
    return sum(SUIT_SIZES[:suit]) + number - 1


def read_cards(text: str) -> list[Card]:
    """Cards by code or by name, in any letter case: `M7`, `month 7, air`."""
    typed = text.lower()
    if _TYPED.sub("", typed).replace("and", "").replace(",", "").strip():
        raise UnreadableMove("Name a card by its suit and number, such as M7, month 7 or air.")
    cards = []
    for element, suit, number in _TYPED.findall(typed):
        code = CODES[ELEMENTS.index(element.title())] if element else f"{suit[0].upper()}{number}"
        if code not in CARD_BY_CODE:
            raise UnreadableMove(f"There is no {code}. The deck is E1–E4, F1–F7, M1–M13 and Y1–Y25.")
        cards.append(CARD_BY_CODE[code])
    return cards


def shuffled_deck(seed: str, hand: int) -> list[Card]:
    """The deck for a game's hand, counted from 1, to be dealt from the front."""
    return shuffle(DECK, seed, f"hand/{hand}")


def narakan_date(day: date) -> tuple[Card, ...]:
    """One card of each suit, in suit order."""
    days = (day - _EPOCH).days % _CYCLE_DAYS
    numbers = (days % 4, days // 4 % 7, days // 28 % 13, days // 364)
    return tuple(card_of(suit, number + 1) for suit, number in zip(Suit, numbers, strict=True))
