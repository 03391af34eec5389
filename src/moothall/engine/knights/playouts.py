"""The compiled search: imagine the game played on, many times, and lean each knight towards what went well.

A turn has too many combinations for a tree. So each knight keeps a leaning for each of its moves and for each role
that it could play afterwards. A playout samples from those, lets simple tactics finish the game for every seat, and
moves the leanings by how much better than usual the result was.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from moothall.engine.compiled import compiled, share_rule
from moothall.engine.contract import Move
from moothall.engine.knights import moves
from moothall.engine.knights.field import Field
from moothall.engine.knights.hexes import HEXES, SPAN, X_OF, Y_OF, outlying
from moothall.engine.knights.moves import attacker_wins, fight
from moothall.engine.knights.terrain import HOLD, Terrain

share_rule(attacker_wins, fight)

Ints: TypeAlias = NDArray[np.int16]
Floats: TypeAlias = NDArray[np.float64]

_MOST_MOVES = 37
_HUNT, _GUARD, _HARRY = range(3)
_ROLE_LEANINGS = (1.0, 0.0, 0.0)
_EMPTY = -1
_DECISIVE = 1000.0
_FORBIDDEN = -1e9
_HASTE = 0.97
"""A result is worth this much less for each round that it takes."""


class Land(NamedTuple):
    routes: Ints
    """By hex and move: via, to and slide. Move 0 holds."""
    counts: Ints
    """By hex, the number of moves."""
    away: NDArray[np.float32]
    """By goal and hex: moves to the goal, plus a little for the distance in a straight line."""
    crow: NDArray[np.float32]
    rim: Floats


class Battle(NamedTuple):
    """A playout's position, and its working space."""

    spots: Ints
    holder: Ints
    """By hex, the index of the knight on it."""
    menace: Ints
    """By hex, the highest rank that an enemy of the mover could bring to it, counted from 0."""
    covered: Ints
    """By hex, whether a hunter that has already moved this turn could strike it."""
    roles: Ints
    prey: Ints
    """By seat, the seat that it hunts."""
    merits: Floats
    dice: NDArray[np.uint64]


def choose_turn(field: Field, truces: frozenset[int], prey: int, rng: Random, playouts: int, rounds: int) -> list[Move]:
    """The rest of the mover's turn, attacking no seat in `truces`."""
    land, seat, count = _survey(field.terrain), field.seat, len(field.spots)
    battle = Battle(
        *(np.zeros(length, np.int16) for length in (count, SPAN, SPAN, SPAN, count, field.seats)),
        merits=np.zeros(_MOST_MOVES),
        dice=np.array([rng.getrandbits(63) | 1], np.uint64),
    )
    leanings, role_leanings = np.zeros((field.size, _MOST_MOVES)), np.tile(_ROLE_LEANINGS, (field.size, 1))
    ally = min(truces, default=_EMPTY)
    rules = (field.size, field.forced_march, ally)
    chosen = _search(
        land, battle, np.array(field.spots, np.int16), rules, field.mover, prey, leanings, role_leanings, playouts, rounds, WHIM, RATE
    )
    turn = []
    while field.mover != moves.OVER and field.seat == seat:
        turn.append((HOLD, *field.terrain.routes(field.spots[field.mover]))[chosen[field.rank - 1]])
        field = moves.play(field, turn[-1])
    return turn


@lru_cache(maxsize=1)
def _straight_lines() -> NDArray[np.float32]:
    x, y = (np.array([of.get(spot, 0) for spot in range(SPAN)], np.float32) for of in (X_OF, Y_OF))
    return np.asarray(np.hypot(x[:, None] - x, (y[:, None] - y) / 3**0.5) / 2, np.float32)


@lru_cache(maxsize=4)
def _survey(terrain: Terrain) -> Land:
    routes, counts, rim = np.zeros((SPAN, _MOST_MOVES, 3), np.int16), np.zeros(SPAN, np.int16), np.zeros(SPAN)
    for spot in HEXES:
        listed = [(0, spot, 0), *terrain.routes(spot).values()]
        routes[spot, : len(listed)], counts[spot], rim[spot] = listed, len(listed), outlying(spot) ** 4
    crow = _straight_lines()
    return Land(routes, counts, np.ascontiguousarray(_moves_apart(routes, counts).T + np.float32(0.1) * crow), crow, rim)


@compiled
def _moves_apart(routes: Ints, counts: Ints) -> NDArray[np.uint8]:
    apart, queue = np.full((SPAN, SPAN), 99, np.uint8), np.zeros(SPAN, np.int16)
    for start in range(SPAN):
        apart[start, start], queue[0], head, tail = 0, start, 0, 1
        while head < tail:
            here, head = queue[head], head + 1
            for move in range(counts[here]):
                end = routes[here, move, 2] or routes[here, move, 1]
                if apart[start, end] == 99:
                    apart[start, end], queue[tail], tail = apart[start, here] + 1, end, tail + 1
    return apart


