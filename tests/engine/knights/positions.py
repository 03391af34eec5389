"""Positions for tests, set up directly: a side is a mapping from rank to hex."""

from moothall.engine.contract import Header
from moothall.engine.knights.formations import placement
from moothall.engine.knights.game import Knights
from moothall.engine.knights.hexes import HEX_NAMED, NAME_OF

GAME = Knights()


def position(*sides, size=4, **options):
    """With the first side's strongest knight to move."""
    spots = tuple(HEX_NAMED.get(side.get(rank), 0) for side in sides for rank in range(1, size + 1))
    start = GAME.start(Header("knights", len(sides), {"knights": size, **options}))
    return start._replace(spots=spots, placing=False, mover=max(sides[0]) - 1)


def formed(formation="line", seats=2, **options):
    field = GAME.start(Header("knights", seats, options))
    while field.placing:
        field = GAME.play(field, placement(field, formation))
    return field


def played(field, *moves):
    for move in moves:
        field = GAME.play(field, move)
    return field


def side(field, seat):
    return {knight.rank: NAME_OF[knight.hex] for knight in field.army(seat)}
