from collections import Counter
from math import e
from random import Random

import pytest

from moothall.engine.contract import Header
from moothall.engine.search import Lookahead, best_choice, soft_choice
from moothall.engine.wassail.game import Wassail
from moothall.engine.wassail.judgement import points_expected

GAME = Wassail()


def after_random_moves(seats, count, rng):
    state = GAME.start(Header("wassail", seats))
    for _ in range(count):
        state = GAME.play(state, GAME.random_move(state, rng))
    return state


def minimax(state, depth, seat):
    if not depth or GAME.turn(state) is None:
        return points_expected(state)[seat] - points_expected(state)[1 - seat]
    values = [minimax(GAME.play(state, move), depth - 1, seat) for move in GAME.legal(state)]
    return max(values) if GAME.turn(state) == seat else min(values)


@pytest.mark.parametrize("count", [5, 12, 17, 22])
def test_pruning_changes_no_rating(count):
    state = after_random_moves(2, count, Random(count))
    plain = {move: minimax(GAME.play(state, move), 3, count % 2) for move in GAME.legal(state)}
    assert Lookahead(GAME, points_expected).rate(state, 4) == plain


def test_at_three_seats_the_next_player_is_expected_to_play_for_itself():
    state = GAME.start(Header("wassail", 3))
    for move in "516":
        state = GAME.play(state, move)
    # A second apple in tree 1 leaves seat 1 to fill it, and score 3.
    assert Lookahead(GAME, GAME.scores).rate(state, 2) == {"1": -3, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0}


def test_the_best_choice_varies_only_among_equals():
    rng = Random(0)
    assert {best_choice({"a": 1, "b": 1, "c": 0}, rng) for _ in range(50)} == {"a", "b"}


def test_a_soft_choice_confuses_near_equals_but_does_not_blunder():
    rng = Random(0)
    picks = Counter(soft_choice({"best": 900, "near": 899.5, "blunder": 0}, rng, 0.5) for _ in range(4000))
    assert picks["best"] / picks["near"] == pytest.approx(e, rel=0.1)
    assert not picks["blunder"]
