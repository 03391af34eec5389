"""The compiled search: imagine the game played on, many times, and lean each knight towards what went well.

A turn has too many combinations for a tree. So each knight keeps a leaning for each of its moves, and for whether
it hunts or guards afterwards. A playout picks by merit, leaning and chance, lets simple tactics play on for every
seat, and credits each pick with how much better than usual the result was.

Numba notices edits only to a function's own file, which is why the tactics live here too.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from moothall.engine.compiled import compiled, share_rule
from moothall.engine.contract import Move
from moothall.engine.knights import moves
from moothall.engine.knights.field import Field
from moothall.engine.knights.moves import attacker_wins, fight
from moothall.engine.knights.survey import MOST_MOVES, Battle, Floats, Ints, Land, new_battle, survey
from moothall.engine.knights.terrain import HOLD

share_rule(attacker_wins, fight)

_Rules = tuple[int, bool, int]
"""The knights a side, whether every knight must move, and a seat that the mover will not attack."""

_NOBODY = -1
_DECISIVE = 1000.0
_FORBIDDEN = -1e9
_PLAIN_MOVES = 7
"""A hex with more is a road or a clearing."""

# The tactics' weights, in moves of distance. They were fitted in games against themselves and `rusher`.
_OWN_LIFE, _ENEMY_LIFE = 11.0, 7.0
_STRAIGHTNESS, _SHYNESS, _HARRYING, _CHECK = 2.3, 1.2, 4.2, 1.3
_FEAR, _RIM, _FAST_GROUND, _BODYGUARD = 23.0, 17.0, 1.9, 0.17

_WHIM, _LATER_WHIM = 4.0, 0.6
"""The most that chance adds to a merit, in the turn being chosen and in those after it."""
_TRUST = 14.0
"""The leaning that a pick earns by improving the result by 1."""
_HUNT_FIRST = 4.0
"""How far the leaning to hunt starts ahead of the leaning to guard."""
_DOUBT = 8
"""Every pick starts with so many ordinary results, so that one lucky playout does not sway it."""
_HASTE = 0.97
"""A result is worth this much less for each round that it takes."""


def choose_turn(field: Field, truces: frozenset[int], prey: int, rng: Random, playouts: int, rounds: int) -> list[Move]:
    """The rest of the mover's turn, hunting the seat `prey` and sparing a seat in `truces`."""
    seat, rules = field.seat, (field.size, field.forced_march, min(truces - {prey}, default=_NOBODY))
    spots, battle = np.array(field.spots, np.int16), new_battle(field, rng.getrandbits(63))
    chosen = _search(survey(field.terrain), battle, spots, rules, field.mover, prey, playouts, rounds)
    turn = []
    while field.mover != moves.OVER and field.seat == seat:
        turn.append((HOLD, *field.terrain.routes(field.spots[field.mover]))[chosen[field.rank - 1]])
        field = moves.play(field, turn[-1])
    return turn


@compiled
def _search(
    land: Land,
    battle: Battle,
    spots: Ints,
    rules: _Rules,
    mover: int,
    prey: int,
    playouts: int,
    rounds: int,
) -> Ints:
    """By rank from 0, the number of each knight's move."""
    size = rules[0]
    seat, chosen = mover // size, np.zeros(size, np.int16)
    # A column for each move, and then one each for hunting and guarding.
    leanings, gains = np.zeros((size, MOST_MOVES + 2)), np.zeros((size, MOST_MOVES + 2))
    tries = np.zeros((size, MOST_MOVES + 2))
    usual = 0.0
    for playout in range(playouts):
        _set_up(battle, spots, seat, prey, leanings, _WHIM * 1.5)
        _take_turn(land, battle, rules, mover, leanings, _WHIM, chosen)
        surprise = _play_on(land, battle, rules, seat, rounds) - usual
        usual += surprise / min(playout + 1, 100)
        for rank in range(size):
            for pick in (np.int64(chosen[rank]), MOST_MOVES + battle.guards[seat * size + rank]):
                gains[rank, pick] += surprise * (playout > 0)
                tries[rank, pick] += 1
                leanings[rank, pick] = _TRUST * gains[rank, pick] / (tries[rank, pick] + _DOUBT)
    _set_up(battle, spots, seat, prey, leanings, 0.0)
    _take_turn(land, battle, rules, mover, leanings, 0.01, chosen)
    return chosen


