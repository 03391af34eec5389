"""A skirmish for the menu and the manual, played out by the rules so that its trails and its fight are real."""

from functools import cache
from random import Random

from moothall.engine.contract import Header
from moothall.engine.knights.field import KnightsView
from moothall.engine.knights.game import Knights
from moothall.engine.knights.hexes import HEX_NAMED, Hex, distance, nearest
from moothall.engine.knights.maps import county


@cache
def skirmish(seats: int = 3, knights: int = 7, seed: str = "cover") -> KnightsView:
    """Each knight makes for a post of its own, and the picture is taken after the first turn with a fight."""
    game, chance = Knights(), Random(seed)
    state = game.start(Header(game.key, seats, {"knights": knights, "terrain": county(seed, seats).written()}))
    while state.placing:
        reach = 13 if state.rank == 1 else chance.randint(4, 10)
        free = [move for move in game.legal(state) if distance(HEX_NAMED[move], nearest(0, 0)) == reach]
        state = game.play(state, chance.choice(free))
    for _ in range(8 * seats * knights):
        seat, rank = state.seat, state.rank
        prey: Hex = state.spot((seat + 1) % seats, max(2, rank - 2)) if rank > 3 else nearest(0, 0)
        after = [game.play(state, move) for move in game.legal(state)]
        state = min(after, key=lambda field: distance(field.recent[-1].path[-1], prey or nearest(0, 0)))
        if state.seat != seat and any(deed.fights for deed in state.recent):
            break
    return game.view(state, None)
