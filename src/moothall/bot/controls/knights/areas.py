"""The board in blocks, each small enough for one labelled close-up. Choosing a hex is an area, then a hex."""

from functools import cache
from typing import NamedTuple

from moothall.engine.knights.hexes import HEXES, NAME_OF, X_OF, Y_OF, Hex, nearest, side

_COLUMNS, _ROWS = 6, 7
_DOWN = ("far north", "north", "", "south", "far south")
_ACROSS = ("far west", "west", "", "east", "far east")


class Block(NamedTuple):
    where: str
    hexes: tuple[Hex, ...]
    centre: Hex


@cache
def blocks(seat: int | None = None, seats: int = 2) -> dict[str, Block]:
    """By names from A1 to E5, as on a town plan. With a seat, only its own side."""
    grouped: dict[tuple[int, int], list[Hex]] = {}
    for spot in HEXES if seat is None else side(seat, seats):
        row, column = map(int, NAME_OF[spot].split("."))
        grouped.setdefault(((column - 1) // _COLUMNS, (row - 1) // _ROWS), []).append(spot)
    return {
        f"{'ABCDE'[across]}{down + 1}": _block(across, down, spots) for (across, down), spots in sorted(grouped.items())
    }


def _block(across: int, down: int, spots: list[Hex]) -> Block:
    xs, ys = [X_OF[spot] for spot in spots], [Y_OF[spot] for spot in spots]
    where = ", ".join(filter(None, (_DOWN[down], _ACROSS[across]))) or "centre"
    return Block(where, tuple(spots), nearest((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
