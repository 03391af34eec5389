from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from moothall.engine.bailiwick import solver
from moothall.engine.bailiwick.game import opening
from moothall.engine.bailiwick.players import MIND
from moothall.engine.bailiwick.solver import POINT, Solver
from moothall.engine.bailiwick.survey import distinct_maps
from moothall.engine.mind import Solution
from tests.engine.bailiwick.feoffs import GAME, after, plain_search, random_position, seen


def plainly_solved(state):
    known = {}
    result, margin = plain_search(state, known)
    keeps = [move for move in GAME.legal(state) if plain_search(GAME.play(state, move), known)[0] == -result]
    return Solution(("loss", "draw", "win")[result + 1], margin, tuple(keeps))


@pytest.mark.parametrize(("turns_left", "count"), [(1, 60), (2, 60), (3, 40), (4, 12), (5, 4), (6, 1)])
def test_the_solver_agrees_with_plain_search_through_the_engine(turns_left, count):
    rng = Random(turns_left)
    for number in range(count):
        state = random_position(rng, turns_left, crowded=number % 2)
        assert MIND.solve(seen(state)) == plainly_solved(state), state


@pytest.mark.parametrize("cubes", [1, 2, 3])
def test_whole_games_on_small_stores_agree_too(cubes):
    state = after("", cubes=cubes)
    assert MIND.solve(seen(state)) == plainly_solved(state)


@pytest.mark.parametrize(
    ("moves", "worths", "gate", "result"),
    [
        ("1 3 1", [9, 1, 6, 1, 5, 1, 1], 1, "win"),
        ("1 3 5", [4, 1, 5, 1, 4, 5, 1], 3, "win"),
        ("1 3 5", [4, 1, 5, 1, 4, 5, 1], 1, "loss"),
        ("1 3 5", [4, 1, 5, 1, 4, 5, 1], 7, "draw"),
    ],
)
def test_tie_breaks_are_part_of_the_result(moves, worths, gate, result):
    state = after(moves, worths=worths, gate=gate, cubes=2)
    # Without the writ, the last move can only level the points.
    state = state._replace(writs=(False, False))
    solution = MIND.solve(seen(state))
    assert solution == plainly_solved(state)
    assert (solution.result, solution.margin) == (result, 0)


def test_far_from_the_end_each_value_is_the_best_of_every_move_that_the_engine_allows():
    rng = Random(0)
    for number in range(80):
        state = random_position(rng, rng.randint(7, 18), crowded=number % 2)
        replies = Solver(state)
        best = max(-replies.value(GAME.play(state, move)) for move in GAME.legal(state))
        assert Solver(state).value(state) == best, state


def test_positions_that_share_a_slot_are_never_confused(monkeypatch):
    states = [random_position(Random(seed), 7, crowded=seed % 2) for seed in range(30)]
    roomy = [MIND.solve(seen(state)) for state in states]
    monkeypatch.setattr(solver, "_MOST_TABLE_BITS", 1)
    assert [MIND.solve(seen(state)) for state in states] == roomy


def test_threads_solving_different_maps_do_not_disturb_each_other():
    views = [seen(random_position(Random(seed), 14)) for seed in range(24)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(MIND.solve, views)) == [MIND.solve(view) for view in views]


def test_the_speaker_wins_every_map_by_exactly_two_points():
    assert {Solver(state).value(state) for state in map(opening, distinct_maps())} == {2 * POINT}
