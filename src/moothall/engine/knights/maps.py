"""Terrain for a table: hills, woods and roads, arranged as a county or dropped at random."""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import atan2, cos, pi, sqrt, tau
from random import Random

from moothall.engine.knights.hexes import (
    HEXES,
    NEIGHBOURS,
    RADIUS,
    STEPS,
    X_OF,
    Y_OF,
    Hex,
    around,
    counterpart,
    counterpart_direction,
    crow_flies,
    distance,
    home_bearing,
    nearest,
    offset,
)
from moothall.engine.knights.terrain import Ground, Terrain, terrain_of

_Section = dict[Hex, int]


def county(seed: str, seats: int) -> Terrain:
    """Each seat has the same country, mirrored or turned, and one network of roads joins them all."""
    rng = Random(f"county/{seed}/{seats}")
    home = home_bearing(0, seats)
    spread = pi / seats
    land: _Section = {}
    market = _at(0, 0)
    seat_town = _at(rng.uniform(7.5, 9.5), home + rng.uniform(-0.25, 0.25))
    ford = _at(rng.uniform(8, 10.5), home + spread)
    kept = {*around(market, 2), *_copies(around(seat_town, 1), seats), *_copies(around(ford, 1), seats)}
    glades = []
    for make in (_hill, _wood, _hill, _wood, _wood, _hill)[: 6 if seats == 2 else 4]:
        for attempt in range(60):
            centre = _at(rng.uniform(4.5, 13.5), home + rng.uniform(-spread, spread))
            section = make(centre, rng, attempt < 25)
            margin = {beside for spot in section for beside in NEIGHBOURS[spot]}
            if kept.isdisjoint(section) and margin.isdisjoint(counterpart(spot, seats) for spot in section):
                _lay(land, section, seats)
                kept.update(_copies(margin, seats))
                glades += [centre] * (make is _wood)
                break
    rough = {spot: rng.random() for spot in HEXES}
    gate = _at(RADIUS, home + rng.uniform(-0.4, 0.4))
    _lay(land, {market: Ground.ROAD}, seats)
    other_ford = counterpart(counterpart(ford, seats), seats) if seats == 3 else _at(rng.uniform(6, 10), home - spread)
    for start, end in ((seat_town, market), (seat_town, gate), (seat_town, ford), (seat_town, other_ford)):
        _lay(land, _road(land, rough, start, end), seats)
    for glade in glades[:1]:
        roads = [spot for spot, code in land.items() if code == Ground.ROAD]
        _lay(land, _road(land, rough, glade, min(roads, key=lambda spot: distance(spot, glade))), seats)
    return terrain_of(land)


def scattered(seed: str) -> Terrain:
    """Sections fall anywhere, at any angle, and later ones cover earlier ones."""
    rng = Random(f"scattered/{seed}")
    makers = [_hill] * 5 + [_wood] * 5 + [_stretch] * 10
    rng.shuffle(makers)
    land: _Section = {}
    for make in makers:
        land |= make(rng.choice(HEXES), rng, rng.random() < 0.6)
    return terrain_of(land)


def _at(reach: float, bearing: float) -> Hex:
    """The hex so many hex-widths from the centre, anticlockwise from east."""
    return nearest(*offset(0, 0, reach, bearing))


def _copies(spots: Iterable[Hex], seats: int) -> list[Hex]:
    found = last = list(spots)
    for _ in range(seats - 1):
        last = [counterpart(spot, seats) for spot in last]
        found = found + last
    return found


def _lay(land: _Section, section: _Section, seats: int) -> None:
    """Lay the section for every seat."""
    for spot, code in section.items():
        for _ in range(seats):
            land[spot] = code
            spot = counterpart(spot, seats)
            if code >= Ground.SLOPE:
                code = Ground.SLOPE + counterpart_direction(code - Ground.SLOPE, seats)


def _hill(centre: Hex, rng: Random, large: bool) -> _Section:
    """An open top, ringed by slopes that face away from it."""
    top = {centre, *rng.sample(NEIGHBOURS[centre], 1)}
    if large:
        top.update(NEIGHBOURS[centre][: rng.choice((3, 4, 6))])
    section: _Section = dict.fromkeys(top, Ground.OPEN)
    x, y = sum(X_OF[spot] for spot in top) / len(top), sum(Y_OF[spot] for spot in top) / len(top)
    for spot in sorted({beside for one in top for beside in NEIGHBOURS[one]} - top):
        bearing = atan2((Y_OF[spot] - y) / sqrt(3), X_OF[spot] - x)
        outward = [way for way, step in enumerate(STEPS) if spot - step in top and spot + step not in top]
        section[spot] = Ground.SLOPE + max(outward or range(6), key=lambda way: cos(bearing - way * tau / 6))
    return section


def _wood(centre: Hex, rng: Random, large: bool) -> _Section:
    """A clearing with trees all round it."""
    glade = [centre, *rng.sample(NEIGHBOURS[centre], 1)][: 1 + large]
    trees = sorted({beside for spot in glade for beside in NEIGHBOURS[spot]})
    for spot in rng.sample(trees, min(len(trees), 4 if large else 2)):
        trees += NEIGHBOURS[spot]
    return dict.fromkeys(trees, Ground.FOREST.value) | dict.fromkeys(glade, Ground.CLEARING.value)


def _stretch(start: Hex, rng: Random, large: bool) -> _Section:
    """A straight length of road, snapped to the hexes."""
    bearing, length = rng.uniform(0, tau), rng.randint(7, 10) if large else rng.randint(4, 6)
    end = nearest(*offset(X_OF[start], Y_OF[start], length, bearing))
    road = [start]
    while road[-1] != end:
        road.append(min(NEIGHBOURS[road[-1]], key=lambda spot: crow_flies(spot, end)))
    return dict.fromkeys(road, Ground.ROAD)


def _road(land: _Section, rough: dict[Hex, float], start: Hex, end: Hex) -> _Section:
    """The easiest way: round hills, through woods if need be, and along other roads rather than beside them."""
    came = {start: start}
    frontier = [(0.0, 0.0, start)]
    while end not in came:
        _, spent, here = heappop(frontier)
        for spot in NEIGHBOURS[here]:
            if spot not in came:
                came[spot] = here
                cost = spent + _toll(land, spot) + rough[spot] * (land.get(spot) != Ground.ROAD)
                heappush(frontier, (cost + 0.6 * distance(spot, end), cost, spot))
    way = [end]
    while way[-1] != start:
        way.append(came[way[-1]])
    return {spot: Ground.ROAD for spot in way if land.get(spot) != Ground.CLEARING}


def _toll(land: _Section, spot: Hex) -> float:
    code = land.get(spot)
    if code in (Ground.ROAD, Ground.CLEARING):
        return 0.6
    if code is None:
        return 1 + 0.6 * sum(land.get(beside) == Ground.ROAD for beside in NEIGHBOURS[spot])
    return 3 if code == Ground.FOREST else 500
