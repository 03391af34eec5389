from datetime import date
from importlib.resources import files
from random import Random

import pytest

from moothall.engine.calendar.ranks import day_of
from moothall.engine.deck import CARD_BY_CODE, CODES, SUIT_OF, Suit
from moothall.engine.errors import BadSetup, IllegalMove, UnreadableMove
from moothall.engine.record import Record, replay
from tests.engine.calendar.positions import GAME, after, holding, opening


def test_cards_rank_by_suit_and_then_by_distance_round_the_cycle():
    day = day_of(date(2027, 1, 2))
    rungs = {suit: [" ".join(CODES[card] for card in rung) for rung in day.rungs(suit)] for suit in Suit}
    assert rungs[Suit.ELEMENT] == ["E2", "E1 E3", "E4"]
    assert rungs[Suit.MONTH] == ["M2", "M1 M3", "M4 M13", "M5 M12", "M6 M11", "M7 M10", "M8 M9"]
    ranks = [day.rank(CARD_BY_CODE[code]) for code in ("Y14", "Y2", "M8", "M2", "F5", "F2", "E4", "E2")]
    assert ranks == sorted(set(ranks))


def test_the_opener_is_dealt_first_and_has_the_odd_card():
    view = GAME.view(opening(), 0)
    assert view.held == (13, 12, 12, 12)
    assert {"Y10", "Y19"} <= {CODES[card] for card in view.hand}
    assert view.legal == tuple(f"bid {bid}" for bid in range(14))


@pytest.mark.parametrize(
    ("led", "legal"),
    [("E1", "E4 F5"), ("F1", "E4 F5 M8"), ("M1", "F5 M8 Y9"), ("Y1", "M8 Y9"), ("M2", "M8"), ("E2", "E4")],
)
def test_a_lead_is_followed_in_a_suit_beside_it_unless_it_is_a_date_card(led, legal):
    assert GAME.legal(after(holding(led, "E4 F5 M8 Y9", "Y20"), led)) == tuple(legal.split())


def test_a_date_card_that_follows_binds_nobody():
    assert GAME.legal(after(holding("M1", "M2", "F5 M8"), "M1", "M2")) == ("F5", "M8")


def test_a_refusal_names_what_must_follow():
    state = after(holding("M2", "F5 M8", "Y20"), "M2")
    with pytest.raises(IllegalMove, match="date card, was led, so you must follow with Months"):
        GAME.play(state, "F5")
    for held_or_not in ("Y20", "Y21"):
        with pytest.raises(IllegalMove, match="You do not hold Year"):
            GAME.play(state, held_or_not)


def test_a_sluff_cannot_win_and_only_its_player_knows_it():
    state = after(holding("Y9 Y8", "E2 E1", "Y10 Y11"), "Y9", "E2", "Y10")
    assert state.taken == (1, 0, 0)
    assert [GAME.view(state, seat).sluffed for seat in (0, 1, None)] == [(), (CARD_BY_CODE["E2"],), ()]
    assert GAME.view(state, 0).last_trick.plays[1].card is None


def test_a_tie_is_played_off_with_any_cards_in_the_same_order_until_it_breaks():
    state = after(holding("Y9 Y20", "M1 E1 Y5 Y6", "M3 E3 F5 Y7"), "Y9", "M1", "M3")
    assert (GAME.turn(state), GAME.legal(state)) == (1, ("E1", "Y5", "Y6"))
    state = after(state, "E1", "E3", "Y5", "F5")
    assert state.taken == (0, 0, 1)
    assert [play.tie_break for play in state.earlier[0].plays] == [0, 0, 0, 1, 1, 2, 2]


def test_a_player_with_no_card_loses_the_tie_but_the_other_must_play():
    state = after(holding("M1", "M3 Y14 Y13", "Y9 Y8"), "M1", "M3", "Y9")
    assert GAME.turn(state) == 1
    assert after(state, "Y14").taken == (0, 1, 0)


def test_a_tie_between_two_empty_hands_goes_to_nobody_and_ends_the_hand():
    view = GAME.view(after(holding("M1", "M3", "Y9 Y8"), "M1", "M3", "Y9"), None)
    assert (view.number, view.turn, view.sheet.taken, view.last_trick.taker) == (2, 1, (0, 0, 0), None)


def test_a_bid_is_added_if_reached_and_subtracted_if_not():
    state = after(holding("Y2 M2", "Y8 Y9 Y10", "Y11", bids=(1, 2, 0)), "Y2", "Y8", "Y11", "M2", "Y9")
    assert GAME.scores(state) == (3, -2, 0)


@pytest.mark.parametrize(("scores", "places"), [((48, 48, 0), (1, 2, 3)), ((48, 49, 0), None), ((47, 0, 0), None)])
def test_the_game_ends_with_one_player_alone_highest_at_the_target(scores, places):
    outcome = GAME.outcome(after(holding("Y2", "Y8", "Y9", scores=scores), "Y2", "Y8", "Y9"))
    assert (outcome and outcome.places) == places


@pytest.mark.parametrize(
    ("typed", "move"),
    [("Air", "E2"), ("month  7", "M7"), ("sluff y 03", "Y3"), ("bid3", "bid 3"), ("2 tricks", "bid 2")],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert GAME.read_move(typed) == move


@pytest.mark.parametrize("typed", ["M14", "M1 M2", "bid", "bid -1", "play"])
def test_what_is_not_one_move_is_unreadable(typed):
    with pytest.raises(UnreadableMove):
        GAME.read_move(typed)


@pytest.mark.parametrize("options", [{"date": "2027-02-30"}, {"date": 0}, {"date": None}, {"target": 0}])
def test_a_bad_option_is_named(options):
    with pytest.raises(BadSetup, match=next(iter(options))):
        opening(**options)


def test_an_imagined_deal_gives_nobody_a_suit_that_they_have_shown_they_lack():
    rng, state, checked = Random(1), opening(5), 0
    while (view := GAME.view(state, 0)).number < 3:
        other = GAME.imagine(view, rng)
        assert (sum(other.hands) + sum(other.sluffs)).bit_count() == (sum(state.hands) + sum(state.sluffs)).bit_count()
        for trick in view.earlier:
            led = trick.plays[0].card
            reach = 0 if led in view.day.date_cards else 1
            for seat in (play.seat for play in trick.plays if play.card is None):
                assert all(abs(SUIT_OF[card] - SUIT_OF[led]) > reach for card in GAME.view(other, seat).hand)
                checked += 1
        state = GAME.play(state, GAME.random_move(state, rng))
    assert checked > 20


@pytest.mark.parametrize("lesson", GAME.lessons(), ids=lambda lesson: lesson.title)
def test_a_lessons_answers_turn_out_as_it_says(lesson):
    state = replay(Record(lesson.header, lesson.moves))
    view = GAME.view(state, GAME.turn(state))
    for answer in lesson.answers:
        assert answer.illegal == (answer.moves[0] not in view.legal)
        if not (answer.illegal or view.bidding or view.must_sluff):
            assert answer.right == (after(state, *answer.moves).taken[view.seat] > view.taken[view.seat])
    assert sum(answer.right for answer in lesson.answers) == 1


def test_the_rules_fit_a_message_and_credit_the_designer():
    rules = files("moothall.engine.calendar").joinpath("rules.md").read_text(encoding="utf-8")
    assert len(rules) < 2800
    assert "The Soldier, the Wizard, the Lady and the King" in rules
