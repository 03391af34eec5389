"""The betting, the pots, and the course of a game."""

import pickle
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moothall.engine.contract import Header
from moothall.engine.deck import CODES, shuffled_deck
from moothall.engine.errors import BadSetup, IllegalMove, UnreadableMove
from moothall.engine.poker.game import Poker
from moothall.engine.poker.pots import Award
from moothall.engine.poker.ranking import evaluate

GAME = Poker()


def played(stacks, moves="", seed="example", **options):
    state = GAME.start(Header("poker", len(stacks), {"stacks": stacks, **options}, seed))
    for move in filter(None, moves.split(", ")):
        state = GAME.play(state, move)
    return state


def seed_ranking(*seats):
    """A deal of hold'em in which those seats finish in that order."""
    for seed in map(str, count()):
        deck, size = shuffled_deck(seed, 1), len(seats)
        worths = [evaluate([*deck[(seat - 1) % size : 2 * size : size], *deck[2 * size :][:5]]) for seat in seats]
        if worths == sorted(set(worths), reverse=True):
            return seed
    return None


def test_the_shortest_all_in_takes_only_the_main_pot():
    state = played([50, 200, 200], "raise 50, raise 200, call", seed_ranking(0, 2, 1), hands=1)
    assert GAME.scores(state) == (150, 0, 300)
    assert GAME.view(state, None).past[-1].awards == (Award(150, (0,)), Award(300, (2,)))


def test_a_player_put_all_in_by_a_blind_is_passed_over_and_still_shows():
    state, movers = played([500, 500, 15], seed=seed_ranking(2, 0, 1), hands=1), []
    assert GAME.legal(state) == ("fold", "call", "raise 40..500"), "the price is the full blind"
    while (seat := GAME.turn(state)) is not None:
        movers.append(seat)
        state = GAME.play(state, "call" if "call" in GAME.legal(state) else "check")
    assert movers == [0, 1, 1, 0, 1, 0, 1, 0]
    assert GAME.scores(state) == (490, 480, 45)


def test_a_short_all_in_does_not_reopen_the_betting():
    state = played([500, 500, 500, 29], "call, call, call, check, raise 16, call, raise 19, call, call", blind=10)
    assert (GAME.turn(state), GAME.legal(state)) == (2, ("fold", "call"))
    with pytest.raises(IllegalMove, match="does not reopen"):
        GAME.play(state, "raise 100")


def test_several_short_all_ins_together_reopen_it():
    state = played([50, 500, 500, 35], "call, call, call, check, raise 20, call, raise 25, raise 40", blind=10)
    assert (GAME.turn(state), GAME.legal(state)) == (1, ("fold", "call", "raise 60..490"))


def test_a_raise_adds_at_least_the_largest_raise_so_far():
    state = played([1000] * 3, "raise 70")
    assert GAME.legal(state) == ("fold", "call", "raise 120..1000")
    with pytest.raises(IllegalMove, match="from 120 to 1,000"):
        GAME.play(state, "raise 119")


@pytest.mark.parametrize(
    ("stacks", "moves"), [([500, 500], ""), ([500, 500, 20], "call, fold")], ids=["two", "three becoming two"]
)
def test_of_two_players_the_button_posts_the_small_blind_and_acts_first_then_last(stacks, moves):
    state = played(stacks, moves, seed_ranking(0, 2, 1))
    button = GAME.view(state, None).deal.button
    assert button == len(stacks) - 2
    assert (state.betting.bets[button], state.betting.bets[1 - button], GAME.turn(state)) == (10, 20, button)
    state = GAME.play(GAME.play(state, "call"), "check")
    assert GAME.turn(state) == 1 - button


def test_against_a_short_big_blind_alone_one_owes_only_what_it_posted():
    state = played([500, 14], hands=1, seed=seed_ranking(1, 0))
    assert GAME.legal(state) == ("fold", "call")
    assert GAME.scores(GAME.play(state, "call")) == (486, 28)
    assert GAME.scores(played([500, 6], hands=1, seed=seed_ranking(1, 0))) == (494, 12), "nobody need act"


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    assert Award(11, (2, 0, 1)).shares == {2: 4, 0: 4, 1: 3}


def test_an_unmatched_bet_is_no_side_pot_but_a_matched_one_is():
    assert [pot.chips for pot in GAME.view(played([1000] * 3, "raise 100"), None).pots] == [130]
    pots = GAME.view(played([1000, 1000, 1000, 50], "raise 50, raise 200, call"), None).pots
    assert pots == [(170, (1, 2, 3, 0)), (300, (1, 2, 0))]


