"""Wassail's speed: the solver beside a plain memoised search, random play, and each level's thinking."""

from functools import cache, partial
from random import Random

from moothall.engine.contract import Header
from moothall.engine.mind import FULL_EFFORT, LEVELS
from moothall.engine.wassail.game import CAPACITIES, Wassail
from moothall.engine.wassail.players import MIND
from moothall.engine.wassail.solver import solve_game
from moothall.engine.wassail.stages import stage_numbers, stages
from tests.bench.row import Row, at_least, at_most, cpu_seconds, versus

GAME = Wassail()


def solve_from_nothing() -> int:
    stages.cache_clear()
    stage_numbers.cache_clear()
    return int(solve_game().gains[0, 0, 0])


def plain_search() -> int:
    """The peer: memoised negamax that, like the solver, forgets picked trees and sorts the rest."""

    @cache
    def gain(trees):
        best = None
        for index, (capacity, mine, theirs) in enumerate(trees):
            rest = [(size, b, a) for other, (size, a, b) in enumerate(trees) if other != index]
            points = 0
            if mine + 1 + theirs < capacity:
                rest.append((capacity, theirs, mine + 1))
            elif mine + 1 != theirs:
                points = capacity if mine + 1 > theirs else -capacity
            value = points - gain(tuple(sorted(rest)))
            if best is None or value > best:
                best = value
        return best or 0

    return gain(tuple((capacity, 0, 0) for capacity in CAPACITIES))


def play_at_random(games: int) -> None:
    rng = Random(0)
    for number in range(games):
        state = GAME.start(Header("wassail", 2 + number % 3))
        while GAME.turn(state) is not None:
            state = GAME.play(state, GAME.random_move(state, rng))


def measure(quick: bool) -> list[Row]:
    MIND.warm()
    games = 300 if quick else 3000
    ours = cpu_seconds(solve_from_nothing)
    rate = games * sum(CAPACITIES) / cpu_seconds(partial(play_at_random, games), 3)
    rows = [
        at_most("Wassail: solve from nothing", ours, 0.11),
        versus("Wassail: solve, against memoised Python", ours, cpu_seconds(plain_search, 1 if quick else 3), 10),
        at_least("Wassail: random play", rate, 120_000, "moves/s"),
    ]
    opening = GAME.view(GAME.start(Header("wassail", 4)), 0)
    for level in LEVELS:
        seconds = cpu_seconds(partial(MIND.players[level], opening, Random(0), FULL_EFFORT))
        rows.append(at_most(f"Wassail: {level}'s first move at four seats", seconds, 1))
    return rows
