"""Which pieces of scenery make up a map, from the bottom layer up. Nothing here depends on the scale."""

from functools import cache, lru_cache
from itertools import product
from math import dist
from random import Random

from moothall.engine.knights.hexes import HEXES, NEIGHBOURS, STEPS, Hex, side_of
from moothall.engine.knights.terrain import Ground, Terrain
from moothall.render.kit.shapes import polar
from moothall.render.knights import scenery
from moothall.render.knights.inks import FIELDS, SAND
from moothall.render.knights.sheet import CENTRE_OF, Piece, Placed
from moothall.render.marks import MARKS

_COAST = [spot for spot in HEXES if len(NEIGHBOURS[spot]) < 6]
_BORDERS = {0: (), 2: (90, 270), 3: (30, 150, 270)}
_DICE = {spot: Random(spot).randrange(1 << 16) for spot in HEXES}
"""A number for each hex, which varies its scenery in the same way on every map."""


def _on(art: Piece, spot: Hex) -> Placed:
    return art, *CENTRE_OF[spot]


@cache
def _crops() -> dict[Hex, int]:
    """A patchwork: each hex belongs to the nearest farm."""
    chance = Random(4)
    farms = []
    for row, col in product(range(-5, 6), range(-5, 5)):
        place = 105 * col + 52 * (row % 2) + chance.uniform(-30, 30), 91 * row + chance.uniform(-30, 30)
        rotation = (col % 2 + 2 * (row % 2) + row // 2) % len(FIELDS)
        farms.append((place, chance.randrange(2) if chance.random() < 0.2 else rotation))
    return {spot: min(farms, key=lambda farm: dist(farm[0], CENTRE_OF[spot]))[1] for spot in HEXES}


@cache
def island(sides: int) -> list[Placed]:
    """What every map has. With `sides`, the number of seats, each seat's colour and mark edge its side."""
    owners = {spot: side_of(spot, sides) if sides else None for spot in HEXES}
    sea = ((76 * col + 38 * (row % 2), 44 * row) for row in range(-14, 15) for col in range(-9, 9))
    pieces: list[Placed] = [(scenery.wave(), x, y) for x, y in sea if dist((x, y), (0, 0)) > 494]
    pieces += [_on(art, spot) for art in (scenery.shallows(), scenery.shoreline()) for spot in _COAST]
    for spot in _COAST:
        owner = owners[spot]
        pieces.append(_on(scenery.beach(SAND.light if owner is None else MARKS[owner].tones.mid), spot))
    pieces += [_on(scenery.field(crop, _DICE[spot] % 6 if crop < 2 else 0), spot) for spot, crop in _crops().items()]
    crops = _crops()
    edges = (
        (spot, way) for spot in HEXES for way in range(3) if crops.get(spot + STEPS[way], crops[spot]) != crops[spot]
    )
    pieces += [_on(scenery.hedge(way), spot) for spot, way in edges]
    for spot, owner in owners.items():
        if owner is not None and any(owners[other] != owner for other in NEIGHBOURS[spot]):
            pieces.append(_on(scenery.claim(owner), spot))
    return pieces


@cache
def borders(sides: int) -> list[Placed]:
    """The lines between the seats' sides, which run over the terrain."""
    return [(scenery.boundary(way), *polar(0, 0, far, way)) for way in _BORDERS[sides] for far in range(12, 460, 26)]


@lru_cache(maxsize=16)
def features(terrain: Terrain) -> list[Placed]:
    """The map's own terrain, and the farms and flocks that find room between it."""
    spots: dict[int, list[Hex]] = {ground: [] for ground in Ground}
    for spot in HEXES:
        spots[min(terrain.codes[spot], Ground.SLOPE)].append(spot)
    slopes = {spot: terrain.downhill(spot) or 0 for spot in spots[Ground.SLOPE]}
    tops = _hilltops(terrain, slopes)
    roads = {spot: _road_ways(terrain, spot) for spot in spots[Ground.ROAD]}
    pieces = [_on(scenery.hill_foot(), spot) for spot in slopes]
    pieces += [_on(scenery.hilltop(_DICE[spot] % 3), spot) for spot in tops]
    pieces += [_on(scenery.slope(way), spot) for spot, way in slopes.items()]
    pieces += [_on(scenery.wood_floor(), spot) for spot in spots[Ground.FOREST]]
    pieces += [_on(scenery.verge(ways), spot) for spot, ways in roads.items()]
    pieces += [_on(scenery.clearing(), spot) for spot in spots[Ground.CLEARING]]
    pieces += [_on(scenery.road(ways), spot) for spot, ways in roads.items()]
    pieces += [_on(scenery.trees(_DICE[spot] % 8), spot) for spot in spots[Ground.FOREST]]
    pieces += [_on(scenery.windmill(), spot) for spot in _summits(tops)]
    junctions = [spot for spot, ways in roads.items() if len(ways) != 2]
    villages = {beside for spot in junctions for beside in NEIGHBOURS[spot]}
    for spot in spots[Ground.OPEN]:
        if spot not in tops and (art := _farm_life(spot, spot in villages)):
            pieces.append(_on(art, spot))
    return pieces


def _hilltops(terrain: Terrain, slopes: dict[Hex, int]) -> set[Hex]:
    """Open hexes at the head of a slope, and those that they enclose."""
    heads = {spot - STEPS[way] for spot, way in slopes.items()}
    tops = {spot for spot in heads if spot in NEIGHBOURS and not terrain.codes[spot]}
    high = tops | slopes.keys()
    beside = {other for spot in tops for other in NEIGHBOURS[spot] if not terrain.codes[other]}
    return tops | {spot for spot in beside if sum(other in high for other in NEIGHBOURS[spot]) >= 5}


def _summits(tops: set[Hex]) -> list[Hex]:
    """At most one to a hill, and none on the smallest."""
    found: list[Hex] = []
    for spot in sorted(tops, key=lambda spot: (-len(tops.intersection(NEIGHBOURS[spot])), spot)):
        is_broad = len(tops.intersection(NEIGHBOURS[spot])) >= 3
        if is_broad and all(dist(CENTRE_OF[spot], CENTRE_OF[other]) > 100 for other in found):
            found.append(spot)
    return found


def _road_ways(terrain: Terrain, spot: Hex) -> tuple[int, ...]:
    """The directions in which a road leaves the hex. Of three that all touch, the level pair is left unjoined."""
    joined = [terrain.is_fast(spot + step) for step in STEPS]
    ways = [way for way in range(6) if joined[way] and (way % 3 or not (joined[way - 1] or joined[way + 1]))]
    if len(ways) == 1:
        onward = ((ways[0] + turn) % 6 for turn in (3, 2, 4))
        ways += [way for way in onward if spot + STEPS[way] not in NEIGHBOURS][:1]
    return tuple(ways)


def _farm_life(spot: Hex, in_village: bool) -> Piece | None:
    luck = _DICE[spot] // 8
    if (in_village and luck % 5 < 2) or luck % 83 == 0:
        return scenery.cottage(luck % 2 == 0)
    if luck % 15 == 0:
        return scenery.sheep(luck % 2 == 0) if _crops()[spot] < 2 else scenery.haystack()
    return None
