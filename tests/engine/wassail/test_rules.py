from collections import Counter
from random import Random

import pytest

from moothall.engine.arena import play_out
from moothall.engine.contract import Header, Outcome
from moothall.engine.record import Record, replay
from moothall.engine.wassail.game import Wassail

GAME = Wassail()
ROOM = {"1": 3, "2": 3, "3": 4, "4": 4, "5": 5, "6": 5}


@pytest.mark.parametrize(
    ("seats", "moves", "scores"),
    [
        pytest.param(2, "111", (3, 0), id="two apples of three take the tree"),
        pytest.param(2, "1211", (3, 0), id="whoever fills it"),
        pytest.param(2, "5151515", (0, 3), id="a majority scores nothing until the tree is full"),
        pytest.param(2, "3333", (0, 0), id="a shared lead scores nothing"),
        pytest.param(3, "111", (0, 0, 0), id="nor does a lead shared by three"),
        pytest.param(4, "55555", (5, 0, 0, 0), id="two of five is enough against single apples"),
    ],
)
def test_picking(seats, moves, scores):
    assert replay(Record(Header("wassail", seats), tuple(moves))).scores == scores


def test_level_points_share_first_place():
    state = replay(Record(Header("wassail", 2), tuple("111222333344445555566666")))
    assert GAME.outcome(state) == Outcome((1, 1), "level on points")


@pytest.mark.parametrize("seats", GAME.seats)
def test_over_400_games_every_seat_acts_every_basket_empties_and_every_point_is_a_tree_taken_outright(seats):
    rng = Random(seats)
    for _ in range(400):
        record, end = play_out(Header("wassail", seats), ["random"] * seats, rng)
        state, trees = GAME.start(record.header), {tree: Counter() for tree in ROOM}
        for move in record.moves:
            trees[move][GAME.turn(state)] += 1
            state = GAME.play(state, move)
        points = [0] * seats
        for tree, apples in trees.items():
            (first, most), *others = apples.most_common()
            assert apples.total() == ROOM[tree]
            points[first] += ROOM[tree] * all(count < most for _, count in others)
        assert sum(trees.values(), Counter()) == dict.fromkeys(range(seats), 24 // seats)
        assert GAME.view(end, None).baskets == (0,) * seats
        assert GAME.scores(end) == tuple(points)