@compiled
def _roll(dice: NDArray[np.uint64]) -> float:
    """From 0 to 1, by a linear congruential generator, so that the caller's seed alone decides the search."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(dice[0] >> np.uint64(40)) / 2**24


@compiled
def _set_up(battle: Battle, spots: Ints, seat: int, prey: int, leanings: Floats, whim: float) -> None:
    """The position, who guards, and whom each seat hunts. Rivals are expected to attack with everything."""
    size, seats = len(leanings), len(battle.prey)
    for index in range(len(spots)):
        battle.spots[index] = spots[index]
        battle.guards[index] = 0
    for rank in range(1, size):
        urge = leanings[rank, MOST_MOVES + 1] - leanings[rank, MOST_MOVES] + whim * _roll(battle.dice) ** size
        battle.guards[seat * size + rank] = urge > _HUNT_FIRST
    for other in range(seats):
        battle.prey[other] = (other + 1 + int(_roll(battle.dice) * (seats - 1))) % seats
    battle.prey[seat] = prey


@compiled
def _play_on(land: Land, battle: Battle, rules: _Rules, seat: int, rounds: int) -> float:
    """The seat's result, from -1 to 1, after the rounds that follow its turn."""
    size, spots, seats = rules[0], battle.spots, len(battle.prey)
    level, chosen = np.zeros((size, MOST_MOVES + 2)), np.zeros(size, np.int16)
    weight = 1.0
    for turn in range(1, rounds * seats):
        standing = 0
        for first in range(0, len(spots), size):
            standing += spots[first] > 0
        if standing == 1 or not spots[seat * size]:
            break
        mover = (seat + turn) % seats
        if mover == seat:
            weight *= _HASTE
        if spots[mover * size]:
            _take_turn(land, battle, (size, rules[1], _NOBODY), mover * size + size - 1, level, _LATER_WHIM, chosen)
    return weight * _result(land, spots, size, seat)


@compiled
def _result(land: Land, spots: Ints, size: int, seat: int) -> float:
    """An unfinished game goes by knights left, and by how closely each weakest is pressed."""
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
def _take_turn(
    land: Land, battle: Battle, rules: _Rules, mover: int, leanings: Floats, whim: float, chosen: Ints
) -> None:
    """Move each knight from `mover` down."""
    size, spots, merits = rules[0], battle.spots, battle.merits
    seat = mover // size
    _muster(land, battle, size, seat)
    for index in range(mover, seat * size - 1, -1):
        if not spots[battle.prey[seat] * size] and len(battle.prey) == 3:
            battle.prey[seat] = 3 - seat - battle.prey[seat]
        if spots[index]:
            rank = index - seat * size
            _judge_fights(land, battle, rules, index)
            if rank:
                _judge_pursuit(land, battle, size, index)
            else:
                _judge_flight(land, battle, size, index)
            best = 2 * _FORBIDDEN
            for move in range(land.counts[spots[index]]):
                merit = merits[move] + leanings[rank, move] + whim * _roll(battle.dice) ** 3
                if merit > best:
                    best = merit
                    chosen[rank] = move
            if chosen[rank]:
                _make(land, battle, size, index, chosen[rank])


