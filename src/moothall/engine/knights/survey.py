"""A map and a position as arrays, for the compiled search."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from moothall.engine.compiled import compiled
from moothall.engine.knights.field import Field
from moothall.engine.knights.hexes import HEXES, SPAN, X_OF, Y_OF, outlying
from moothall.engine.knights.terrain import Terrain

Ints: TypeAlias = NDArray[np.int16]
Floats: TypeAlias = NDArray[np.float64]

MOST_MOVES = 37
"""A hold, six steps and thirty double steps."""
_FAR = 99


class Land(NamedTuple):
    routes: Ints
    """By hex and move: via, to and slide. Move 0 holds."""
    ends: Ints
    counts: Ints
    """By hex, the number of moves."""
    away: NDArray[np.uint8]
    """By goal and hex, the moves to the goal."""
    crow: NDArray[np.float32]
    rim: Floats
    """Near 0 over most of the board, rising to 1 at its edge."""


class Battle(NamedTuple):
    """A playout's position, and its working space."""

    spots: Ints
    guards: Ints
    """By knight, whether it guards rather than hunts."""
    holder: Ints
    """By hex, the index of the knight on it."""
    menace: Ints
    """By hex, the highest rank that an enemy of the mover could bring to it, counted from 0."""
    prey: Ints
    """By seat, the seat that it hunts."""
    merits: Floats
    dice: NDArray[np.uint64]


def new_battle(field: Field, seed: int) -> Battle:
    knights, hexes = np.zeros((2, len(field.spots)), np.int16), np.zeros((2, SPAN), np.int16)
    prey, dice = np.zeros(field.seats, np.int16), np.array([seed], np.uint64)
    return Battle(knights[0], knights[1], hexes[0], hexes[1], prey, np.zeros(MOST_MOVES), dice)


@lru_cache(maxsize=8)
def survey(terrain: Terrain) -> Land:
    routes, counts, rim = np.zeros((SPAN, MOST_MOVES, 3), np.int16), np.zeros(SPAN, np.int16), np.zeros(SPAN)
    for spot in HEXES:
        listed = [(0, spot, 0), *terrain.routes(spot).values()]
        routes[spot, : len(listed)], counts[spot], rim[spot] = listed, len(listed), outlying(spot) ** 4
    ends = np.where(routes[:, :, 2] > 0, routes[:, :, 2], routes[:, :, 1])
    return Land(routes, ends, counts, np.ascontiguousarray(_moves_apart(ends, counts).T), _straight_lines(), rim)


@cache
def _straight_lines() -> NDArray[np.float32]:
    x, y = (np.array([of.get(spot, 0) for spot in range(SPAN)], np.float32) for of in (X_OF, Y_OF))
    return np.asarray(np.hypot(x[:, None] - x, (y[:, None] - y) / 3**0.5) / 2, np.float32)


@compiled
def _moves_apart(ends: Ints, counts: Ints) -> NDArray[np.uint8]:
    apart, queue = np.full((SPAN, SPAN), _FAR, np.uint8), np.zeros(SPAN, np.int16)
    for start in range(SPAN):
        apart[start, start], queue[0], head, tail = 0, start, 0, 1
        while head < tail:
            here, head = queue[head], head + 1
            for move in range(counts[here]):
                end = ends[here, move]
                if apart[start, end] == _FAR:
                    apart[start, end], queue[tail], tail = apart[start, here] + 1, end, tail + 1
    return apart
