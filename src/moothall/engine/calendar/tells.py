"""What the cards that rivals chose to play say about those that they kept.

A tell is the logarithm of how much less likely a card is to be in a place. The sizes are rounded from a logistic fit
to 800 hands between the searching levels. None rules a card out, since people play as they please.
"""

from moothall.engine.calendar import thumb
from moothall.engine.calendar.ranks import EVERY_CARD, FOLLOWERS, RANKS, SUITS, count, places_in
from moothall.engine.calendar.state import CalendarView
from moothall.engine.calendar.unseen import Slot
from moothall.engine.deck import SUIT_SIZES, Suit

_CHEAPER_LOSER, _CHEAPER_SUIT, _CHEAPER_WINNER = 1.0, 0.2, 0.8
_SPURNED_WINNER, _SPURNED_HOPE = 0.8, 0.3
_SLUFF_BY_PLACE, _SLUFF_BY_WORTH = 0.14, 1.5
_PLACES = range(len(RANKS))


def tells(view: CalendarView, slots: list[Slot]) -> list[list[float]]:
    """For each of the view's `hidden_slots` and each place, how far the play tells against that card being there."""
    against, sluffs, unshown = [[0.0] * len(RANKS) for _ in range(view.seats)], [], EVERY_CARD
    too_good_to_sluff = [
        _SLUFF_BY_PLACE * min(place, SUIT_SIZES[Suit.YEAR]) + _SLUFF_BY_WORTH * worth
        for place, worth in enumerate(thumb.worths(view.seats))
    ]
    for plays in (*(trick.plays for trick in view.earlier), view.trick):
        allowed, high = 0, -1
        for position, (seat, card, tie_break) in enumerate(plays):
            if card is None:
                if seat != view.seat:
                    sluffs.append([against[seat][place] + too_good_to_sluff[place] for place in _PLACES])
                continue
            played = view.day.places[card]
            if position and not tie_break:
                share = 1 - position / (view.seats - 1)
                for place in places_in(allowed & unshown):
                    likely = thumb.chance(place, allowed, unshown, share) >= thumb.LIKELY
                    against[seat][place] += _passed_over(place, played, high, likely)
            allowed, high, unshown = allowed or FOLLOWERS[played], max(high, RANKS[played]), unshown ^ 1 << played
    return sluffs + [against[slot.seat] for slot in slots if slot.held]


def _passed_over(place: int, played: int, high: int, likely: bool) -> float:
    """Against holding a card that could have followed in place of the one played. `likely` is that it would stand."""
    if RANKS[played] > high:
        return _CHEAPER_WINNER * (likely and high < RANKS[place] < RANKS[played])
    if RANKS[place] > high:
        return _SPURNED_WINNER if likely else _SPURNED_HOPE
    if RANKS[played] < high and RANKS[place] <= RANKS[played]:
        return _CHEAPER_LOSER if any(count(suit & (1 << place | 1 << played)) == 2 for suit in SUITS) else _CHEAPER_SUIT
    return 0.0
