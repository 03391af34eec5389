"""How far things are in moves, once roads and slopes are counted, and where an enemy could strike."""

from functools import lru_cache

from moothall.engine.knights.field import Field, Knight
from moothall.engine.knights.hexes import HEXES, SPAN, Hex
from moothall.engine.knights.moves import attacker_wins
from moothall.engine.knights.terrain import Terrain

UNREACHABLE = 255


@lru_cache(maxsize=32)
def _ways_in(terrain: Terrain) -> list[list[Hex]]:
    """For each hex, those from which one move ends on it."""
    ways: list[list[Hex]] = [[] for _ in range(SPAN)]
    for start in HEXES:
        for end in {slide or to for _, to, slide in terrain.routes(start).values()}:
            ways[end].append(start)
    return ways


@lru_cache(maxsize=2048)
def moves_to(terrain: Terrain, goal: Hex) -> bytes:
    """For each hex, the fewest moves from it to the goal on an empty board."""
    ways_in, moves = _ways_in(terrain), bytearray([UNREACHABLE]) * SPAN
    moves[goal] = 0
    reached = [goal]
    for end in reached:
        further = moves[end] + 1
        for start in ways_in[end]:
            if moves[start] == UNREACHABLE:
                moves[start] = further
                reached.append(start)
    return bytes(moves)


def reach(terrain: Terrain, start: Hex) -> set[Hex]:
    """Every hex that a knight could fight on with its next move, if nobody were in its way."""
    return {spot for _, to, slide in terrain.routes(start).values() for spot in (to, slide) if spot}


class Threats:
    """Where the other seats could strike next. It errs on the safe side: a knight in their way may move or fall."""

    def __init__(self, field: Field, seat: int) -> None:
        self.enemies = [knight for other in range(field.seats) if other != seat for knight in field.army(other)]
        self._reaching: dict[Hex, list[Knight]] = {}
        for enemy in sorted(self.enemies, key=lambda knight: -knight.rank):
            for spot in reach(field.terrain, enemy.hex):
                self._reaching.setdefault(spot, []).append(enemy)

    def against(self, rank: int, spot: Hex, field: Field) -> Knight | None:
        """The strongest enemy, still on this field, who could take a knight of this rank there."""
        for enemy in self._reaching.get(spot, ()):
            if attacker_wins(enemy.rank, rank) and field.spot(enemy.seat, enemy.rank):
                return enemy
        return None
