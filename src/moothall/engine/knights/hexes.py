"""The board: a disc of 807 pointy-topped hexes, centred on a corner of three.

A hex is a number, chosen so that a step in any direction is an addition. Stored orders hold these numbers,
so they must not change. `X_OF` counts half-widths east of the centre, and `Y_OF` half-sides north of it.
"""

from functools import cache
from math import cos, hypot, pi, sin, sqrt, tau
from typing import TypeAlias

Hex: TypeAlias = int
NOWHERE: Hex = 0

DIRECTIONS = ("E", "NE", "NW", "W", "SW", "SE")
"""Anticlockwise, so that direction `d + 3` is the opposite of `d`."""
DIRECTION_NAMES = ("east", "north-east", "north-west", "west", "south-west", "south-east")
STEPS = (1, -31, -32, -1, 31, 32)
RADIUS = 15
_ROOT_3 = sqrt(3)
SPAN = 1152
"""Above every hex and its neighbours, for lists that are indexed by hex."""


def _survey() -> dict[Hex, tuple[str, int, int]]:
    found = {}
    for row in range(1, 35):
        for col in range(1, 31):
            x, y = 2 * col - (30 if row % 2 else 31), 53 - 3 * row
            if 3 * x * x + y * y <= 2700:
                found[(x + 63 * row + 1) // 2 + 16] = (f"{row}.{col}", x, y)
    return found


_SURVEY = _survey()
HEXES = tuple(_SURVEY)
NAME_OF = {spot: name for spot, (name, _, _) in _SURVEY.items()}
X_OF = {spot: x for spot, (_, x, _) in _SURVEY.items()}
Y_OF = {spot: y for spot, (_, _, y) in _SURVEY.items()}
HEX_NAMED = {name: spot for spot, name in NAME_OF.items()}
HEX_AT = {(x, y): spot for spot, (_, x, y) in _SURVEY.items()}
NEIGHBOURS = {spot: tuple(spot + step for step in STEPS if spot + step in _SURVEY) for spot in HEXES}
SIDE_NAMES = {2: ("west", "east"), 3: ("north-west", "north-east", "south")}


def distance(one: Hex, other: Hex) -> int:
    """In single steps."""
    across, rows = abs(X_OF[one] - X_OF[other]), abs(Y_OF[one] - Y_OF[other]) // 3
    return rows if across <= rows else (across + rows) // 2


def crow_flies(one: Hex, other: Hex) -> float:
    """In a straight line, in hex-widths."""
    return hypot(X_OF[one] - X_OF[other], (Y_OF[one] - Y_OF[other]) / _ROOT_3) / 2


def outlying(spot: Hex) -> float:
    """0 at the centre of the board, and 1 on its rim."""
    return hypot(X_OF[spot], Y_OF[spot] / _ROOT_3) / (2 * RADIUS)


def offset(x: float, y: float, reach: float, bearing: float) -> tuple[float, float]:
    """The point so many hex-widths away, at an angle anticlockwise from east."""
    return x + 2 * reach * cos(bearing), y + 2 * _ROOT_3 * reach * sin(bearing)


def home_bearing(seat: int, seats: int) -> float:
    """From the centre to the middle of the seat's side."""
    return (pi if seats == 2 else 5 * pi / 6) - seat * tau / seats


def around(centre: Hex, radius: int) -> list[Hex]:
    """The hexes within so many steps, in reading order."""
    x, y = X_OF[centre], Y_OF[centre]
    spots = (
        HEX_AT.get((x + across, y - 3 * rows))
        for rows in range(-radius, radius + 1)
        for across in range(abs(rows) - 2 * radius, 2 * radius - abs(rows) + 1, 2)
    )
    return [spot for spot in spots if spot]


def nearest(x: float, y: float) -> Hex:
    """The hex whose centre is closest to a point, which may be off the board."""
    row = round((53 - y) / 3)
    close = (HEX_NAMED.get(f"{row + down}.{round(x / 2) + 15 + right}") for down in (-1, 0, 1) for right in (-1, 0, 1))
    known = [spot for spot in close if spot]
    candidates = known if len(known) == 9 else HEXES
    return min(candidates, key=lambda spot: 3 * (X_OF[spot] - x) ** 2 + (Y_OF[spot] - y) ** 2)


def side_of(spot: Hex, seats: int) -> int | None:
    """The seat that may place a knight here. Hexes on a border belong to nobody."""
    x, y = X_OF[spot], Y_OF[spot]
    claims = (-x, x) if seats == 2 else (y - 3 * x, y + 3 * x, -2 * y)
    best = max(claims)
    return claims.index(best) if claims.count(best) == 1 else None


@cache
def side(seat: int, seats: int) -> tuple[Hex, ...]:
    return tuple(spot for spot in HEXES if side_of(spot, seats) == seat)


def counterpart(spot: Hex, seats: int) -> Hex:
    """The hex that is to the next seat what this one is to its own: mirrored for two, turned a third for three."""
    x, y = X_OF[spot], Y_OF[spot]
    return HEX_AT[(-x, y) if seats == 2 else ((y - x) // 2, (-3 * x - y) // 2)]


def counterpart_direction(direction: int, seats: int) -> int:
    return (3 - direction if seats == 2 else direction - 2) % 6
