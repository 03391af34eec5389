"""Bailiwick's speed: the solver, `master`'s replies, random play and the picture."""

from functools import partial
from random import Random
from statistics import mean, median

from moothall.engine.arena import play_out
from moothall.engine.bailiwick.game import USUAL_CUBES, opening
from moothall.engine.bailiwick.players import MIND, master
from moothall.engine.bailiwick.solver import Solver
from moothall.engine.bailiwick.survey import distinct_maps
from moothall.engine.contract import Header
from moothall.engine.mind import FULL_EFFORT
from moothall.engine.record import positions
from moothall.render.catalogue import RENDERERS
from tests.bench.row import Row, at_least, at_most, cpu_seconds, versus
from tests.engine.bailiwick.feoffs import GAME, after, plain_search, random_position, seen

# What alpha-beta with a transposition table needs to prove an opening in C. It is a goal, and is not run here.
NODES_IN_C, SECONDS_IN_C = 9_000_000, 1


def nodes_to_solve(state) -> int:
    solver = Solver(state)
    solver.value(state)
    return solver.nodes


def views_of_games(seated, games: int) -> list:
    records = [play_out(Header("bailiwick", 2, seed=str(n)), seated, Random(n))[0] for n in range(games)]
    return [seen(state) for record in records for state in positions(record) if state.turns_left]


def each_timed(work, subjects) -> list[float]:
    return [cpu_seconds(partial(work, subject), 1) for subject in subjects]


def play_at_random(games: int) -> None:
    rng = Random(0)
    for number in range(games):
        state = GAME.start(Header("bailiwick", 2, seed=str(number)))
        while GAME.turn(state) is not None:
            state = GAME.play(state, GAME.random_move(state, rng))


def measure(quick: bool) -> list[Row]:
    MIND.warm()
    rng, games = Random(0), 2 if quick else 20
    openings = [opening(survey) for survey in distinct_maps()[:: 12 if quick else 1]]
    played = views_of_games(("apprentice", "apprentice"), games)
    # The slowest positions are early ones, with the largest stores and odd worths.
    hard = [seen(random_position(rng, rng.randint(19, 24), 12, crowded=n % 2)) for n in range(4 * games)]
    reply = partial(master, rng=rng, effort=FULL_EFFORT)
    replies, small = each_timed(reply, played), after("", cubes=3)
    draw = RENDERERS["bailiwick"].picture
    for view in views_of_games(("novice", "novice"), games):
        draw(view)
    moves = 100 * games * 2 * USUAL_CUBES
    return [
        at_most("Bailiwick: solve an opening", mean(each_timed(nodes_to_solve, openings)), SECONDS_IN_C / 2),
        at_most(
            "Bailiwick: the most nodes for an opening", max(map(nodes_to_solve, openings)), NODES_IN_C / 2, "nodes"
        ),
        versus(
            "Bailiwick: solve 3 cubes each, against memoised Python",
            cpu_seconds(partial(MIND.solve, seen(small))),
            cpu_seconds(lambda: plain_search(small, {}), 1),
            10,
        ),
        at_most("Bailiwick: solve all 20 positions of a game", sum(each_timed(MIND.solve, played)) / games, 1),
        at_most("Bailiwick: master's median reply", median(replies), 0.05),
        at_most("Bailiwick: master's slowest reply", max(replies), 1.5),
        at_most("Bailiwick: master's slowest, at 12 cubes and any worths", max(each_timed(reply, hard)), 1.5),
        at_least(
            "Bailiwick: random play", moves / cpu_seconds(partial(play_at_random, 100 * games), 3), 120_000, "moves/s"
        ),
        at_most("Bailiwick: draw and encode a new position", median(each_timed(draw, played)), 0.0035),
    ]
