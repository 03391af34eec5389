"""Rules of thumb: how `apprentice` bids and plays, and what the searching levels start from."""

from functools import cache

from moothall.engine.calendar.ranks import FOLLOWERS, RANKS, SUITS, count, highest, lowest, places_in
from moothall.engine.calendar.tricks import UNLED, Contest

_DATE_CARDS = sum(1 << highest(suit) for suit in SUITS)
LIKELY = 0.6
_WORTHS = {
    3: (212, 112, 110, 170, 88, 80, 81, 141, 63, 71, 65, 55, 45, 45, 77, 7, -14, -24),
    4: (160, 56, 54, 128, 47, 34, 32, 131, 93, 79, 54, 25, 20, 18, 80, -2, -8, -12),
    5: (132, 28, 27, 112, 34, 18, 16, 130, 98, 68, 28, 14, 10, 9, 72, -3, -5, -7),
    6: (111, 15, 14, 102, 22, 9, 7, 130, 92, 54, 21, 10, 8, 7, 58, -3, -3, -4),
    7: (95, 7, 5, 95, 16, 6, 4, 128, 90, 39, 12, 7, 6, 6, 50, -2, -3, -3),
}
"""By seats: hundredths of a trick for each rank from the highest down, the last standing for all lower Years.

A least-squares fit to 20,000 hands of `thrifty_card` at each table size.
"""
_CAUTION = {3: 0.8, 4: 0.4, 5: 0.0, 6: -0.1, 7: -0.3}
"""Tricks held back from a bid. Falling short costs twice the bid, which matters more where bids are large."""


@cache
def worths(seats: int) -> tuple[float, ...]:
    """By place: the tricks that a card is worth."""
    ladder, fitted = sorted(set(RANKS), reverse=True), _WORTHS[seats]
    return tuple(fitted[min(ladder.index(rank), len(fitted) - 1)] / 100 for rank in RANKS)


def expected_tricks(hand: int, seats: int) -> float:
    return sum(worths(seats)[place] for place in places_in(hand))


def strength(hand: int, seats: int) -> float:
    """The tricks that it is wise to count on."""
    return expected_tricks(hand, seats) - _CAUTION[seats]


def sound_bid(strength: float) -> int:
    return max(0, int(strength))


def chance(place: int, allowed: int, others: int, share: float) -> float:
    """That no higher card follows, if that share of the other cards is with those who have yet to play."""
    return (1 - share) ** count((others & allowed) >> RANKS[place] + 1)


def thrifty_card(contest: Contest, hand: int, others: int, seats: int) -> int:
    """The cheapest card that is likely to take the trick, or else the least useful."""
    _, due, allowed, high, _, _ = contest
    if allowed == UNLED:
        return _lead(hand, others)
    if not hand & allowed:
        return cheapest(hand)
    share = (count(due) - 1) / (seats - 1)
    winners = hand & allowed & -1 << high + 1
    while winners:
        if chance(lowest(winners), allowed, others, share) >= LIKELY:
            return lowest(winners)
        winners &= winners - 1
    return cheapest(hand & allowed)


def cheapest(cards: int) -> int:
    """A date card is spared, since it takes any trick that it leads."""
    return lowest(cards & ~_DATE_CARDS or cards)


def _lead(hand: int, others: int) -> int:
    """The lowest card that nothing can beat, or else the least useful."""
    left = hand
    while left:
        place = lowest(left)
        if not (others & FOLLOWERS[place]) >> RANKS[place] + 1:
            return place
        left &= left - 1
    return cheapest(hand)


SHARED = (chance, thrifty_card, cheapest, _lead, sound_bid)
