"""How a date ranks the deck.

Every day has the same ladder of 49 *places*, from 0, the weakest, to 48; the date only says which card stands in
each. So the rules and the computers work in places, and keep a set of them as the bits of an integer.
"""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from moothall.engine.deck import CODES, DECK, NUMBER_OF, SUIT_OF, SUIT_SIZES, Card, Suit, narakan_date

# Each place's suit, and its distance from the date: two cards at most distances, one on either side.
_LADDER = [(suit, (step + 1) // 2) for suit in reversed(Suit) for step in reversed(range(SUIT_SIZES[suit]))]

EVERY_CARD = (1 << len(DECK)) - 1
SUITS = tuple(sum(1 << place for place, (each, _) in enumerate(_LADDER) if each == suit) for suit in Suit)
RANKS = tuple(max(place for place, other in enumerate(_LADDER) if other == rung) for rung in _LADDER)
"""By place. Equal cards share the higher of their two places as their rank."""
FOLLOWERS = tuple(sum(SUITS[max(0, suit - 1) : suit + 2]) if distance else SUITS[suit] for suit, distance in _LADDER)
"""By place: what may follow that card when it is led."""


class Day(NamedTuple):
    date: date
    date_cards: tuple[Card, ...]
    cards: tuple[Card, ...]
    """By place."""
    places: tuple[int, ...]
    """By card."""
    codes: tuple[str, ...]
    """By place."""

    def rank(self, card: Card) -> int:
        return RANKS[self.places[card]]

    def bits(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.places[card] for card in cards)

    def cards_in(self, bits: int) -> tuple[Card, ...]:
        """The strongest first."""
        return tuple([self.cards[place] for place in places_in(bits)])

    def rungs(self, suit: Suit) -> list[tuple[Card, ...]]:
        """The suit from its highest card down, with equal cards together."""
        cards = self.cards_in(SUITS[suit])
        return [cards[:1], *(cards[index : index + 2] for index in range(1, len(cards), 2))]


@lru_cache(maxsize=64)
def day_of(when: date) -> Day:
    date_cards = narakan_date(when)

    def weakness(card: Card) -> tuple[int, int, int]:
        suit = SUIT_OF[card]
        apart = abs(NUMBER_OF[card] - NUMBER_OF[date_cards[suit]])
        return suit, min(apart, SUIT_SIZES[suit] - apart), card

    cards = tuple(sorted(DECK, key=weakness, reverse=True))
    return Day(when, date_cards, cards, tuple(map(cards.index, DECK)), tuple(CODES[card] for card in cards))


def suits_in(bits: int) -> list[Suit]:
    return [suit for suit in Suit if bits & SUITS[suit]]


def places_in(bits: int) -> list[int]:
    """The strongest first."""
    places = []
    while bits:
        places.append(place := bits.bit_length() - 1)
        bits ^= 1 << place
    return places


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def count(bits: int) -> int:
    return bits.bit_count()
