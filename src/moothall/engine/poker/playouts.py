"""Imagined deals, compiled. Cards are sets of bits, as in `ranking`, and every function is given its own seed."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload_method
from numpy.typing import NDArray

from moothall.engine.compiled import compiled, share_rule
from moothall.engine.poker.instinct import from_suits, usual_keep
from moothall.engine.poker.ranking import CLASS_NAMES, CLASS_SHIFT, highest, runs, strength, suits_of, top

Integers = NDArray[np.int64]
Reals = NDArray[np.float64]
_CARDS = 49
_YARDSTICKS = 32
_CLASSES = len(CLASS_NAMES)


def _teach_numba(method: str, emit: Callable[[Any, Any], Any]) -> None:
    """Gives compiled integers one of Python's methods, as a machine instruction."""

    def typed(_: Any, number: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, values: emit(builder, values[0])

    instruction = cast(Any, intrinsic)(typed)
    cast(Any, overload_method)(types.Integer, method)(lambda number: lambda number: instruction(number))


def _bit_length(builder: Any, number: Any) -> Any:
    return builder.sub(number.type(64), builder.ctlz(number, cgutils.false_bit))


_teach_numba("bit_count", lambda builder, number: builder.ctpop(number))
_teach_numba("bit_length", _bit_length)
share_rule(suits_of, highest, top, runs, strength, from_suits, usual_keep)


@compiled
def _deal(taken: int, count: int, seed: int) -> tuple[int, int]:
    """Cards that are not taken, and the next seed. The generator is Knuth's, which wraps at 64 bits."""
    cards = 0
    while count > 0:
        seed = seed * 6364136223846793005 + 1442695040888963407
        card = 1 << ((seed >> 32 & 0xFFFFFFFF) * _CARDS >> 32)
        if not card & taken:
            cards, taken, count = cards | card, taken | card, count - 1
    return cards, seed


@compiled
def possible_hands(seen: int, size: int, count: int, seed: int) -> tuple[Integers, Integers, Integers]:
    """Hands that a rival might have been dealt; the same after the usual draw; and how many cards that took."""
    dealt, final, drawn = np.empty(count, np.int64), np.empty(count, np.int64), np.zeros(count, np.int64)
    for index in range(count):
        hand, seed = _deal(seen, size, seed)
        dealt[index] = final[index] = hand
        if size == 5:
            kept = usual_keep(hand)
            drawn[index] = 5 - kept.bit_count()
            fresh, seed = _deal(seen | hand, drawn[index], seed)
            final[index] = kept | fresh
    return dealt, final, drawn


@compiled
def strengths(hands: Integers, board: int) -> Integers:
    found = np.empty_like(hands)
    for index in range(len(hands)):
        found[index] = strength(hands[index] | board)
    return found


@compiled
def showdowns(kept: int, board: int, to_come: int, seen: int, rivals: Integers, seed: int) -> Reals:
    """Plays out a deal for each row of rivals' hands. Against each hand: 1 for a win, ½ for a tie, 0 for a loss.

    The cards to come go to the board if the rivals hold two each, and else to the player.
    """
    results = np.empty(rivals.shape)
    for deal in range(rivals.shape[0]):
        taken = seen
        for rival in range(rivals.shape[1]):
            taken |= rivals[deal, rival]
        fresh, seed = _deal(taken, to_come, seed)
        mine = strength(kept | board | fresh)
        shared = board | fresh if rivals[deal, 0].bit_count() == 2 else 0
        for rival in range(rivals.shape[1]):
            theirs = strength(rivals[deal, rival] | shared)
            results[deal, rival] = ((mine > theirs) + (mine >= theirs)) / 2
    return results


@compiled
def draw_worths(keeps: Integers, seen: int, to_beat: Integers, seed: int) -> Reals:
    """What each choice of cards to keep is worth against the sorted `to_beat`. A sure winner also wins more bets."""
    worths = np.zeros(len(keeps))
    for choice in range(len(keeps)):
        luck = seed
        for _ in range(len(to_beat)):
            fresh, luck = _deal(seen, 5 - keeps[choice].bit_count(), luck)
            chance = np.searchsorted(to_beat, strength(keeps[choice] | fresh)) / len(to_beat)
            worths[choice] += chance + chance**4
    return worths


@compiled
def prospects(board: int, runouts: int) -> Reals:
    """For two hole cards, by their indices: how often they end ahead of a random hand, from that board."""
    ahead, tries, seed = np.zeros((_CARDS, _CARDS)), np.full((_CARDS, _CARDS), 1e-9), 1
    yardsticks, used = np.empty(_YARDSTICKS, np.int64), board
    for _ in range(runouts):
        # Every card comes up once before any comes up twice.
        used = board if used.bit_count() > _CARDS - 5 + board.bit_count() else used
        fresh, seed = _deal(used, 5 - board.bit_count(), seed)
        used, full = used | fresh, board | fresh
        for index in range(_YARDSTICKS):
            hole, seed = _deal(full, 2, seed)
            yardsticks[index] = strength(hole | full)
        for high in range(_CARDS):
            for low in range(high):
                hole = 1 << high | 1 << low
                if not hole & full:
                    worth, beaten = strength(hole | full), 0
                    for index in range(_YARDSTICKS):
                        beaten += worth > yardsticks[index]
                    ahead[high, low] += beaten
                    tries[high, low] += _YARDSTICKS
    ahead /= tries
    return ahead


@compiled
def look_up(holes: Integers, table: Reals) -> Reals:
    found = np.empty(len(holes))
    for index in range(len(holes)):
        hole = holes[index]
        found[index] = table[hole.bit_length() - 1, (hole & -hole).bit_length() - 1]
    return found


@compiled
def census(size: int) -> Integers:
    """How many of all the hands of that many cards fall in each class."""
    counts, hand = np.zeros(_CLASSES, np.int64), (1 << size) - 1
    while hand < 1 << _CARDS:
        counts[strength(hand) >> CLASS_SHIFT] += 1
        # Gosper's step, to the next number with as many bits set.
        lowest = hand & -hand
        carried = hand + lowest
        hand = carried | (carried ^ hand) >> (lowest.bit_length() + 1)
    return counts