@compiled
def _roll(dice: NDArray[np.uint64]) -> float:
    """From 0 to 1, by a linear congruential generator, so that the caller's seed alone decides the search."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(dice[0] >> np.uint64(40)) / 2**24


@compiled
def _muster(land: Land, battle: Battle, size: int, seat: int) -> None:
    """Work out who holds each hex, and where the seat's enemies could strike."""
    spots, holder, menace, routes = battle.spots, battle.holder, battle.menace, land.routes
    holder[:] = _EMPTY
    menace[:] = 0
    for index in range(len(spots)):
        spot, rank = spots[index], index % size
        holder[spot] = index
        if index // size != seat:
            for move in range(1, land.counts[spot]):
                to, slide = routes[spot, move, 1], routes[spot, move, 2]
                menace[to] = max(menace[to], rank)
                menace[slide] = max(menace[slide], rank)


@compiled
def _goal(land: Land, battle: Battle, size: int, mover: int) -> int:
    """The hex that a knight's role draws it to."""
    spots, seat, role = battle.spots, mover // size, battle.roles[mover]
    goal, ward = spots[battle.prey[seat] * size], spots[seat * size]
    if role != _HUNT:
        # A guard goes for the weaker enemy nearest to its ward, and a harrier for the one nearest to itself.
        centre, least = (ward, 5.0) if role == _GUARD else (spots[mover], 6.0)
        goal = ward if role == _GUARD else goal
        for first in range(0, len(spots), size):
            for index in range(first + 1, first + mover % size):
                if first != seat * size and spots[index] and land.crow[centre, spots[index]] < least:
                    goal, least = spots[index], land.crow[centre, spots[index]]
    return int(goal)


@compiled
def _judge(land: Land, battle: Battle, rules: tuple[int, bool, int], mover: int) -> None:
    """Fill `merits` with what simple tactics think of each of the knight's moves."""
    size, forced_march, ally = rules
    spots, holder, merits, routes, crow = battle.spots, battle.holder, battle.merits, land.routes, land.crow
    seat, rank, start = mover // size, mover % size, spots[mover]
    first, goal = seat * size, _goal(land, battle, size, mover) if rank else 0
    quarry = spots[battle.prey[seat] * size]
    closing = rank > 0 and goal == quarry and crow[start, quarry] < 4.5
    worth = 6 + 12 * rank / size if rank else _DECISIVE
    steps = 0
    for move in range(land.counts[start]):
        via, to, slide = routes[start, move, 0], routes[start, move, 1], routes[start, move, 2]
        if move and ((via and holder[via] != _EMPTY) or first <= holder[to] < first + size):
            merits[move] = _FORBIDDEN
            continue
        steps += move > 0
        end, merit = slide or to, 0.0
        for spot in (to, slide):
            if move and spot and holder[spot] != _EMPTY:
                other, side = holder[spot] % size, holder[spot] // size
                prize = 6 + 12 * other / size if other else 3 * _DECISIVE
                if not attacker_wins(rank, other):
                    merit -= 2 * worth
                    break
                merit += -2 * prize - 50 if side in (seat, ally) else prize
        if attacker_wins(battle.menace[end], rank):
            merit -= worth
        if rank:
            merit -= land.away[goal, end]
            if closing and crow[end, quarry] < 3.5:
                for escape in range(land.counts[quarry]):
                    bolt = routes[quarry, escape, 2] or routes[quarry, escape, 1]
                    if crow[end, bolt] < 1.1 and not battle.covered[bolt]:
                        merit += 0.3
        else:
            merit += 0.5 * (land.counts[end] > 7) - 4 * land.rim[end]
            for index in range(len(spots)):
                if spots[index] and not first <= index < first + size and index % size:
                    merit -= 12 / (0.5 + land.away[end, spots[index]])
        merits[move] = merit
    if forced_march and steps:
        merits[0] = _FORBIDDEN


@compiled
def _make(land: Land, battle: Battle, size: int, mover: int, move: int) -> None:
    spots, holder, routes = battle.spots, battle.holder, land.routes
    start, seat = spots[mover], mover // size
    for spot in (routes[start, move, 1], routes[start, move, 2]):
        if move and spot and spots[mover]:
            defender = holder[spot]
            holder[spots[mover]], holder[spot], spots[mover] = _EMPTY, mover, spot
            if defender != _EMPTY:
                fight(spots, size, mover, defender)
                _muster(land, battle, size, seat)
    end = spots[mover]
    if end and land.crow[end, spots[battle.prey[seat] * size]] < 4.5:
        for onward in range(land.counts[end]):
            battle.covered[routes[end, onward, 1]] = 1


