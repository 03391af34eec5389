"""Puzzles, checked against the rules and the solvers."""

from random import Random

import pytest

from moothall.engine.catalogue import GAMES
from moothall.engine.errors import IllegalMove
from moothall.engine.puzzles import GRADES, PUZZLE_GAMES, defend, find_puzzle
from moothall.engine.search import Lookahead, lead


def winning_move(puzzle):
    return puzzle.game.mind().solve(puzzle.view).keeps[0]


def test_every_solved_game_has_puzzles():
    assert set(PUZZLE_GAMES) == {key for key, game in GAMES.items() if game.solved}


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("key", PUZZLE_GAMES)
def test_one_move_wins_and_it_is_not_the_greedy_one(key, grade):
    puzzle = find_puzzle(key, grade, "a")
    game, view = puzzle.game, puzzle.view
    state = game.imagine(view, Random(0))
    replies = {move: game.view(game.play(state, move), None) for move in view.legal}
    [winner] = [move for move, reply in replies.items() if game.mind().solve(reply).result == "loss"]
    assert lead(replies[winner].scores, view.seat) < max(lead(reply.scores, view.seat) for reply in replies.values())

    for move in view.legal:
        after, holds = defend(puzzle, move)
        assert holds == (move == winner)
        assert after.decisions() == [puzzle]
    while puzzle.view.turn is not None:
        puzzle, holds = defend(puzzle, winning_move(puzzle))
        assert holds
    assert puzzle.is_won


def test_plain_search_through_the_rules_finds_the_same_move():
    for seed in "abc":
        puzzle = find_puzzle("wassail", "easy", seed)
        leads = Lookahead(puzzle.game, puzzle.game.scores).rate(puzzle.game.imagine(puzzle.view, Random(0)), 24)
        assert [move for move, final in leads.items() if final > 0] == [winning_move(puzzle)]


def test_a_seed_settles_the_puzzle_and_the_defence():
    one, same, other = (find_puzzle("wassail", "medium", seed) for seed in "aab")
    assert one == same != other
    assert len({defend(one, winning_move(one)) for _ in range(8)}) == 1


def test_an_illegal_move_is_refused_by_the_rules():
    puzzle = find_puzzle("wassail", "easy", "a")
    with pytest.raises(IllegalMove, match="no room"):
        defend(puzzle, next(tree for tree in "123456" if tree not in puzzle.view.legal))
