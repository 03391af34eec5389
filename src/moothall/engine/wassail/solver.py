"""Perfect play at two seats, by one backward sweep over every orchard.

What is still to be won depends only on the stages of the trees. The trees come in three pairs of twins, and swapping
twins changes nothing, which leaves 28 × 66 × 136 orchards of one byte each.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from moothall.engine.compiled import compiled
from moothall.engine.wassail.game import CAPACITIES, Orchard
from moothall.engine.wassail.stages import NOBODY, Integers, stages, stages_of


class Solved(NamedTuple):
    gains: NDArray[np.int8]
    """By the three pairs: how many more points than seat 1 seat 0 has still to gain."""
    pair_numbers: dict[tuple[int, int], int]


def final_lead(state: Orchard, seat: int) -> int:
    """By how many points the seat finishes ahead, under perfect play from here."""
    gains, pair_numbers = solved()
    trees = stages_of(state.trees, 2)
    pairs = tuple(pair_numbers[min(twins), max(twins)] for twins in zip(trees[::2], trees[1::2], strict=True))
    lead = state.scores[0] - state.scores[1] + int(gains[pairs])
    return -lead if seat else lead


def solve_game() -> Solved:
    """Solve the whole game from nothing."""
    rules = stages(2)
    pair_numbers: dict[tuple[int, int], int] = {}
    groups = []
    for capacity in CAPACITIES[::2]:
        pairs = list(combinations_with_replacement(np.flatnonzero(rules.capacity == capacity).tolist(), 2))
        pair_numbers |= {pair: number for number, pair in enumerate(pairs)}
        groups.append(pairs)

    shape = (len(groups), max(map(len, groups)))
    room = np.zeros(shape, np.int64)
    after = np.full((*shape, 2, 2), -1, np.int64)
    swing = np.zeros((*shape, 2, 2), np.int64)
    for group, pairs in enumerate(groups):
        for number, pair in enumerate(pairs):
            for twin, stage in enumerate(pair):
                room[group, number] += rules.room[stage]
                for seat in range(2 if rules.room[stage] else 0):
                    low, high = sorted((int(rules.after[stage, seat]), pair[1 - twin]))
                    after[group, number, seat, twin] = pair_numbers[low, high]
                    if (taker := rules.taker[stage, seat]) != NOBODY:
                        swing[group, number, seat, twin] = rules.capacity[stage] * (-1 if taker else 1)

    gains = np.zeros([len(pairs) for pairs in groups], np.int8)
    _sweep(gains, room, after, swing)
    return Solved(gains, pair_numbers)


solved = cache(solve_game)


@compiled
def _sweep(gains: NDArray[np.int8], room: Integers, after: Integers, swing: Integers) -> None:
    """Fill `gains` from the last orchard back: a move always leads to a pair with a higher number."""
    for small in range(gains.shape[0] - 1, -1, -1):
        for middle in range(gains.shape[1] - 1, -1, -1):
            for large in range(gains.shape[2] - 1, -1, -1):
                left = room[0, small] + room[1, middle] + room[2, large]
                if left == 0:
                    continue
                seat = left % 2  # The apples are even in number, so seat 0 always faces an even remainder.
                sign = 1 - 2 * seat
                best = -128
                for twin in range(2):
                    pair = after[0, small, seat, twin]
                    if pair >= 0:
                        best = max(best, sign * (swing[0, small, seat, twin] + gains[pair, middle, large]))
                    pair = after[1, middle, seat, twin]
                    if pair >= 0:
                        best = max(best, sign * (swing[1, middle, seat, twin] + gains[small, pair, large]))
                    pair = after[2, large, seat, twin]
                    if pair >= 0:
                        best = max(best, sign * (swing[2, large, seat, twin] + gains[small, middle, pair]))
                gains[small, middle, large] = sign * best
