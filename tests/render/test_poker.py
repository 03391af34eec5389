"""Poker's pictures and words."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from moothall.engine.contract import Header
from moothall.engine.deck import CODES
from moothall.engine.poker.game import Poker
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.marks import MARK_NAMES
from moothall.render.poker import ledge, pieces, slate, table
from moothall.render.poker.ladder import ladder_picture
from moothall.render.poker.renderer import PokerRenderer

GAME, RENDERER = Poker(), PokerRenderer()


def played(stacks, moves, seed="q", **options):
    state = GAME.start(Header("poker", len(stacks), {"stacks": stacks, **options}, seed))
    for move in filter(None, moves.split(", ")):
        state = GAME.play(state, move)
    return state


@pytest.fixture
def faces(monkeypatch):
    """Draws a view, and gives the cards that were drawn face up."""
    drawn, face = [], table.face
    for module in (table, ledge, slate):
        monkeypatch.setattr(module, "face", lambda card, width: drawn.append(card) or face(card, width))

    def of(view):
        drawn.clear()
        RENDERER.draw(view)
        return set(drawn)

    return of


def test_a_showdown_and_its_side_pots_stay_in_sight_through_the_next_hand(faces):
    state = played([1000, 120, 500, 1000], "raise 900, call, call, call" + ", check" * 6)
    view = GAME.view(state, None)
    last = view.past[-1]
    assert view.deal.number == 2
    assert len(last.awards) == 3
    for text in (RENDERER.news(view, MARK_NAMES), RENDERER.describe(view, MARK_NAMES)):
        assert text.count(" showed ") == 4
        assert all(pot in text for pot in ("the main pot of 480", "a side pot of 1,140", "a side pot of 800"))
    assert faces(view) <= {*last.board, *(card for shown in last.shown for card in shown.cards)}
    assert len(faces(view)) > 5


def test_a_showdown_outlasts_a_hand_that_was_over_before_the_big_blind_had_a_turn(faces):
    showdown = "call" + ", check" * 7
    walked = GAME.view(played([1000, 1000], f"{showdown}, fold"), None)
    assert faces(walked)
    assert RENDERER.news(walked, MARK_NAMES).count(" showed ") == 2
    assert not faces(GAME.view(played([1000, 1000], f"{showdown}, raise 60, fold"), None))


@pytest.mark.parametrize("variant", ["holdem", "draw"])
def test_folded_and_discarded_cards_are_never_drawn_or_named(variant, faces):
    rng, state, checked = Random(3), played([1000] * 4, "", variant=variant, hands=1), 0
    holes = state.cards.holes
    state = GAME.play(state, "fold")
    gone = set(holes[3])
    while GAME.turn(state) is not None:
        move = rng.choice([move for move in GAME.legal(state) if move.split()[0] in ("call", "check", "draw")])
        gone |= {CODES.index(code) for code in move.split()[1:]}
        state = GAME.play(state, move)
        for view in (GAME.view(state, seat) for seat in (None, 0, 3)):
            words = f"{RENDERER.describe(view, MARK_NAMES)} {RENDERER.news(view, MARK_NAMES)}"
            named = "".join(letter if letter.isalnum() else " " for letter in words).split()
            assert not gone & faces(view)
            assert not {CODES[card] for card in gone} & set(named)
            checked += 1
    assert checked > 20
    assert len(gone) > 5 or variant == "holdem"


def test_the_words_are_enough_to_play_from():
    view = GAME.view(played([1000] * 3, "call, call, check, raise 40", "lesson118"), 2)
    assert RENDERER.describe(view, MARK_NAMES) == (
        "Hold'em, hand 1 of 24, flop. Blinds 10 and 20. You hold M10 Y10: Pair of 10s. Board: M4 Y24 M12. Pot 100. "
        "Gold to call 40, raise or fold. Red: 980 chips, dealer. Blue: 940 chips, bet 40. Gold: 980 chips."
    )
    assert RENDERER.news(view, MARK_NAMES).splitlines()[-2:] == [
        "**The flop** brought 🌜M4 🌳Y24 🌜M12.",
        "Blue bet 40.",
    ]


def test_nine_all_ins_of_huge_stacks_fit_the_words_and_the_picture():
    stacks = [1_000_000 - 90_001 * seat for seat in (1, 2, 3, 0, 4, 5, 6, 7, 8)]
    state = played(stacks, "raise 1000000" + ", call" * 7)
    for each in (state, GAME.play(state, "call")):
        view = GAME.view(each, 2)
        assert len(RENDERER.picture(view).alt) <= ALT_TEXT_LIMIT
        assert len(RENDERER.describe(view, ["🔴 <@1234567890123456789>"] * 9)) < 1700
    assert [pieces.figures(chips) for chips in (99_999, 250_400, 8_950_000)] == ["99,999", "250k", "8.9M"]


@pytest.mark.parametrize("seats", GAME.seats)
def test_no_two_plates_or_bets_overlap(seats):
    places = table._PLACES[seats]
    boxes = [(*place.plate, pieces.HALF_WIDTH, pieces.HALF_HEIGHT) for place in places]
    boxes += [(*place.bet, 64, 19) for place in places]
    assert len(places) == seats
    for (x, y, wide, tall), (x2, y2, wide2, tall2) in combinations(boxes, 2):
        assert abs(x - x2) >= wide + wide2 or abs(y - y2) >= tall + tall2


def test_a_game_stopped_in_mid_hand_counts_chips_as_they_were_dealt():
    view = replace(GAME.view(played([1000, 1000], "raise 1000"), None), turn=None)
    assert RENDERER.standing(view, 0) == "1,000 chips"


def test_picks_and_ones_own_rung_are_marked():
    view = GAME.view(played([1000, 1000], "call, check", variant="draw"), 1)
    assert table.draw(view, view.hole[:1]).tobytes() != table.draw(view).tobytes()
    assert ladder_picture(2).data != ladder_picture(None).data
    assert "Date: all four suits" in ladder_picture(None).alt


def test_the_picture_and_the_words_both_say_exchange(monkeypatch):
    state, written, lettered = played([1000, 1000], "call, check", variant="draw"), [], ledge.lettered
    view = GAME.view(state, 1)
    monkeypatch.setattr(ledge, "lettered", lambda text, *style: written.append(text) or lettered(text, *style))
    table.draw(view, [view.hole[place] for place in (0, 1, 3)])
    assert written.count("Exchange") == 2, "neighbours share a label"
    after = GAME.view(GAME.play(state, f"draw {CODES[view.hole[0]]}"), None)
    for text in (RENDERER.task(view), RENDERER.standing(after, 1), RENDERER.news(after, MARK_NAMES)):
        assert "exchange" in text
