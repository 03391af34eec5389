"""A game's history, and what a review makes of it."""

from itertools import groupby
from random import Random

import pytest

from moothall.engine.arena import play_out
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from moothall.engine.history import History
from moothall.engine.record import Record, positions
from moothall.engine.review import Truth, is_solved, judge, slips, turning_points


def header_for(game, seats):
    return Header(game.key, seats, game.sample_options(), "review")


@pytest.mark.parametrize("key", GAMES)
def test_history_stops_at_each_whole_turn_and_shows_what_the_seat_saw_then(key):
    game = GAMES[key]
    whole, _ = play_out(header_for(game, game.seats[0]), ["random"] * game.seats[0], Random(1))
    record = Record(whole.header, whole.moves[:150])
    states = list(positions(record))
    history = History(game, record.header, record.moves)
    movers = [game.turn(state) for state in states[:-1]]
    assert history.movers == (movers if game.hidden else [seat for seat, _ in groupby(movers)])
    seen = [states[history.moves_before(position)] for position in range(history.turns + 1)]
    assert (seen[0], seen[-1]) == (states[0], states[-1])
    assert list(history.views(1)) == [game.view(state, 1) for state in seen]
    assert history.tallies == [game.tally(state) for state in seen]
    if game.hidden:
        with pytest.raises(ValueError, match="hidden"):
            history.played_from(0)


@pytest.mark.parametrize("key", GAMES)
def test_the_list_of_solved_games_agrees_with_the_solvers(key):
    game = GAMES[key]
    for seats in game.seats:
        state = game.start(header_for(game, seats))
        assert is_solved(game, seats) == game.mind().solves(game.view(state, game.turn(state)))


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if is_solved(game, 2)])
def test_the_true_result_changes_only_at_a_slip_and_each_better_move_holds_it(key):
    game, found = GAMES[key], 0
    for seed in range(3):
        record, last = play_out(header_for(game, 2), ["novice"] * 2, Random(seed))
        states = list(positions(record))
        played = [*([move] for move in record.moves), []]
        truths = [judge(game, game.view(state, None), move) for state, move in zip(states, played, strict=True)]
        assert truths[-1].result == {(1, 2): 1, (1, 1): 0, (2, 1): -1}[game.outcome(last).places]
        assert slips(truths) == [turn for turn, truth in enumerate(truths, 1) if truth.better]
        for turn in slips(truths):
            found += 1
            before, state = truths[turn - 1], states[turn - 1]
            assert (truths[turn].result < before.result) == (game.turn(state) == 0)
            assert before.advice
            for move in before.better:
                assert judge(game, game.view(game.play(state, move), None), ()) == Truth(before.result)
    assert found


def test_turning_points_are_the_biggest_swings_and_the_winners_last_overtaking():
    leads = [0, 0, -50, -10, -60, 5, -70, -1, 1, 1, 3]
    assert turning_points([(100 + lead, 100) for lead in leads]) == [4, 5, 6, 7, 8]
    assert turning_points([(4, 4)] * 9) == []
