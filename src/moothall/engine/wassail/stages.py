"""The rules as look-up tables, for compiled code. They are worked out from `game.py`, so no rule is written twice.

A tree's *stage* is its capacity and how many apples each seat has in it. Who took a picked tree has no bearing
on later play, so each capacity has a single picked stage.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from moothall.engine.wassail.game import CAPACITIES, leader

Integers: TypeAlias = NDArray[np.int64]
NOBODY = -1


class Stages(NamedTuple):
    """Each table is indexed by stage. An apple always leads to a higher stage."""

    room: Integers
    capacity: Integers
    after: Integers
    """By stage and seat: the stage once that seat has hung an apple."""
    taker: Integers
    """By stage and seat: who scores the tree when that seat hangs an apple, or `NOBODY`."""


@cache
def stage_numbers(seats: int) -> dict[tuple[int, tuple[int, ...]], int]:
    """The number of each (capacity, sorted apples)."""
    numbers = {}
    number = 0
    for capacity in sorted(set(CAPACITIES)):
        for count in range(capacity + 1):
            for apples in combinations_with_replacement(range(seats), count):
                numbers[capacity, apples] = number
                number += count < capacity
        number += 1
    return numbers


@cache
def stages(seats: int) -> Stages:
    numbers = stage_numbers(seats)
    count = max(numbers.values()) + 1
    room, capacities = np.zeros((2, count), np.int64)
    after, taker = np.full((2, count, seats), NOBODY, np.int64)
    for (capacity, apples), stage in numbers.items():
        room[stage], capacities[stage] = capacity - len(apples), capacity
        for seat in range(seats if room[stage] else 0):
            more = tuple(sorted((*apples, seat)))
            after[stage, seat] = numbers[capacity, more]
            if len(more) == capacity and (picker := leader(more)) is not None:
                taker[stage, seat] = picker
    return Stages(room, capacities, after, taker)


def stages_of(trees: Sequence[Sequence[int]], seats: int) -> list[int]:
    numbers = stage_numbers(seats)
    return [numbers[capacity, tuple(sorted(apples))] for apples, capacity in zip(trees, CAPACITIES, strict=True)]
