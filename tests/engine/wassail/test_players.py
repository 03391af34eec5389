import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from moothall.engine.arena import Match, play_out, standings
from moothall.engine.contract import Header
from moothall.engine.mind import LEVELS
from moothall.engine.record import Record, positions, replay
from moothall.engine.wassail import players
from moothall.engine.wassail.game import Wassail
from moothall.engine.wassail.players import MIND, final_leads
from moothall.engine.wassail.reasons import reason_for

GAME = Wassail()


def movers_view(seats, moves):
    state = replay(Record(Header("wassail", seats), tuple(moves)))
    return GAME.view(state, GAME.turn(state))


@pytest.mark.parametrize(("seats", "goal"), [(2, 0.6), (3, 4 / 9), (4, 1 / 3)])
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(["random", *LEVELS])))
def test_each_level_beats_the_one_below(seats, goal, lower, higher, monkeypatch):
    # To be quick, master gets a tenth of its playouts. Its opponents keep all of theirs.
    monkeypatch.setattr(players, "_MASTER_PLAYOUTS", 2000)
    match = Match("wassail", (higher, *[lower] * (seats - 1)))
    games = {2: 60, 3: 72, 4: 160}[seats]  # The margin is thinnest at four.
    assert standings([match.play(number) for number in range(games)])[0].share >= goal


@pytest.mark.parametrize("seats", GAME.seats)
@pytest.mark.parametrize("level", LEVELS)
def test_no_level_repeats_its_game(level, seats):
    games = {play_out(Header("wassail", seats), [level] * seats, Random(seed), 0.05)[0].moves for seed in range(4)}
    assert len(games) == 4


def test_master_gives_up_no_point_and_leaves_the_most_ways_to_go_wrong():
    def slips(state):
        results = [(lead > 0) - (lead < 0) for lead in final_leads(state).values()]
        return sum(result < max(results) for result in results)

    rng, mattered = Random(0), 0
    for _ in range(10):
        record, _ = play_out(Header("wassail", 2), ["novice"] * 2, rng)
        for state in list(positions(record))[:-1]:
            leads = final_leads(state)
            traps = {move: slips(GAME.play(state, move)) for move in leads if leads[move] == max(leads.values())}
            (move,) = MIND.players["master"](GAME.view(state, GAME.turn(state)), rng, 0)
            assert traps[move] == max(traps.values())
            mattered += len(set(traps.values())) > 1
    assert mattered > 20


def test_the_lower_levels_never_load_numba():
    script = (
        "import sys; from moothall.engine.arena import Match; Match('wassail', ('novice', 'apprentice')).play(0);"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("seats", "moves", "move", "words"),
    [
        (2, "", "5", "first claim to tree 5, worth 5 points, with room for 4 more"),
        (2, "11", "1", "scores you 3 points"),
        (2, "333", "3", "nobody gets its 4 points"),
        (2, "121", "1", "cannot stop a rival taking tree 1"),
        (2, "12", "1", "makes sure of the 3 points in tree 1"),
        (2, "515151", "5", "Nobody can catch you in tree 5"),
        (2, "31", "3", "no rival can take tree 3"),
        (2, "51", "5", "lengthens your lead in tree 5"),
        (2, "55", "5", "puts you ahead in tree 5"),
        (2, "5", "5", "draws you level"),
        (2, "515", "5", "keeps you in the race"),
        (2, "51515", "5", "cannot take tree 5"),
        (2, "1112223333444455555", "6", "Only tree 6 has room"),
    ],
)
def test_a_reason_says_what_the_move_does(seats, moves, move, words):
    assert words in reason_for(movers_view(seats, moves), move)


def test_only_a_winning_move_is_said_to_win():
    view = movers_view(2, "355265364")
    said_to_win = tuple(move for move in view.legal if "wins against best play" in MIND.explain(view, [move]))
    assert said_to_win == MIND.solve(view).keeps != view.legal
