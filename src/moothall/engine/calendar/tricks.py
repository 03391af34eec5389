"""The play of a trick and the score of a hand, over integers, so that the rules and the compiled search share them."""

from collections.abc import Sequence
from typing import TypeAlias

from moothall.engine.calendar.ranks import EVERY_CARD, FOLLOWERS, RANKS

NOBODY = -1
UNLED = 0

Contest: TypeAlias = tuple[int, int, int, int, int, int]
"""Where a trick stands, all of it public: `mover, due, allowed, high, best, rival`.

`due` has a bit for each seat that has yet to play, the mover too. `allowed` is what may be played face up: `UNLED`
before the lead, and `EVERY_CARD` in a tie-break. `high` is the rank to beat, which `best` played and `rival` equalled.
"""


def fresh(leader: int) -> Contest:
    return leader, 0, UNLED, -1, NOBODY, NOBODY


def playable(hand: int, allowed: int) -> int:
    return hand & allowed or hand


def advance(contest: Contest, place: int, hands: Sequence[int]) -> Contest:
    """After the mover plays a card, which has already left `hands`. A finished trick is `fresh`, with its taker."""
    mover, due, allowed, high, best, rival = contest
    seats = len(hands)
    if allowed == UNLED:
        allowed = FOLLOWERS[place]
        for seat in range(seats):
            if hands[seat]:
                due |= 1 << seat
    if allowed >> place & 1:
        if RANKS[place] > high:
            high, best, rival = RANKS[place], mover, NOBODY
        elif RANKS[place] == high:
            rival = mover
    due &= ~(1 << mover)
    if due:
        while not due >> mover & 1:
            mover = mover + 1 if mover + 1 < seats else 0
        return mover, due, allowed, high, best, rival
    if rival == NOBODY:
        return fresh(best)
    due = (1 << best if hands[best] else 0) | (1 << rival if hands[rival] else 0)
    if not due:
        return fresh(NOBODY)
    return best if hands[best] else rival, due, EVERY_CARD, -1, NOBODY, NOBODY


def hand_is_over(contest: Contest, hands: Sequence[int]) -> bool:
    return contest[0] == NOBODY or not hands[contest[0]]


def points(bid: int, tricks: int) -> int:
    return tricks + bid if tricks >= bid else tricks - bid
