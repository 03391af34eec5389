"""How `master` expects good players to play: each card's traits, weighed by what they were worth in self-play.

`python -m tests.engine.calendar.fit` makes the weights.
"""

from collections.abc import Sequence

from moothall.engine.calendar.ranks import FOLLOWERS, RANKS, SUITS, count, lowest
from moothall.engine.calendar.thumb import chance
from moothall.engine.calendar.tricks import UNLED, Contest, playable

WEIGHTS = (
    (62, 105, -37, 224, 0, 12, -59, -59, 77, -147, -20),
    (-1, 26, 5, 196, -12, 2, 13, -42, -55, -45, 10),
    (-24, 124, -92, 216, -7, 26, -34, -12, -147, 57, 3),
    (-38, -68, 106, 132, 21, -23, 9, -71, -3, 135, -40),
    (3, 6, 61, 134, 38, -6, -43, -43, 117, 6, 0),
    (-19, 16, 56, 71, 20, -12, -10, -54, 5, 33, 17),
    (-6, 75, -19, 136, 16, -17, -36, -51, -61, 32, -4),
    (22, 68, -2, 84, 7, -47, -11, -118, 118, -70, -17),
)
"""Hundredths of a trick for each trait. A row for each suit when leading, and then for each when following."""
_SUIT_AT = tuple(next(suit for suit, cards in enumerate(SUITS) if cards >> place & 1) for place in range(len(RANKS)))
_ABOVE = (0, *SUITS[:-1])


def row_of(contest: Contest, place: int) -> int:
    return _SUIT_AT[place] + (0 if contest[2] == UNLED else len(SUITS))


def traits(contest: Contest, place: int, hand: int, others: int, seats: int) -> tuple[float, ...]:
    _, due, allowed, high, _, _ = contest
    suit, rank = _SUIT_AT[place], RANKS[place]
    if allowed == UNLED:
        wins = chance(place, FOLLOWERS[place], others, 0.8)
        # When leading, it matters whether a lead in this suit would let the player's higher cards in.
        level = 1.0 * (hand & _ABOVE[suit] != 0)
    else:
        follows = allowed >> place & 1
        wins = chance(place, allowed, others, (count(due) - 1) / (seats - 1)) if follows and rank > high else 0.0
        level = 1.0 * (follows and rank == high)
    standing = 1 / (1 + count((others & SUITS[suit]) >> rank + 1))
    clear_above, late = 1 / (1 + count(others & _ABOVE[suit])), 1 / count(hand)
    return (
        1.0,
        wins,
        wins * wins,
        wins * late,
        level,
        1.0 * (FOLLOWERS[place] == SUITS[suit]),
        standing,
        standing * clear_above,
        standing * late,
        late,
        1 / count(hand & SUITS[suit]),
    )


def candidates(contest: Contest, hand: int, others: int) -> int:
    """The cheapest card of each suit, and those that stand some chance."""
    cards, worth_a_look = playable(hand, contest[2]), 0
    for suit in range(len(SUITS)):
        own = cards & SUITS[suit]
        worth_a_look |= own & -own
    if contest[2] != UNLED:
        return worth_a_look | hand & contest[2] & -1 << max(0, contest[3] - 1)
    while cards:
        if count((others & SUITS[_SUIT_AT[lowest(cards)]]) >> lowest(cards)) < 3:
            worth_a_look |= cards & -cards
        cards &= cards - 1
    return worth_a_look


def judged_card(contest: Contest, hand: int, others: int, seats: int, weights: Sequence[Sequence[float]]) -> int:
    cards = candidates(contest, hand, others)
    best, most = lowest(cards), -1e9
    if not cards & cards - 1:
        return best
    while cards:
        place, worth = lowest(cards), 0.0
        row, found = row_of(contest, place), traits(contest, place, hand, others, seats)
        for index in range(len(found)):
            worth += weights[row][index] * found[index]
        if worth > most:
            best, most = place, worth
        cards &= cards - 1
    return best


SHARED = (row_of, traits, candidates, judged_card)