def test_the_blinds_double_and_the_game_ends_after_the_last_hand():
    state = played([1000, 1000], "fold, fold, fold, fold", level=2, hands=5)
    assert state.deal.blind == 80
    outcome = GAME.outcome(GAME.play(state, "fold"))
    assert (outcome.places, outcome.reason) == ((2, 1), "most chips after the last hand")


def test_the_broke_are_placed_by_how_long_they_lasted_then_by_what_they_had():
    state = played([900, 100, 60, 900], "fold, raise 100, call, call", seed_ranking(0, 1, 2, 3))
    assert [GAME.is_out(state, seat) for seat in range(4)] == [False, True, True, False]
    assert GAME.standings(state) == (1, 3, 4, 2)


def test_being_all_in_is_not_being_out_or_last():
    state = played([1200, 1000, 800], "raise 1200")
    assert GAME.scores(state)[0] == 0
    assert not GAME.is_out(state, 0)
    assert (GAME.standings(state), GAME.tally(state)) == ((1, 2, 3), (1200, 1000, 800))


def test_an_all_in_player_draws_and_gets_the_next_cards_at_once():
    state, deck = played([100, 100], "raise 100, call", variant="draw"), shuffled_deck("example", 1)
    held = GAME.view(state, 1).hole
    assert len(GAME.legal(state)) == 26
    for cards, rule in ((held[:4], "at most 3"), (deck[20:21], "do not hold")):
        with pytest.raises(IllegalMove, match=rule):
            GAME.play(state, " ".join(["draw", *(CODES[card] for card in cards)]))
    state = GAME.play(state, f"draw {CODES[held[0]]} {CODES[held[1]]}")
    assert set(GAME.view(state, 1).hole) == {*held[2:], *deck[10:12]}
    assert GAME.view(state, 0).drawn(1) == 2


def test_nobody_is_shown_a_hand_that_was_not_called():
    state = played([500] * 3, "fold")
    assert GAME.view(state, 0).hole == ()
    assert GAME.view(GAME.play(state, "fold"), None).past[-1].shown == ()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    stacks=st.lists(st.integers(1, 400), min_size=2, max_size=9),
    half_blind=st.integers(1, 40),
    draw=st.booleans(),
    seed=st.integers(0, 10**6),
)
def test_chips_are_conserved(stacks, half_blind, draw, seed):
    stacks, rng = stacks[:6] if draw else stacks, Random(seed)
    state = played(stacks, seed=str(seed), blind=2 * half_blind, variant="draw" if draw else "holdem", hands=8, level=3)
    while True:
        view = GAME.view(state, None)
        assert sum(view.scores) + view.betting.pot == sum(stacks)
        assert min(view.scores) >= 0
        if view.turn is None:
            break
        assert 0 < sum(pot.chips for pot in view.pots) <= view.betting.pot
        state = GAME.play(state, GAME.random_move(state, rng))


def test_a_state_stops_growing_however_long_the_game_or_the_hand():
    def size_after(moves):
        return len(pickle.dumps(played([10**6] * 2, ", ".join(moves), blind=2, hands=1000, level=1000)))

    assert size_after(["fold"] * 900) < 1.2 * size_after(["fold"] * 300)
    raises = [f"raise {total}" for total in range(4, 4000, 2)]
    assert size_after(raises) < 1.2 * size_after(raises[:400])


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"stacks": [100]}, "one for each"),
        ({"stacks": [0] * 7}, "stacks"),
        ({"stacks": [10**7] * 7}, "stacks"),
        ({"blind": 15}, "multiple of 2"),
        ({"blind": 0}, "blind"),
        ({"level": 0}, "level"),
        ({"hands": 1001}, "hands"),
        ({"variant": "stud"}, "holdem"),
        ({"variant": "Draw"}, "2 to 6 players, not 7"),
    ],
)
def test_bad_options_are_refused(options, fault):
    with pytest.raises(BadSetup, match=fault):
        GAME.start(Header("poker", 7, options))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((text, "raise 1000") for text in ("raise 1,000", "Bet 1K", "raise to 1 000", "1.000", "1k", "bet1000 chips")),
        ("raise 1.5k", "raise 1500"),
        ("raise .25 k", "raise 250"),
        ("discard year 17, water", "draw E1 Y17"),
        ("Stand pat", "draw"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert GAME.read_move(typed) == move


@pytest.mark.parametrize(
    "typed", ["raise", "raise 1.5", "raise -5", "raise 1,00", "raise 1.0001k", "draw E1 E1", "40..80"]
)
def test_doubtful_moves_are_not_guessed_at(typed):
    with pytest.raises(UnreadableMove):
        GAME.read_move(typed)
