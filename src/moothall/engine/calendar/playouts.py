"""The search: deal the unseen cards many ways, and play each choice out to the end of the hand."""

from collections.abc import Callable
from math import exp, sqrt
from random import Random
from typing import Any, cast

import numpy as np
from numba import extending
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

from moothall.engine.calendar import judgement, ranks, thumb
from moothall.engine.calendar.judgement import judged_card
from moothall.engine.calendar.state import CalendarView
from moothall.engine.calendar.tells import tells
from moothall.engine.calendar.thumb import sound_bid, thrifty_card
from moothall.engine.calendar.tricks import NOBODY, UNLED, Contest, advance, fresh, hand_is_over, playable, points
from moothall.engine.calendar.unseen import fill, hidden_slots, shown_by, unseen
from moothall.engine.compiled import compiled, share_rule

Integers = NDArray[np.int64]
Reals = NDArray[np.float64]

JUDGEMENT, BY_THUMB = np.array(judgement.WEIGHTS, np.float64), np.zeros((0, 0))

_UNBID = -1
_SWAPS = 100
"""Tried between one deal and the next."""
_BID_SPREAD = 0.7
"""How far, in tricks, a bid is expected to stray from what its hand is worth."""
_POINTS_A_HAND = 22
"""What a leader gains in a hand, times the seats."""
_LUCK_A_HAND = 3.0
"""The lead, in points, that makes a player e times likelier to win with a hand to come."""
_LAST_DOUBT = 0.5
"""The same once the game is over. It is not 0, so that a near miss still counts for a little."""
_MOST_POINTS = 34
_FAIR_TRIAL = 50
_CULLS = (8, 4, 2)
"""After an eighth of the deals, a quarter and a half, the worse half of the choices is dropped."""
_overload, _intrinsic, _numbers = cast(Any, (extending.overload, extending.intrinsic, numbers))


def _ones_instruction(context: Any, bits: Any) -> tuple[Any, Callable[..., Any]]:
    return bits(bits), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


_ones = _intrinsic(_ones_instruction)
# Numba's integers have no `bit_length` or `bit_count`, but the processor has.
_overload(ranks.lowest)(lambda bits: lambda bits: _numbers.trailing_zeros(bits))
_overload(ranks.count)(lambda bits: lambda bits: _ones(bits))
share_rule(fresh, advance, hand_is_over, playable, points, *thumb.SHARED, *judgement.SHARED)


def rate(view: CalendarView, choices: list[int], rng: Random, deals: int, shrewd: bool) -> list[float]:
    """The mover's chance of winning after each choice (bids, or places), or less for one that was dropped early.

    A shrewd search reads the bids and the play so far, and plays out by `judgement` rather than by rules of thumb.
    """
    seat, slots, worths = view.contest[0], hidden_slots(view), thumb.worths(view.seats)
    places, hand = fill(slots, unseen(view), rng), view.day.bits(view.hand)
    dealt = shown_by(view)
    dealt[seat] |= hand
    for slot, place in zip(slots, places, strict=True):
        dealt[slot.seat] |= 1 << place
    bids = np.array([_UNBID if bid is None else bid for bid in view.bids])
    totals: Reals = _search(
        view.contest,
        view.opener,
        hand,
        np.array(choices),
        np.array(slots, np.int64).reshape(-1, 3),
        np.array(places, np.int64),
        np.array(tells(view, slots)).reshape(-1, len(worths)) if shrewd else np.zeros((len(slots), len(worths))),
        np.array(worths),
        np.array([thumb.strength(cards, view.seats) for cards in dealt]),
        (bids != _UNBID) * (shrewd / (2 * _BID_SPREAD**2)),
        bids,
        np.array(view.taken),
        np.array(view.scores),
        np.array(_doubts(view, shrewd)),
        JUDGEMENT if shrewd else BY_THUMB,
        deals,
        rng.getrandbits(32),
    )
    return [total / deals for total in totals.tolist()]


def _doubts(view: CalendarView, shrewd: bool) -> list[float]:
    """By how much this hand raises the highest total: the lead that then makes a player e times likelier to win.

    A lead matters less while many hands remain in which to lose it. A shrewd search sees which results end the game.
    """
    short, pace = view.target - max(view.scores), _POINTS_A_HAND / view.seats
    if not shrewd:
        return [_LUCK_A_HAND * sqrt(max(0.0, short / pace - 1) + 0.5)]
    return [
        _LUCK_A_HAND * sqrt(max(1.0, (short - rise) / pace + 0.5)) if rise < short else _LAST_DOUBT
        for rise in range(_MOST_POINTS + 1)
    ]


