import pytest

from moothall.engine.knights.hexes import HEXES, NEIGHBOURS, STEPS, counterpart, outlying, side_of
from moothall.engine.knights.maps import county, scattered
from moothall.engine.knights.terrain import Ground, read_terrain

every_county = pytest.mark.parametrize(("seed", "seats"), [(str(seed), 2 + seed % 2) for seed in range(24)])


def ends(terrain, spot):
    return {slide or to for _, to, slide in terrain.routes(spot).values()}


@every_county
def test_a_county_gives_every_seat_the_same_moves(seed, seats):
    terrain = county(seed, seats)
    for spot in HEXES:
        twin = counterpart(spot, seats)
        assert terrain.ground(twin) == terrain.ground(spot)
        assert ends(terrain, twin) == {counterpart(end, seats) for end in ends(terrain, spot)}


@every_county
def test_a_countys_roads_are_one_network_that_reaches_the_rim_on_every_side(seed, seats):
    terrain = county(seed, seats)
    roads = [spot for spot in HEXES if terrain.ground(spot) is Ground.ROAD]
    joined = roads[:1]
    for spot in joined:
        joined += [beside for beside in NEIGHBOURS[spot] if terrain.is_fast(beside) and beside not in joined]
    assert set(roads) <= set(joined)
    assert {side_of(spot, seats) for spot in roads if outlying(spot) > 0.9} >= set(range(seats))


@every_county
def test_a_county_has_clearings_among_trees_and_slopes_that_face_away_from_a_hilltop(seed, seats):
    terrain = county(seed, seats)
    assert {terrain.ground(spot) for spot in HEXES} == set(Ground)
    for spot in HEXES:
        if terrain.ground(spot) is Ground.CLEARING:
            assert Ground.FOREST in map(terrain.ground, NEIGHBOURS[spot])
        if (way := terrain.downhill(spot)) is not None:
            assert terrain.ground(spot - STEPS[way]) is Ground.OPEN
            assert terrain.downhill(spot + STEPS[way]) != (way + 3) % 6


@pytest.mark.parametrize("deal", [scattered, lambda seed: county(seed, 3)])
def test_a_map_follows_its_seed_and_survives_the_record(deal):
    assert deal("a") == read_terrain(deal("a").written()) != deal("b")
