"""Perfect play: null-window alpha-beta with a table, cut short by what answering in the same ward guarantees.

The search keeps of each ward only its holder, its *grip* (`Ward.grip`), and whether a writ could empty it. Three
facts then prune nearly everything, and none of them is a guess:

1. A writ that leaves a cube behind shifts the grip exactly as a placement does, at the cost of the writ. So only
   writs on lone cubes are searched.
2. Whoever moves last can answer each move in its own ward, and so keep every ward that they hold.
3. Such an answer *undoes* any move but a claim to an empty ward, or a second cube that guards against the writ. So the
   moves that can be undone are worth no more than the same position two turns later. And once every move can be
   undone, either side can bring on the end, so only the last turn or two matter.

That shorter game is searched first in any case, since the move that works there nearly always works here.
"""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from moothall.engine.bailiwick.game import Feoff
from moothall.engine.bailiwick.survey import EVERY_WARD, WARDS, Survey
from moothall.engine.compiled import compiled

Integers: TypeAlias = NDArray[np.int64]

POINT = 2
"""A value is the final lead times this, or with no lead the tie-break's verdict: 1, 0 or -1."""
_BEYOND = 1 << 14
_MOST_TABLE_BITS = 16
_GRIP_BITS = 4
_GRIP = (1 << _GRIP_BITS) - 1
_MY_WRIT, _THEIR_WRIT = 1, 2
_WRIT_SHIFT = 8


class Solver:
    """Exact values on one position's map. It owns its table, so make one for each question, and never share it."""

    def __init__(self, root: Feoff) -> None:
        self._values = _final_values(root.survey)
        richest = sorted(WARDS, key=lambda ward: -root.survey.worths[ward])
        self._order = np.array([*richest, *(ward + _WRIT_SHIFT for ward in richest)], np.int64)
        # A row holds a position's key, a lower and an upper bound, and the move that proved the lower.
        self._table = np.zeros((1 << min(_MOST_TABLE_BITS, 5 + root.turns_left), 4), np.int64)
        self._visited = np.zeros(1, np.int64)

    @property
    def nodes(self) -> int:
        return int(self._visited[0])

    def value(self, state: Feoff) -> int:
        """What the position comes to for the steward whose turn it is, or would be. This is MTD(f)."""
        position = _packed(state)
        low, high, guess = -_BEYOND, _BEYOND, 0
        while low < high:
            target = max(guess, low + 1)
            guess = self._bound(position, target)
            low, high = (guess, high) if guess >= target else (low, guess)
        return low

    def reaches(self, state: Feoff, target: int) -> bool:
        """Whether `value` is at least the target, which is quicker to learn than the value."""
        return self._bound(_packed(state), target) >= target

    def _bound(self, position: tuple[int, int, int, int, int, int, int], target: int) -> int:
        return _search(self._values, self._order, self._table, self._visited, *position, target)


@lru_cache(maxsize=16)
def _final_values(survey: Survey) -> NDArray[np.int16]:
    """By seat, its wards and the other's wards: the value of a feoff that ends so."""
    merits = np.array([[survey.tally(seat, held).merit for held in range(EVERY_WARD + 1)] for seat in (0, 1)])
    points, wards, gate = np.moveaxis(merits[0, :, None] - merits[1, None, :], -1, 0)
    speakers = np.where(points, POINT * points, np.where(wards, np.sign(wards), gate))
    return np.ascontiguousarray([speakers, -speakers.T], np.int16)


def _packed(state: Feoff) -> tuple[int, int, int, int, int, int, int]:
    seat, held = state.mover, state.held
    grips = lone = 0
    for index, ward in enumerate(state.wards):
        grips |= ward.grip << _GRIP_BITS * index
        if sum(ward.cubes) == 1 and state.writs[ward.cubes.index(0)]:
            lone |= 1 << index
    writs = _MY_WRIT * state.writs[seat] + _THEIR_WRIT * state.writs[1 - seat]
    return seat, held[seat], held[1 - seat], grips, lone, writs, state.turns_left


@compiled
def _search(
    values: NDArray[np.int16],
    order: Integers,
    table: Integers,
    visited: Integers,
    seat: int,
    mine: int,
    theirs: int,
    grips: int,
    lone: int,
    writs: int,
    turns: int,
    target: int,
) -> int:
    """A bound on the mover's value: a lower bound if it is at least the target, and an upper bound if not."""
    visited[0] += 1
    if turns == 0:
        return np.int64(values[seat, mine, theirs])  # type: ignore[return-value]
    every = values.shape[1] - 1
    empty = every & ~(mine | theirs)
    low, high = -_BEYOND, _BEYOND
    if turns & 1:
        low = values[seat, mine, every & ~mine]
    else:
        high = values[seat, every & ~theirs, theirs]
    if not empty | lone:
        turns, writs = 2 - (turns & 1), 0

    # The key is the whole position, so a slot can be lost to another position but never mistaken for it.
    key = ((((grips << 7 | mine) << 7 | lone) << 2 | writs) << 1 | seat) << 5 | turns
    slot = _slot(key, len(table))
    if low < target <= high and table[slot, 0] == key:
        low, high = table[slot, 1], table[slot, 2]
    if low >= target:
        return low
    if high < target:
        return high

    # A set of moves has a bit for a placement in each ward, and above those a bit for the writ in each.
    lasting = empty | lone & mine
    undoable = every & ~lasting | (lone & theirs) << _WRIT_SHIFT
    best, promising = -_BEYOND, 0
    if turns > 2:
        later = _search(values, order, table, visited, seat, mine, theirs, grips, lone, writs, turns - 2, target)
        if later < target:
            best, undoable = later, 0
        elif table[_slot(key - 2, len(table)), 0] == key - 2:
            promising = table[_slot(key - 2, len(table)), 3]

    their_writs = writs >> 1 | (writs & _MY_WRIT) << 1
    for moves in (promising, empty & ~promising, lone & mine & ~promising, undoable & ~promising):
        for rank in range(len(order) if moves else 0):
            move = order[rank]
            if not moves >> move & 1:
                continue
            ward = move % _WRIT_SHIFT
            bit, shift = 1 << ward, _GRIP_BITS * ward
            me, them, held, exposed, unserved = mine, theirs, grips, lone & ~bit, their_writs
            if move >= _WRIT_SHIFT:
                them, held = theirs & ~bit, grips & ~(_GRIP << shift)
                exposed, unserved = lone & mine, their_writs & _MY_WRIT
            elif empty & bit:
                me, held = mine | bit, grips + (2 << shift)
                exposed |= bit if writs & _THEIR_WRIT else 0
            elif mine & bit:
                held += 1 << shift
            elif grips >> shift & _GRIP > 1:
                held -= 1 << shift
            else:
                me, them = mine | bit, theirs & ~bit
            reply = _search(
                values, order, table, visited, 1 - seat, them, me, held, exposed, unserved, turns - 1, 1 - target
            )
            best = max(best, -reply)
            if best >= target:
                table[slot, 0], table[slot, 1], table[slot, 2], table[slot, 3] = key, best, high, 1 << move
                return best
    proved_by = table[slot, 3] if table[slot, 0] == key else 0
    table[slot, 0], table[slot, 1], table[slot, 2], table[slot, 3] = key, low, best, proved_by
    return best


@compiled
def _slot(key: int, slots: int) -> int:
    return (key * 0x2545F4914F6CDD1D >> 40) & (slots - 1)
