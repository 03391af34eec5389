from importlib.resources import files

import pytest

from moothall.engine.bailiwick.game import PLACEMENTS, Ward
from moothall.engine.bailiwick.survey import Survey, distinct_maps
from moothall.engine.contract import Header
from moothall.engine.errors import BadSetup, IllegalMove, UnreadableMove
from tests.engine.bailiwick.feoffs import GAME, after


def test_the_seed_deals_the_map_and_each_option_replaces_its_part():
    def survey(**options):
        return GAME.start(Header("bailiwick", 2, options, "example")).survey

    assert survey() == Survey((5, 5, 3, 4, 5, 4, 3), gate=1)
    assert survey(gate=7) == Survey((5, 5, 3, 4, 5, 4, 3), gate=6)
    assert survey(worths=[1, 2, 3, 4, 5, 6, 7]) == Survey((1, 2, 3, 4, 5, 6, 7), gate=1)


def test_there_are_108_maps():
    assert len(set(distinct_maps())) == 108


@pytest.mark.parametrize(
    ("moves", "holder", "grip"),
    [("", None, 0), ("1", 0, 2), ("1 1", 0, 1), ("1 1 2 1", 1, 1), ("2 1 1", 1, 1), ("1 1 2 w1", 1, 1)],
)
def test_more_cubes_hold_a_ward_and_a_tie_goes_to_the_first(moves, holder, grip):
    ward = after(moves).wards[0]
    assert (ward.holder, ward.grip) == (holder, grip)


def test_only_an_emptied_ward_forgets_who_came_first():
    assert after("1 w1").wards[0] == Ward()
    assert after("1 w1 2 1 1").wards[0] == Ward((1, 1), first=1)
    assert after("1 1 2 w1 1").wards[0] == Ward((1, 1), first=0)


def test_the_writ_spends_the_turns_cube_and_comes_once():
    state = after("1 w1 2")
    assert (state.store(0), state.store(1)) == (8, 9)
    assert GAME.legal(state) == PLACEMENTS
    with pytest.raises(IllegalMove, match="served your writ already"):
        GAME.play(state, "writ 2")


def test_the_writ_needs_an_enemy_cube():
    assert GAME.legal(after("1 2")) == (*PLACEMENTS, "writ 2")
    with pytest.raises(IllegalMove, match="the Mill, has none"):
        after("1 2 w1")


@pytest.mark.parametrize(
    ("moves", "scores"),
    [("", (2, 0)), ("1 4 7", (14, 3)), ("1 5 2 5 3", (18, 5)), ("1 1 2 2 3 3 4 4 5 5 6 6 7", (45, 0))],
    ids=["speaker", "the ends touch", "a run of three", "the whole ring"],
)
def test_points_are_worths_chains_and_the_speakers_two(moves, scores):
    assert GAME.scores(after(moves)) == scores


@pytest.mark.parametrize(
    ("moves", "worths", "gate", "places", "reason"),
    [
        ("1 3 1 3", [5, 1, 3, 1, 1, 1, 1], 3, (1, 2), "most points, 7 to 3"),
        ("1 3 1 5", [5, 1, 3, 1, 4, 1, 1], 1, (2, 1), "level on points, but more wards, 2 to 1"),
        ("1 3 1 3", [3, 1, 5, 1, 1, 1, 1], 3, (2, 1), "but holding the gate ward, the Market"),
        ("1 3 1 3", [3, 1, 5, 1, 1, 1, 1], 7, (1, 1), "the feoff is divided"),
        ("7 w7 1 3", [3, 1, 5, 1, 1, 1, 1], 7, (1, 1), "the feoff is divided"),
    ],
)
def test_points_then_wards_then_the_gate_decide(moves, worths, gate, places, reason):
    outcome = GAME.outcome(after(moves, worths=worths, gate=gate, cubes=2))
    assert outcome.places == places
    assert outcome.reason.endswith(reason)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Mill", "1"),
        ("the churchyard", "7"),
        ("ward 3", "3"),
        ("3 Market", "3"),
        ("Place in 2 Wharf", "2"),
        ("WRIT5", "writ 5"),
        ("writ on the forge", "writ 4"),
        ("Serve the writ in 6 Common", "writ 6"),
    ],
)
def test_a_ward_is_typed_by_number_or_name(typed, move):
    assert GAME.read_move(typed) == move


@pytest.mark.parametrize("typed", ["0", "8", "writ", "writ 12", "3 mill", "ward", "1 2"])
def test_a_move_names_exactly_one_ward(typed):
    with pytest.raises(UnreadableMove):
        GAME.read_move(typed)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *(("cubes", value) for value in (0, 13, True, 2.5)),
        *(("gate", value) for value in (0, 8)),
        *(("worths", value) for value in ([], [3] * 6, [3] * 8, [0] * 7, [100] * 7, "3344555")),
    ],
)
def test_an_option_out_of_range_is_named(option, value):
    with pytest.raises(BadSetup, match=option):
        after("", **{option: value})


def test_the_rules_fit_one_message_and_mark_the_house_rules():
    rules = files("moothall.engine.bailiwick").joinpath("rules.md").read_text("utf-8")
    assert len(rules) < 2400
    assert "House rules" in rules
