import pytest

from moothall.engine.contract import Header
from moothall.engine.errors import BadSetup, IllegalMove, UnreadableMove
from moothall.engine.knights import hexes
from moothall.engine.knights.notation import read_turn
from tests.engine.knights.positions import GAME, played, position, side

HOME, AWAY, SOUTH = {1: "18.3"}, {1: "18.28"}, {1: "32.15"}


def test_the_board_has_807_hexes_and_equal_sides():
    assert len(hexes.HEXES) == 807
    assert [len(hexes.side(seat, seats)) for seats in (2, 3) for seat in range(seats)] == [395] * 2 + [260] * 3


def test_a_step_never_wraps_round_the_board():
    for spot in hexes.HEXES:
        assert set(hexes.NEIGHBOURS[spot]) == set(hexes.around(spot, 1)) - {spot}


def test_knights_are_placed_strongest_first_on_their_own_free_side():
    field = played(GAME.start(Header("knights", 2)), "17.5", "17.25")
    assert (side(field, 0), field.rank, GAME.tally(field)) == ({4: "17.5"}, 3, (4, 4))
    for move, rule in (("17.5", "taken"), ("17.15", "not on your side"), ("1.1", "no hex"), ("NE", "still being")):
        with pytest.raises(IllegalMove, match=rule):
            GAME.play(field, move)


@pytest.mark.parametrize(("defender", "scores"), [(2, (2, 1)), (3, (1, 2)), (4, (1, 2))])
def test_the_higher_rank_wins_and_a_tie_goes_to_the_defender(defender, scores):
    assert GAME.scores(played(position({3: "18.15", **HOME}, {defender: "17.15", **AWAY}), "NE")) == scores


def test_a_road_gives_a_second_step_through_a_free_hex_and_never_straight_back():
    field = position({4: "18.15", **HOME}, {2: "18.16", **AWAY}, terrain={"18.15": "road"})
    assert side(played(field, "NE-E"), 0)[4] == "17.16"
    for move, rule in (("E-E", "first hex is free"), ("NE-SW", "straight back")):
        with pytest.raises(IllegalMove, match=rule):
            GAME.play(field, move)


def test_a_slope_carries_a_downhill_step_through_one_fight_and_into_a_friend():
    field = position({3: "18.15", 2: "18.17", **HOME}, {2: "18.16", **AWAY}, terrain={"18.15": "slope E"})
    after = played(field, "E")
    assert (side(after, 0), side(after, 1)) == ({3: "18.17", **HOME}, AWAY)
    assert side(played(field, "W"), 0)[3] == "18.14"


def test_sliding_into_your_own_weakest_loses_the_game():
    field = position({4: "18.15", 1: "18.17"}, AWAY, terrain={"18.15": "slope E"})
    assert GAME.outcome(played(field, "E")).places == (2, 1)


def test_under_forced_march_only_a_knight_with_no_step_holds():
    with pytest.raises(IllegalMove, match="Every knight moves"):
        GAME.play(position({4: "18.15", **HOME}, AWAY, forced_march=True), "hold")
    boxed = position({4: "1.11", 3: "1.12", 2: "2.11", 1: "2.12"}, AWAY, forced_march=True)
    assert GAME.legal(boxed) == ("hold",)


def test_at_three_a_fallen_side_leaves_and_keeps_last_place():
    field = played(position({4: "18.15", **HOME}, {4: "5.15", 3: "6.15", 1: "18.16"}, SOUTH), "E", "hold")
    assert (GAME.turn(field), GAME.scores(field), GAME.standings(field)) == (2, (2, 0, 1), (1, 3, 2))
    assert [GAME.is_out(field, seat) for seat in range(3)] == [False, True, False]
    field = played(field, *["hold"] * (50 * 3 - 1))
    assert GAME.outcome(field) is None
    assert GAME.outcome(played(field, "hold")).places == GAME.standings(played(field, "hold")) == (1, 3, 1)


@pytest.mark.parametrize(
    ("typed", "move"),
    [("north-east", "NE"), ("North East", "NE"), ("east-west", "E-W"), ("ne e", "NE-E"), ("place 07.05", "7.5")],
)
def test_moves_are_read_by_their_plain_names(typed, move):
    assert GAME.read_move(typed) == move


@pytest.mark.parametrize(
    "typed", ["13 NE, 12 E-E, 1 hold", "13ne 12 e e 1HOLD", "knight 13: north east; 12 E–E\r\n1 h,"]
)
def test_a_turn_is_read_however_it_is_spaced(typed):
    assert read_turn(typed) == [(13, "NE"), (12, "E-E"), (1, "hold")]


def test_an_unreadable_turn_names_the_knight():
    with pytest.raises(UnreadableMove, match="knight 12's move"):
        read_turn("13 NE, 12 north")


@pytest.mark.parametrize(
    ("options", "fault"),
    [({"knights": 5}, "4, 7 or 13"), ({"terrain": {"1.1": "road"}}, "not a hex"), ({"terrain": {"9.9": "bog"}}, "bog")],
)
def test_bad_options_are_named(options, fault):
    with pytest.raises(BadSetup, match=fault):
        GAME.start(Header("knights", 2, options))
