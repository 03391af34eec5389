import gc
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from moothall.engine.arena import Match, standings
from moothall.engine.bailiwick.players import MIND, copy, journeyman, master
from moothall.engine.bailiwick.reasons import reason_for
from moothall.engine.bailiwick.solver import Solver
from moothall.engine.mind import LEVELS
from tests.engine.bailiwick.feoffs import GAME, after, random_position, seen


def share(players, games):
    match = Match("bailiwick", players, "tests")
    return standings([match.play(number) for number in range(games)])[0].share


def slips(state):
    """The share of the mover's choices that throw away the result."""
    return 1 - len(MIND.solve(seen(state)).keeps) / len(GAME.legal(state))


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(("random", *LEVELS[:-1]))))
def test_each_fallible_level_beats_the_one_below(lower, higher):
    assert share((higher, lower), 24) >= 0.6


def test_journeyman_is_perfect_with_six_turns_left(rng):
    for _ in range(60):
        view = seen(random_position(rng, rng.randint(5, 6), cubes=3))
        assert journeyman(view, rng, 1)[0] in MIND.solve(view).keeps


@pytest.mark.parametrize("level", LEVELS)
def test_the_copying_steward_never_wins(level):
    assert share(("copy", level), 6) == 0


@pytest.mark.parametrize(("moves", "reply"), [("4", "4"), ("4 4 w4", "writ 4"), ("1 2 w2", "2")])
def test_the_copier_repeats_the_ward_and_the_writ_where_it_can(moves, reply):
    assert copy(seen(after(moves)), Random(0), 1) == [reply]


def test_master_never_gives_up_a_result_whatever_its_effort(rng):
    for _ in range(60):
        view = seen(random_position(rng, rng.randint(1, 14)))
        assert master(view, rng, 0)[0] in MIND.solve(view).keeps


def test_from_a_lost_position_master_leaves_more_ways_to_go_wrong_than_the_average_move(rng):
    states = [random_position(rng, 13, cubes=10) for _ in range(30)]
    lost = [state for state in states if MIND.solve(seen(state)).result == "loss"]
    chosen = sum(slips(GAME.play(state, master(seen(state), rng, 1)[0])) for state in lost)
    usual = sum(slips(GAME.play(state, move)) / len(GAME.legal(state)) for state in lost for move in GAME.legal(state))
    assert chosen > 1.5 * usual > 0


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("1 7 3 6", "2", "It comes first to the Wharf, worth 7 points with the chain,"),
        ("1 5", "writ 5", "The writ empties the Vineyard, which costs your rival 5 points,"),
        ("1 1", "1", "It guards the Mill, worth 5 points, which one enemy cube would have taken."),
        ("1 2", "1", "the writ cannot empty a ward that has two cubes."),
        ("1 1 7 1", "1", "It takes the Mill from your rival, who loses 5 points. You gain 7 points with the chain."),
        ("1 5", "5", "It threatens the Vineyard, worth 5 points: one more cube would take it."),
        ("1 5 1 5", "5", "It loosens your rival's hold on the Vineyard: 2 more cubes would take it."),
        ("1 5 " * 9, "1", "Your rival can no longer take the Mill,"),
        ("1 5 " * 9, "5", "You have too few cubes left to take the Vineyard,"),
    ],
)
def test_a_reason_says_what_the_move_does(moves, move, reason):
    assert reason in reason_for(after(moves), move)


def test_a_hint_says_when_only_one_move_wins():
    view = seen(after("7 2 7 3 5 6 1 1", cubes=5))
    assert MIND.explain(view, ["1"]).endswith("Only this move wins against best play.")
    assert "wins against" not in MIND.explain(view, ["4"])


def test_no_solvers_table_is_left_for_the_garbage_collector():
    def solvers():
        return sum(issubclass(type(thing), Solver) for thing in gc.get_objects())

    match = Match("bailiwick", ("master", "master"), "tests")
    match.play(0)  # Compiling leaves garbage of its own.
    gc.disable()
    try:
        before = solvers()
        match.play(0)
        assert solvers() == before
    finally:
        gc.enable()


def test_the_rules_and_the_lower_levels_load_no_numpy():
    program = (
        "import sys; from moothall.engine.arena import Match; Match('bailiwick', ('novice', 'apprentice')).play(0); "
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
