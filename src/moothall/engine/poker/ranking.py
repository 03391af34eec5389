"""What a hand is worth.

A set of cards is an integer with a bit for each card. The deck runs suit by suit in number order, so a suit is a
slice of those bits, and pairs, runs and flushes are a few bitwise operations. The computers compile `strength`.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from moothall.engine.deck import DECK, NUMBER_OF, Card

CLASS_NAMES = (
    "High card",
    "Pair",
    "Date",
    "Year flush",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Month flush",
    "Full house",
    "Four of a kind",
    "Pantheon",
    "Straight flush",
    "Fourday flush",
)
"""From the weakest up. A class is its index here."""
(
    HIGH_CARD,
    PAIR,
    DATE,
    YEAR_FLUSH,
    TWO_PAIR,
    THREE_OF_A_KIND,
    STRAIGHT,
    MONTH_FLUSH,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    PANTHEON,
    STRAIGHT_FLUSH,
    FOURDAY_FLUSH,
) = range(len(CLASS_NAMES))

# A strength holds the class, then the numbers of the largest groups, then the other numbers, at a bit a number.
CLASS_SHIFT = 50
_GROUP_SHIFT = 25
_NUMBERS = (1 << _GROUP_SHIFT) - 1
_BITS = tuple(1 << card for card in DECK)


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= _BITS[card]
    return mask


def suits_of(mask: int) -> tuple[int, int, int, int]:
    """The numbers held in each suit."""
    return mask & 15, mask >> 4 & 127, mask >> 11 & 8191, mask >> 24


def highest(numbers: int, count: int) -> int:
    """The top few of a set of numbers."""
    while numbers.bit_count() > count:
        numbers &= numbers - 1
    return numbers


def top(numbers: int) -> int:
    return 1 << numbers.bit_length() >> 1


def runs(numbers: int) -> int:
    """The lowest number of each run of five."""
    twos = numbers & numbers >> 1
    return twos & twos >> 2 & numbers >> 4


def strength(mask: int) -> int:
    """Of the best five among up to seven cards. A better hand has a greater strength, and equal hands the same."""
    elements, fourdays, months, years = suits_of(mask)
    numbers = elements | fourdays | months | years
    rare, common = elements | fourdays, months | years
    pairs = elements & fourdays | months & years | rare & common
    threes = elements & fourdays & common | months & years & rare if pairs else 0
    run = runs(numbers)
    suited = runs(months) | runs(years) if run else 0
    groups = 0
    if fourdays.bit_count() >= 5:
        kind, rest = FOURDAY_FLUSH, highest(fourdays, 5)
    elif suited:
        kind, rest = STRAIGHT_FLUSH, top(suited) * 31
    elif elements == 15:
        groups = top(pairs & 15)
        kind, rest = PANTHEON, 15 ^ groups if groups else 15 | top(numbers)
    elif threes and elements & fourdays & months & years:
        groups = elements & fourdays & months & years
        kind, rest = FOUR_OF_A_KIND, top(numbers ^ groups)
    elif threes and pairs & pairs - 1:
        groups = top(threes)
        kind, rest = FULL_HOUSE, top(pairs ^ groups)
    elif months.bit_count() >= 5:
        kind, rest = MONTH_FLUSH, highest(months, 5)
    elif run:
        kind, rest = STRAIGHT, top(run) * 31
    elif threes:
        kind, groups, rest = THREE_OF_A_KIND, threes, highest(numbers ^ threes, 2)
    elif pairs & pairs - 1:
        groups = highest(pairs, 2)
        kind, rest = TWO_PAIR, top(numbers ^ groups)
    elif years.bit_count() >= 5:
        kind, rest = YEAR_FLUSH, highest(years, 5)
    elif elements and fourdays and months and years:
        # Any pair, the top card of each suit that the pair does not cover, and the best card left over.
        rest = 0
        for suit in (elements, fourdays, months, years):
            if not suit & pairs:
                rest |= top(suit)
        kind, groups, rest = DATE, pairs, rest | top(numbers ^ pairs ^ rest)
    elif pairs:
        kind, groups, rest = PAIR, pairs, highest(numbers ^ pairs, 3)
    else:
        kind, rest = HIGH_CARD, highest(numbers, 5)
    return (kind << _GROUP_SHIFT | groups) << _GROUP_SHIFT | rest


def evaluate(cards: Iterable[Card]) -> int:
    return strength(mask_of(cards))


def class_of(worth: int) -> int:
    return worth >> CLASS_SHIFT


@lru_cache(maxsize=4096)
def best_five(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards that count, in the order in which they are compared."""
    five = max(combinations(sorted(cards), min(5, len(cards))), key=evaluate)
    numbers = [NUMBER_OF[card] for card in five]
    return tuple(sorted(five, key=lambda card: (-numbers.count(NUMBER_OF[card]), -NUMBER_OF[card])))


def hand_name(worth: int) -> str:
    """Such as "Pair of 7s" or "Date, 23 high"."""
    kind, groups = class_of(worth), worth >> _GROUP_SHIFT & _NUMBERS
    name, group, high = CLASS_NAMES[kind], groups.bit_length(), (worth & _NUMBERS).bit_length()
    if kind == HIGH_CARD:
        return f"{name} {high}"
    if kind == PAIR:
        return f"{name} of {group}s"
    if kind == TWO_PAIR:
        return f"{name}, {group}s and {(groups ^ top(groups)).bit_length()}s"
    if kind == FULL_HOUSE:
        return f"{name}, {group}s over {high}s"
    if kind in (THREE_OF_A_KIND, FOUR_OF_A_KIND):
        return f"{name}, {group}s"
    return f"{name}, pair of {group}s" if groups else f"{name}, {high} high"
