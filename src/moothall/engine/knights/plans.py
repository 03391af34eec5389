"""A whole turn, worked out before it is played: each knight's move, and what it would risk."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from moothall.engine.contract import Move
from moothall.engine.knights import moves
from moothall.engine.knights.field import Deed, Field, Knight
from moothall.engine.knights.hexes import distance
from moothall.engine.knights.orders import Order, Orders, obey
from moothall.engine.knights.travel import Threats

CONTACT = 4
"""Enemies this close could fight within two moves, or one each along a road."""


class Intent(NamedTuple):
    deed: Deed
    before: Field
    """The position that the move would be played in."""
    steered: bool
    """Chosen by hand, rather than by an order."""
    threat: Knight | None
    """An enemy who could then take this knight."""

    @property
    def losses(self) -> list[Knight]:
        """Its own side's knights that the move itself would lose."""
        return [fight.loser for fight in self.deed.fights if fight.loser.seat == self.deed.seat]

    @property
    def spoils(self) -> list[Knight]:
        return [fight.loser for fight in self.deed.fights if fight.loser.seat != self.deed.seat]

    @property
    def is_grave(self) -> bool:
        """It loses a knight, or leaves the weakest to be taken."""
        return bool(self.losses or (self.threat and self.deed.rank == 1))


@dataclass(frozen=True, slots=True)
class Plan:
    intents: tuple[Intent, ...]

    @property
    def moves(self) -> list[Move]:
        return [intent.deed.move for intent in self.intents]

    def of(self, rank: int) -> Intent | None:
        return next((intent for intent in self.intents if intent.deed.rank == rank), None)


def at_turn_of(field: Field, seat: int) -> Field:
    """The field as if the seat were to move, so that it can plan while others play."""
    if field.seat == seat:
        return field
    return field._replace(mover=seat * field.size + field.army(seat)[0].rank - 1, quiet=0, recent=())


def plan_turn(
    field: Field, orders: Orders, steered: Mapping[int, Move] | None = None, truces: frozenset[int] = frozenset()
) -> Plan:
    """The rest of the mover's turn. A steered move gives way to the knight's order if it is no longer legal."""
    seat, threats = field.seat, Threats(field, field.seat)
    steered, played = steered or {}, []
    routes = (field.terrain.routes(one.hex).get(steered.get(one.rank, "")) for one in field.army(seat))
    reserved = {spot for route in routes if route for spot in (route.via, route.to)}
    while field.mover != moves.OVER and field.seat == seat:
        chosen = steered.get(field.rank)
        move = chosen if chosen and chosen in moves.legal(field) else None
        after = moves.play(field, move or obey(field, orders.get(field.rank, Order()), threats, truces, reserved))
        played.append((after.recent[-1], field, move is not None))
        field = after
    return Plan(tuple(Intent(deed, at, by_hand, _threat(deed, field, threats)) for deed, at, by_hand in played))


def try_move(field: Field, move: Move, threats: Threats) -> Intent:
    """One move of the mover's, judged by itself."""
    after = moves.play(field, move)
    return Intent(after.recent[-1], field, True, _threat(after.recent[-1], after, threats))


def _threat(deed: Deed, after: Field, threats: Threats) -> Knight | None:
    spot = after.spot(deed.seat, deed.rank)
    return threats.against(deed.rank, spot, after) if spot and after.mover != moves.OVER else None


def in_contact(field: Field, seat: int, truces: frozenset[int]) -> bool:
    enemies = [
        one for other in range(field.seats) if other != seat and other not in truces for one in field.army(other)
    ]
    return any(distance(mine.hex, enemy.hex) <= CONTACT for mine in field.army(seat) for enemy in enemies)
