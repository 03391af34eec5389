"""The computer players. The lower two give their knights standing orders, so they never wait for Numba."""

from collections.abc import Callable, Sequence
from random import Random

from moothall.engine.contract import Header, Move
from moothall.engine.knights import moves, orders
from moothall.engine.knights.diplomacy import leader, treachery_pays
from moothall.engine.knights.field import Field, KnightsView
from moothall.engine.knights.formations import placement
from moothall.engine.knights.game import Knights
from moothall.engine.knights.hexes import distance
from moothall.engine.knights.plans import plan_turn
from moothall.engine.knights.reasons import reason_for
from moothall.engine.mind import Mind, Player
from moothall.engine.search import budget

_NOVICE_LAPSES = 0.3
_APPRENTICE_LAPSES = 0.02
_JOURNEYMAN_PLAYOUTS, _JOURNEYMAN_ROUNDS = 40, 4
_MASTER_PLAYOUTS, _MASTER_ROUNDS = 400, 12

_Tactics = Callable[[Field, frozenset[int], Random, float], list[Move]]
"""The moves of a turn that attacks none of those seats."""


def _player(formations: Sequence[str], tactics: _Tactics) -> Player[KnightsView]:
    def choose(view: KnightsView, rng: Random, effort: float) -> list[Move]:
        field, truces = view.field, view.truces
        if field.placing:
            # A player has no memory, so the map and the seat settle which formation it keeps to.
            return [placement(field, formations[(sum(field.terrain.codes) + field.seat) % len(formations)])]
        if truces and treachery_pays(plan_turn(field, orders.attack(field.size)), truces):
            truces = frozenset()
        return tactics(field, truces, rng, effort)

    return choose


def _by_orders(tactic: Callable[[int], orders.Orders], lapses: float) -> _Tactics:
    """In a lapse a knight wanders off without looking, though never into a fight."""

    def tactics(field: Field, truces: frozenset[int], rng: Random, effort: float) -> list[Move]:
        strays = {}
        for knight in field.army(field.seat):
            routes = field.terrain.routes(knight.hex)
            calm = [move for move, (_, to, slide) in routes.items() if not slide and to not in field.spots]
            if calm and rng.random() < (lapses if knight.rank > 1 else lapses / 6):
                strays[knight.rank] = rng.choice(calm)
        return plan_turn(field, tactic(field.size), strays, truces).moves

    return tactics


def _by_playouts(playouts: int, rounds: int) -> _Tactics:
    def tactics(field: Field, truces: frozenset[int], rng: Random, effort: float) -> list[Move]:
        from moothall.engine.knights.playouts import choose_turn

        return choose_turn(field, truces, _prey(field, truces), rng, budget(playouts, effort), rounds)

    return tactics


def _prey(field: Field, truces: frozenset[int]) -> int:
    """The seat to hunt: not an ally, the leader if there is one, and otherwise the nearest."""
    army, ahead = field.army(field.seat), leader(field)
    return min(
        (seat for seat in range(field.seats) if seat != field.seat and seat not in field.fallen),
        key=lambda seat: (seat in truces, seat != ahead, sum(distance(one.hex, field.spot(seat, 1)) for one in army)),
    )


class KnightsMind(Mind[KnightsView]):
    def __init__(self) -> None:
        self.players = {
            "novice": _player(("line", "pincers"), _by_orders(orders.balanced, _NOVICE_LAPSES)),
            "apprentice": _player(("line", "pincers"), _by_orders(orders.balanced, _APPRENTICE_LAPSES)),
            "journeyman": _player(("vanguard",), _by_playouts(_JOURNEYMAN_PLAYOUTS, _JOURNEYMAN_ROUNDS)),
            "master": _player(("outflank",), _by_playouts(_MASTER_PLAYOUTS, _MASTER_ROUNDS)),
            "rusher": _player(("vanguard",), _by_orders(orders.attack, lapses=0)),
        }

    def explain(self, view: KnightsView, moves: Sequence[Move]) -> str:
        return reason_for(view.field, moves)

    def warm(self) -> None:
        game = Knights()
        field = game.start(Header(game.key, 2))
        while field.placing:
            field = moves.play(field, placement(field, "line"))
        self.players["master"](game.view(field, 0), Random(0), 0)


MIND = KnightsMind()
