"""Ways to draw up a whole army. A formation gives each rank a post: so far behind the centre, so far to one side."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from moothall.engine.contract import Move
from moothall.engine.knights.field import Field
from moothall.engine.knights.hexes import NAME_OF, crow_flies, home_bearing, nearest, offset, side
from moothall.engine.knights.travel import Threats

_Post = tuple[float, float]
_REAR = (10.0, 0.0)


def _file(place: int) -> int:
    """0, 1, -1, 2, -2 and so on outward from the middle."""
    return (place + 1) // 2 * (1 if place % 2 else -1)


def _line(rank: int, size: int) -> _Post:
    return (8.0, 0.0) if rank == size else (4.0, _file(size - 1 - rank) * (3 if size == 4 else 1.8))


def _vanguard(rank: int, size: int) -> _Post:
    return 0.5, _file(size - rank) * 2.3


def _pincers(rank: int, size: int) -> _Post:
    wing, place = (1 if rank % 2 else -1), (size - 1 - rank) // 2
    return (8.0, 0.0) if rank == size else (2.5 + place % 2 * 1.7, wing * (6 + place))


def _keep(rank: int, size: int) -> _Post:
    angle = _file(size - rank) * tau / max(size - 1, 6)
    return _REAR[0] - 2 * cos(angle), 2 * sin(angle)


def _outflank(rank: int, size: int) -> _Post:
    return 0.5, _file(size - rank) * 2.7


FORMATIONS: dict[str, Callable[[int, int], _Post]] = {
    "line": _line,
    "pincers": _pincers,
    "vanguard": _vanguard,
    "keep": _keep,
    "outflank": _outflank,
}
_WEAKEST_POSTS = {"outflank": (13.7, 0.0)}


def placement(field: Field, formation: str) -> Move:
    """Where the knight to be placed goes: the nearest free hex to its post that no placed enemy could take it on."""
    seat, rank = field.seat, field.rank
    back, aside = FORMATIONS[formation](rank, field.size) if rank > 1 else _WEAKEST_POSTS.get(formation, _REAR)
    if field.seats == 3:
        back = max(back, abs(aside) * 0.6 + 1)  # A side is a wedge, so the wings sweep back along its borders.
    home = home_bearing(seat, field.seats)
    post = nearest(*offset(*offset(0, 0, back, home), aside, home + pi / 2))
    threats, taken = Threats(field, seat), set(field.spots)
    free = sorted((spot for spot in side(seat, field.seats) if spot not in taken), key=lambda it: crow_flies(it, post))
    return NAME_OF[next((spot for spot in free if not threats.against(rank, spot, field)), free[0])]
