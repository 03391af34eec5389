"""Standing orders, and the move that each one calls for."""

from collections.abc import Callable, Container, Mapping
from enum import StrEnum
from typing import NamedTuple

from moothall.engine.contract import Move
from moothall.engine.knights import moves
from moothall.engine.knights.field import Field, Knight
from moothall.engine.knights.hexes import NEIGHBOURS, Hex, crow_flies, distance, outlying
from moothall.engine.knights.terrain import HOLD
from moothall.engine.knights.travel import Threats, moves_to, reach

ANY_WEAKEST = -1
_ALARM = 7
"""A knight that keeps away pays no heed to enemies further off than this."""


class Duty(StrEnum):
    HOLD = "hold"
    MARCH = "march"
    HUNT = "hunt"
    GUARD = "guard"
    EVADE = "evade"


class Order(NamedTuple):
    duty: Duty = Duty.HOLD
    target: int = ANY_WEAKEST
    """A march's hex, or the hunted knight's index in `Field.spots`."""


Orders = Mapping[int, Order]
"""By rank. A knight with no order holds."""
_Liking = Callable[[Hex], float]


def balanced(size: int) -> Orders:
    """The designer's way: the strongest stays by the weakest while the middle ranks go round."""
    return {**attack(size), size: Order(Duty.GUARD)}


def attack(size: int) -> Orders:
    return {rank: Order(Duty.HUNT if rank > 1 else Duty.EVADE) for rank in range(1, size + 1)}


def defend(size: int) -> Orders:
    return {rank: Order(Duty.GUARD if rank > 1 else Duty.EVADE) for rank in range(1, size + 1)}


def quarry(field: Field, hunter: Knight, order: Order, truces: frozenset[int]) -> Knight | None:
    """The knight named. Once it is gone or at truce, or if none was named, the nearest weakest of an enemy."""
    named = None if order.target == ANY_WEAKEST else field.knight_at(field.spots[order.target])
    if named and named.seat not in truces:
        return named
    foes = (seat for seat in range(field.seats) if seat != hunter.seat and seat not in truces)
    weakest = [Knight(seat, 1, spot) for seat in foes if (spot := field.spot(seat, 1))]
    return min(weakest, key=lambda knight: distance(knight.hex, hunter.hex), default=None)


def obey(field: Field, order: Order, threats: Threats, truces: frozenset[int], reserved: Container[Hex] = ()) -> Move:
    """The mover's move under this order. `reserved` hexes are wanted by friends who have yet to move.

    In order of importance, a move loses no knight, keeps the truces, topples a seat, is safe, and serves the order.
    """
    legal = moves.legal(field)
    if order.duty is Duty.HOLD and HOLD in legal:
        return HOLD
    me = Knight(field.seat, field.rank, field.spots[field.mover])
    liking, ratings = _liking(field, me, order, threats, truces), {}
    for move in legal:
        via, to, slide = field.terrain.routes(me.hex).get(move) or (0, me.hex, 0)
        after, end, losers = field, slide or to, []
        if move != HOLD and (to in field.spots or end in field.spots):
            after = moves.play(field, move)
            end, losers = after.recent[-1].path[-1], [fight.loser for fight in after.recent[-1].fights]
        lost = [loser.rank for loser in losers if loser.seat == me.seat]
        spoils = sum(loser.rank for loser in losers) * (order.duty in (Duty.HUNT, Duty.GUARD))
        ratings[move] = (
            -2 if 1 in lost else -len(lost[:1]),
            not any(loser.seat in truces for loser in losers),
            any(loser.rank == 1 for loser in losers),
            threats.against(me.rank, end, after) is None,
            end not in reserved,
            liking(end) + 5 * spoils - 0.001 * (bool(via) + (move != HOLD)),
        )
    return max(ratings, key=ratings.__getitem__)


def _liking(field: Field, me: Knight, order: Order, threats: Threats, truces: frozenset[int]) -> _Liking:
    """How well ending on each hex would serve the order."""
    if order.duty is Duty.MARCH:
        return _nearing(field, order.target)
    if order.duty is Duty.HUNT and (hunted := quarry(field, me, order, truces)):
        return _hunting(field, me, hunted)
    if order.duty is Duty.GUARD and me.rank > 1:
        return _guarding(field, me, threats)
    if order.duty in (Duty.EVADE, Duty.GUARD):
        return _evading(field, me, threats)
    return lambda spot: -outlying(spot) * (spot != me.hex)


def _nearing(field: Field, goal: Hex) -> _Liking:
    away = moves_to(field.terrain, goal)
    return lambda spot: -away[spot] - 0.05 * crow_flies(spot, goal)


def _hunting(field: Field, me: Knight, hunted: Knight) -> _Liking:
    """Hunters fan out as they come, and at close quarters each covers ways of escape that the others do not."""
    terrain, nearing = field.terrain, _nearing(field, hunted.hex)
    pack = [one.hex for one in field.army(me.seat) if one.rank != me.rank and one.rank > hunted.rank]
    beside = [spot for spot in pack if distance(spot, me.hex) <= 4]
    escapes: set[Hex] = set()
    if distance(me.hex, hunted.hex) <= 5:
        closing = (reach(terrain, spot) for spot in pack if distance(spot, hunted.hex) <= 4)
        escapes = {hunted.hex, *reach(terrain, hunted.hex)}.difference(*closing)

    def liking(spot: Hex) -> float:
        covered = len(escapes & reach(terrain, spot)) / len(escapes) if escapes else 0
        return nearing(spot) + 1.5 * covered - sum(0.3 / max(1, distance(spot, other)) for other in beside)

    return liking


def _guarding(field: Field, me: Knight, threats: Threats) -> _Liking:
    """Close to the weakest, on the side that danger comes from, while leaving it room to run."""
    ward = field.spot(me.seat, 1)
    nearing = _nearing(field, ward)
    hunters = [enemy.hex for enemy in threats.enemies if 1 < enemy.rank < me.rank and distance(enemy.hex, ward) <= 6]
    hunter = min(hunters, key=lambda spot: distance(spot, ward), default=None)

    def liking(spot: Hex) -> float:
        closeness = nearing(spot) if distance(spot, ward) > 2 else -0.2 * (spot in NEIGHBOURS[ward])
        return closeness - (0.5 * distance(spot, hunter) if hunter else 0)

    return liking


def _evading(field: Field, me: Knight, threats: Threats) -> _Liking:
    """Away from stronger enemies, and from the rim, where they would corner it."""
    terrain = field.terrain
    near = [enemy.hex for enemy in threats.enemies if enemy.rank > me.rank and distance(enemy.hex, me.hex) <= _ALARM]
    if not near:
        return lambda spot: -outlying(spot) * (spot != me.hex)

    def liking(spot: Hex) -> float:
        pressure = sum(4 / max(0.5, crow_flies(spot, other) - 0.7 * terrain.is_fast(other)) for other in near)
        return 0.3 * terrain.is_fast(spot) - pressure - 3.5 * outlying(spot) ** 4

    return liking