@compiled
def _muster(land: Land, battle: Battle, size: int, seat: int) -> None:
    """Work out who holds each hex, and where the seat's enemies could strike."""
    spots, holder, menace, routes = battle.spots, battle.holder, battle.menace, land.routes
    holder[:] = _NOBODY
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
def _make(land: Land, battle: Battle, size: int, mover: int, move: int) -> None:
    spots, holder, start = battle.spots, battle.holder, battle.spots[mover]
    for spot in (land.routes[start, move, 1], land.routes[start, move, 2]):
        if spot and spots[mover]:
            defender = holder[spot]
            holder[spots[mover]], holder[spot], spots[mover] = _NOBODY, mover, spot
            if defender != _NOBODY:
                fight(spots, size, mover, defender)
                _muster(land, battle, size, mover // size)


@compiled
def _judge_fights(land: Land, battle: Battle, rules: _Rules, mover: int) -> None:
    """Start each move's merit from what it would take, lose and risk."""
    size, forced_march, ally = rules
    holder, merits, routes = battle.holder, battle.merits, land.routes
    seat, rank, start = mover // size, mover % size, battle.spots[mover]
    worth = _OWN_LIFE * (1 + 2 * rank / size) if rank else _DECISIVE
    steps = 0
    for move in range(land.counts[start]):
        via, to, slide = routes[start, move, 0], routes[start, move, 1], routes[start, move, 2]
        if move and ((via and holder[via] != _NOBODY) or 0 <= holder[to] - seat * size < size):
            merits[move] = _FORBIDDEN
            continue
        steps += move > 0
        merit = -worth * attacker_wins(battle.menace[slide or to], rank)
        for spot in (to, slide):
            if move and spot and holder[spot] != _NOBODY:
                other, side = holder[spot] % size, holder[spot] // size
                prize = _ENEMY_LIFE * (1 + 2 * other / size) if other else 3 * _DECISIVE
                if not attacker_wins(rank, other):
                    merit -= 3 * worth
                    break
                merit += -2 * prize - 50 if side in (seat, ally) else prize
        merits[move] = merit
    if forced_march and steps:
        merits[0] = _FORBIDDEN


@compiled
def _judge_pursuit(land: Land, battle: Battle, size: int, mover: int) -> None:
    """Close in, and fan out from friends, which is what encircles. A guard goes for whoever presses its weakest."""
    spots, merits, ends, crow = battle.spots, battle.merits, land.ends, land.crow
    first, start = mover - mover % size, spots[mover]
    goal, count = spots[battle.prey[mover // size] * size], land.counts[start]
    if battle.guards[mover]:
        goal, least = spots[first], 5.0
        for index in range(len(spots)):
            weaker = 0 < index % size < mover % size and index // size != mover // size
            if weaker and spots[index] and crow[spots[first], spots[index]] < least:
                goal, least = spots[index], crow[spots[first], spots[index]]
    # A few hunters must spread wide, and keep between the quarry and the centre. Many can press in from all round.
    fan_out = 1 + 56 / size if crow[goal, start] < 5 else 5 + 42 / size
    inside_line = 45 / size - 6.5
    for move in range(count):
        end = ends[start, move]
        merits[move] -= land.away[goal, end] + _STRAIGHTNESS * crow[goal, end] + inside_line * land.rim[end]
        merits[move] += _CHECK * (land.away[goal, end] < 2)
    for index in range(len(spots)):
        if index != mover and spots[index] and index % size and crow[start, spots[index]] < 4.5:
            push = fan_out if first <= index < first + size else _SHYNESS if index % size > mover % size else -_HARRYING
            for move in range(count):
                merits[move] -= push / (0.5 + crow[spots[index], ends[start, move]])


@compiled
def _judge_flight(land: Land, battle: Battle, size: int, mover: int) -> None:
    """Keep away from the hunters and the rim, and towards roads and the strongest friend."""
    spots, merits, ends, crow = battle.spots, battle.merits, land.ends, land.crow
    start, strongest = spots[mover], spots[mover + size - 1]
    for move in range(land.counts[start]):
        end = ends[start, move]
        merits[move] += _FAST_GROUND * (land.counts[end] > _PLAIN_MOVES) - _RIM * land.rim[end]
        merits[move] -= _BODYGUARD * crow[strongest, end] * (strongest > 0)
    for index in range(len(spots)):
        if spots[index] and index % size and index // size != mover // size:
            for move in range(land.counts[start]):
                merits[move] -= _FEAR / (0.5 + crow[spots[index], ends[start, move]])
