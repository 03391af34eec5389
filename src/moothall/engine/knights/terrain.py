"""What lies on each hex, and the moves that it allows a knight who starts there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from sys import intern
from typing import NamedTuple

from moothall.engine.contract import Move
from moothall.engine.knights.hexes import DIRECTIONS, HEX_NAMED, HEXES, NAME_OF, NOWHERE, SPAN, STEPS, Hex

HOLD = "hold"


class Ground(IntEnum):
    OPEN = 0
    FOREST = 1
    ROAD = 2
    CLEARING = 3
    SLOPE = 4


KINDS = ("", "forest", "road", "clearing", *(f"slope {direction}" for direction in DIRECTIONS))
"""As records spell them. A kind's index is its `Ground`, and for a slope `Ground.SLOPE` plus the way downhill."""
_FAST = (Ground.ROAD, Ground.CLEARING)
_CODES = {kind.lower(): code for code, kind in enumerate(KINDS) if kind}


class Route(NamedTuple):
    """Where a move leads if nothing is in the way."""

    via: Hex
    """The first hex of a double step, which must be free."""
    to: Hex
    slide: Hex
    """Where a slope then carries the knight."""


@dataclass(frozen=True, slots=True)
class Terrain:
    """A whole map. Equal maps compare and hash alike, so it can key a cache."""

    codes: bytes = field(repr=False)
    """For each hex, an index into `KINDS`."""

    def ground(self, spot: Hex) -> Ground:
        return Ground(min(self.codes[spot], Ground.SLOPE))

    def downhill(self, spot: Hex) -> int | None:
        """On a slope, an index into `DIRECTIONS`."""
        return self.codes[spot] - Ground.SLOPE if self.codes[spot] >= Ground.SLOPE else None

    def is_fast(self, spot: Hex) -> bool:
        return self.codes[spot] in _FAST

    def kind(self, spot: Hex) -> str:
        """Such as "road" or "slope SE". Empty for open ground."""
        return KINDS[self.codes[spot]]

    def written(self) -> dict[str, str]:
        """The record's `terrain` option."""
        return {NAME_OF[spot]: self.kind(spot) for spot in HEXES if self.codes[spot]}

    def routes(self, start: Hex) -> Mapping[Move, Route]:
        """Every step and double step that stays on the board."""
        return _routes(start, self.codes[start])


@cache
def _routes(start: Hex, code: int) -> dict[Move, Route]:
    """Only the starting hex's kind matters, so every map shares these."""
    ways = [(way, start + step) for way, step in enumerate(STEPS) if start + step in NAME_OF]
    routes = {}
    for way, first in ways:
        slides = code == Ground.SLOPE + way and first + STEPS[way] in NAME_OF
        routes[DIRECTIONS[way]] = Route(NOWHERE, first, first + STEPS[way] if slides else NOWHERE)
    for way, first in ways if code in _FAST else ():
        for onward, step in enumerate(STEPS):
            if first + step != start and first + step in NAME_OF:
                routes[intern(f"{DIRECTIONS[way]}-{DIRECTIONS[onward]}")] = Route(first, first + step, NOWHERE)
    return routes


def terrain_of(codes: Mapping[Hex, int]) -> Terrain:
    """From indexes into `KINDS`."""
    return Terrain(bytes(codes.get(spot, Ground.OPEN) for spot in range(SPAN)))


def read_terrain(written: Mapping[str, str]) -> Terrain:
    """From a record's `terrain` option, or `ValueError`."""
    codes: dict[Hex, int] = {}
    for name, kind in written.items():
        spot, code = HEX_NAMED.get(name.strip()), _CODES.get(" ".join(kind.lower().split()))
        if spot is None:
            raise ValueError(f"{name[:20]!r} is not a hex of the board, such as 17.5")
        if code is None:
            raise ValueError(f"{kind[:20]!r} at {name.strip()} is not road, clearing, forest or a slope, as 'slope SE'")
        if codes.setdefault(spot, code) != code:
            raise ValueError(f"{name.strip()} is given two kinds")
    return terrain_of(codes)