@compiled
def _search(
    contest: Contest,
    opener: int,
    hand: int,
    choices: Integers,
    slots: Integers,
    places: Integers,
    against: Reals,
    worths: Reals,
    strengths: Reals,
    trust: Reals,
    bids: Integers,
    taken: Integers,
    scores: Integers,
    doubts: Reals,
    weights: Reals,
    deals: int,
    seed: int,
) -> Reals:
    np.random.seed(seed)
    seat, seats = contest[0], len(bids)
    totals, tried, final_bids = np.zeros(len(choices)), np.ones(len(choices), np.bool_), bids.copy()
    deal, hands, tricks = np.zeros(seats, np.int64), np.zeros(seats, np.int64), taken.copy()
    for number in range(deals):
        _stir(slots, places, against, worths, strengths, trust, bids, _SWAPS if number else 10 * _SWAPS)
        for other in range(seats):
            deal[other] = hand if other == seat else 0
            final_bids[other] = sound_bid(strengths[other]) if bids[other] == _UNBID else bids[other]
        for index in range(len(places)):
            deal[slots[index, 0]] |= slots[index, 2] << places[index]
        # Nobody plays quite as either model does, so each deal draws afresh which rivals follow which.
        judges = np.random.randint(1 << seats) | 1 << seat if len(weights) else 0
        for share in _CULLS:
            if number == deals // share and number >= _FAIR_TRIAL and bids[seat] != _UNBID:
                _cull(tried, totals)
        for index in range(len(choices)):
            if not tried[index]:
                continue
            # Playouts pay no heed to bids, so one serves for them all.
            if index == 0 or bids[seat] != _UNBID:
                for other in range(seats):
                    hands[other], tricks[other] = deal[other], taken[other]
                if bids[seat] == _UNBID:
                    _play_out(fresh(opener), NOBODY, hands, tricks, weights, judges)
                else:
                    _play_out(contest, choices[index], hands, tricks, weights, judges)
            if bids[seat] == _UNBID:
                final_bids[seat] = choices[index]
            totals[index] += _prospect(seat, scores, final_bids, tricks, doubts)
    return totals


@compiled
def _cull(tried: NDArray[np.bool_], totals: Reals) -> None:
    kept = max(2, (tried.sum() + 1) // 2)
    for index in range(len(totals)):
        tried[index] = tried[index] and (totals > totals[index]).sum() < kept


@compiled
def _stir(
    slots: Integers,
    places: Integers,
    against: Reals,
    worths: Reals,
    strengths: Reals,
    trust: Reals,
    bids: Integers,
    swaps: int,
) -> None:
    """Swap hidden cards where both still fit, favouring deals that explain bids and play (the Metropolis rule)."""
    for _ in range(swaps if len(places) else 0):
        draw = np.random.random() * len(places)
        first, second = int(draw), int(draw % 1 * len(places))
        one, two = slots[first, 0], slots[second, 0]
        if not slots[first, 1] >> places[second] & slots[second, 1] >> places[first] & 1:
            continue
        gain = worths[places[second]] - worths[places[first]] if one != two else 0.0
        worse = gain * (
            trust[one] * (gain + 2 * (strengths[one] - 0.5 - bids[one]))
            + trust[two] * (gain - 2 * (strengths[two] - 0.5 - bids[two]))
        )
        worse += against[first, places[second]] - against[first, places[first]]
        worse += against[second, places[first]] - against[second, places[second]]
        if worse <= 0 or np.random.random() < exp(-worse):
            places[first], places[second] = places[second], places[first]
            strengths[one] += gain
            strengths[two] -= gain


@compiled
def _play_out(contest: Contest, first: int, hands: Any, taken: Integers, weights: Any, judges: int) -> None:
    """To the end of the hand, beginning with the place `first` if there is one. `judges` has a bit for each seat."""
    held = 0
    for seat in range(len(hands)):
        held |= hands[seat]
    while not hand_is_over(contest, hands):
        hand = hands[contest[0]]
        if first != NOBODY:
            place, first = first, NOBODY
        elif judges >> contest[0] & 1:
            place = judged_card(contest, hand, held ^ hand, len(hands), weights)
        else:
            place = thrifty_card(contest, hand, held ^ hand, len(hands))
        hands[contest[0]] ^= 1 << place
        held ^= 1 << place
        contest = advance(contest, place, hands)
        if contest[2] == UNLED and contest[0] != NOBODY:
            taken[contest[0]] += 1


@compiled
def _prospect(seat: int, scores: Integers, bids: Integers, taken: Integers, doubts: Reals) -> float:
    """The chance of winning the game from the totals that this hand leaves."""
    own, rivals = scores[seat] + points(bids[seat], taken[seat]), 0.0
    before = after = scores[0]
    for other in range(len(scores)):
        before, after = max(before, scores[other]), max(after, scores[other] + points(bids[other], taken[other]))
    doubt = doubts[max(0, min(after - before, len(doubts) - 1))]
    for other in range(len(scores)):
        rivals += exp(min(50.0, (scores[other] + points(bids[other], taken[other]) - own) / doubt))
    return 1 / rivals
