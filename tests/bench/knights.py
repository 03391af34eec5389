"""The Knights' speed: random play, maps, a turn of orders, and each level's thinking."""

from functools import partial
from random import Random

import numpy as np

from moothall.engine.arena import Standing, play_out, standings
from moothall.engine.contract import Header
from moothall.engine.knights import maps, orders, travel
from moothall.engine.knights.field import Field
from moothall.engine.knights.hexes import HEXES, STEPS, distance
from moothall.engine.knights.plans import plan_turn
from moothall.engine.knights.players import MIND
from moothall.engine.mind import FULL_EFFORT, LEVELS
from tests.bench.row import Row, at_least, at_most, cpu_seconds
from tests.engine.knights.positions import GAME, formed, played


def play_at_random(start: Field, moves: int) -> Field:
    rng, field = Random(0), start
    for _ in range(moves):
        field = start if GAME.turn(field) is None else GAME.play(field, GAME.random_move(field, rng))
    return field


def plan_afresh(field: Field) -> None:
    travel.moves_to.cache_clear()
    plan_turn(field, orders.balanced(field.size))


def score(player: str, rival: str, games: int, knights: int = 4, boards: str = "both", seats: int = 2) -> Standing:
    """The player's share of first places. Boards are "blank", "county" or "both", each played from every seat."""
    results = []
    for number in range(games):
        deal, seat = divmod(number, seats)
        in_county = boards == "county" or (boards == "both" and deal % 2)
        options = {"knights": knights, "terrain": maps.county(f"final{deal}", seats).written() if in_county else {}}
        seated = [player if each == seat else rival for each in range(seats)]
        _, end = play_out(Header("knights", seats, options), seated, Random(f"final{number}"))
        places = GAME.outcome(end).places
        results.append([(places[(seat + each) % seats] == 1) / places.count(1) for each in range(seats)])
    return standings(results)[0]


def longest_chase(post: int | None = None) -> int:
    """The most rounds that a knight can keep out of reach of one flawless hunter on the blank board, from any start.

    `post` is the hex of a top knight who stands still, where neither can go. This works back from every capture, and
    gives 255 if some chase never ends.
    """
    free = [spot for spot in HEXES if spot != post]
    index = {spot: number for number, spot in enumerate(free)}
    steps = np.array([[index.get(spot + step, index[spot]) for step in (0, *STEPS)] for spot in free])
    in_reach = np.array([[distance(one, other) < 2 for other in free] for one in free])
    # By the hunter's hex and its quarry's, with the quarry to move.
    rounds = np.zeros(in_reach.shape, np.uint8)
    for _ in range(255):
        before, rounds = rounds, np.where(in_reach, 0, rounds[steps].min(axis=1) + 1)[:, steps].max(axis=2)
        if (rounds == before).all():
            break
    return int(rounds.max())


def measure(quick: bool) -> list[Row]:
    MIND.warm()
    moves = 5_000 if quick else 50_000
    opening = formed("line", 3, knights=13, terrain=maps.county("bench", 3).written())
    late, melee = play_at_random(opening, 1_500), opening
    for _ in range(12):
        melee = played(melee, *plan_turn(melee, orders.attack(13)).moves)
    early_cost, late_cost = (cpu_seconds(partial(play_at_random, field, 300), 15) for field in (opening, late))
    rows = [
        at_least(
            "Knights: random play", moves / cpu_seconds(partial(play_at_random, opening, moves), 3), 70_000, "moves/s"
        ),
        at_most("Knights: a late move's cost over an early one's", late_cost / early_cost, 1.1, "×"),
        at_most("Knights: deal a county", cpu_seconds(partial(maps.county, "bench", 3)), 0.05),
        at_most("Knights: a turn of orders for 13, in a melee", cpu_seconds(partial(plan_afresh, melee)), 0.005),
    ]
    for level in LEVELS:
        think = partial(MIND.players[level], GAME.view(opening, 0), Random(0), FULL_EFFORT)
        rows.append(at_most(f"Knights: {level}'s turn, three sides of 13", cpu_seconds(think, 1 if quick else 3), 1))
    return rows