@compiled
def _take_turn(
    land: Land, battle: Battle, rules: tuple[int, bool, int], mover: int, leanings: Floats, whim: float, chosen: Ints
) -> None:
    """Move each knight from `mover` down, by merit, leaning and chance."""
    size, spots, merits = rules[0], battle.spots, battle.merits
    seat = mover // size
    _muster(land, battle, size, seat)
    battle.covered[:] = 0
    if not spots[battle.prey[seat] * size]:
        battle.prey[seat] = 3 - seat - battle.prey[seat]
    for index in range(mover, seat * size - 1, -1):
        if spots[index]:
            _judge(land, battle, rules, index)
            rank, best = index - seat * size, 2 * _FORBIDDEN
            for move in range(land.counts[spots[index]]):
                merit = merits[move] + leanings[rank, move] + whim * _roll(battle.dice) ** 3
                if merit > best:
                    best, chosen[rank] = merit, move
            _make(land, battle, size, index, chosen[rank])


@compiled
def _result(land: Land, spots: Ints, size: int, seat: int) -> float:
    """From -1 to 1. Unfinished games go by knights left, and by how closely each weakest is pressed."""
    if not spots[seat * size]:
        return -1.0
    lead, rivals = 0.0, 0
    for first in range(0, len(spots), size):
        if spots[first]:
            strength = 0.0
            for index in range(len(spots)):
                if spots[index] and index % size:
                    mine = first <= index < first + size
                    strength += 2 / size if mine else -2 / size / (1 + land.away[spots[first], spots[index]])
            rivals += first != seat * size
            lead += strength * (len(spots) // size - 1) if first == seat * size else -strength
    return float(0.6 * np.tanh(lead)) if rivals else 1.0


@compiled
def _deal(battle: Battle, spots: Ints, seat: int, prey: int, role_leanings: Floats) -> None:
    """Set up a playout: the position, a role for each knight, and a prey for each seat."""
    size, seats = len(role_leanings), len(battle.prey)
    for index in range(len(spots)):
        battle.spots[index] = spots[index]
        best = _FORBIDDEN
        for role in range(len(_ROLE_LEANINGS)):
            leaning = role_leanings[index % size, role] if index // size == seat else _ROLE_LEANINGS[role]
            merit = leaning + 3 * _roll(battle.dice) ** 3
            if merit > best:
                best = merit
                battle.roles[index] = role
    for other in range(seats):
        battle.prey[other] = (other + 1 + int(_roll(battle.dice) * (seats - 1))) % seats
    battle.prey[seat] = prey


@compiled
def _search(
    land: Land,
    battle: Battle,
    spots: Ints,
    rules: tuple[int, bool, int],
    mover: int,
    prey: int,
    leanings: Floats,
    role_leanings: Floats,
    playouts: int,
    rounds: int,
    WHIM: float, RATE: float,
) -> Ints:
    """By rank from 0, the number of each knight's move."""
    size = rules[0]
    seat, seats = mover // size, len(spots) // size
    chosen, unused, level = np.zeros(size, np.int16), np.zeros(size, np.int16), np.zeros((size, _MOST_MOVES))
    usual, spread = 0.0, 0.0
    for playout in range(playouts + 1):
        _deal(battle, spots, seat, prey, role_leanings)
        _take_turn(land, battle, rules, mover, leanings, WHIM if playout < playouts else 0.01, chosen)
        if playout == playouts:
            break
        weight = 1.0
        for turn in range(1, rounds * seats):
            standing = 0
            for other in range(seats):
                standing += battle.spots[other * size] > 0
            if standing == 1 or not battle.spots[seat * size]:
                break
            other = (seat + turn) % seats
            weight *= _HASTE if other == seat else 1.0
            if battle.spots[other * size]:
                _take_turn(land, battle, (size, rules[1], _EMPTY), other * size + size - 1, level, 0.4, unused)
        surprise = weight * _result(land, battle.spots, size, seat) - usual
        usual += surprise / min(playout + 1, 20)
        spread += (abs(surprise) - spread) / min(playout + 1, 20)
        lesson = RATE / playouts**0.5 * surprise / (spread + 0.02) if playout else 0.0
        for rank in range(size):
            leanings[rank, chosen[rank]] += lesson
            role_leanings[rank, battle.roles[seat * size + rank]] += lesson
    return chosen


WHIM = 3.0
RATE = 1.0
