import subprocess
import sys
from random import Random

import numpy as np
import pytest

from moothall.engine.arena import Match, standings
from moothall.engine.calendar import playouts, thumb
from moothall.engine.calendar.players import MIND, apprentice
from moothall.engine.calendar.tells import tells
from moothall.engine.calendar.tricks import NOBODY
from moothall.engine.calendar.unseen import fill, hidden_slots, unseen
from tests.engine.calendar.positions import GAME, after, holding, opening


def choice(level, state):
    return MIND.players[level](GAME.view(state, GAME.turn(state)), Random(0), 1)[0]


def test_apprentice_takes_a_trick_cheaply_and_sluffs_its_least_useful_card():
    assert choice("apprentice", after(holding("Y9", "M8", "M2 M4 M9 Y20"), "Y9", "M8")) == "M4"
    assert choice("apprentice", after(holding("E1", "M4 Y2 Y9", "Y20"), "E1")) == "Y9"


@pytest.mark.parametrize(("level", "below"), [("apprentice", "novice"), ("journeyman", "novice"), ("master", "novice")])
def test_a_level_beats_a_table_of_a_lower_one(level, below):
    match = Match(
        "calendar", (level, below, below, below), options={"target": 13}, effort=0.03 if level == "master" else 1
    )
    assert standings([match.play(number) for number in range(32)])[0].low > 0.25


@pytest.mark.parametrize("seats", [3, 7])
def test_a_compiled_playout_follows_the_rules_card_for_card(seats):
    for seed in "abcdefgh":
        state = after(opening(seats, seed), *["bid 0"] * seats)
        hands, taken = np.array(state.hands), np.zeros(seats, np.int64)
        playouts._play_out(state.contest, NOBODY, hands, taken, playouts.BY_THUMB, 0)
        while state.match.number == 1:
            hand = state.hands[GAME.turn(state)]
            place = thumb.thrifty_card(state.contest, hand, sum(state.hands) - hand, seats)
            state = GAME.play(state, state.match.day.codes[place])
        assert state.match.sheet.taken == tuple(taken)


def stirred(view, trust, deals, heed=1):
    """The hidden slots, and the places in them after each of several stirs."""
    slots, worths = hidden_slots(view), np.array(thumb.worths(view.seats))
    places = np.array(fill(slots, unseen(view), Random(0)))
    seats = np.array([slot.seat for slot in slots])
    strengths = np.array([worths[places[seats == seat]].sum() for seat in range(view.seats)])
    against, trusts = heed * np.array(tells(view, slots)), np.full(view.seats, trust)
    for _ in range(deals):
        playouts._stir(np.array(slots), places, against, worths, strengths, trusts, np.array(view.bids), 99)
        yield slots, places.tolist(), strengths.copy()


def test_the_search_deals_only_what_fits_the_sluffs():
    state = opening(5)
    while sum(not slot.held for slot in hidden_slots(GAME.view(state, 0))) < 3:
        state = GAME.play(state, apprentice(GAME.view(state, GAME.turn(state)), Random(0), 1)[0])
    deals = list(stirred(GAME.view(state, 0), 1.0, 50))
    assert all(
        slot.may_be >> place & 1 for slots, places, _ in deals for slot, place in zip(slots, places, strict=True)
    )
    assert len({tuple(places) for _, places, _ in deals}) > 40


def test_reading_the_bids_puts_high_cards_with_the_high_bidder():
    view = GAME.view(after(opening(), "bid 2", "bid 6", "bid 0", "bid 2"), 0)
    _, bold, meek, _ = np.mean([strengths for *_, strengths in stirred(view, 1.0, 200)], axis=0)
    assert bold > meek + 2


def test_reading_the_play_puts_more_cards_where_they_really_are():
    right = {0: 0, 1: 0}
    for seed in "abcdefgh":
        state = opening(4, seed)
        for _ in range(32):
            state = GAME.play(state, choice("apprentice", state))
        for heed in right:
            for slots, places, _ in stirred(GAME.view(state, 0), 0.0, 100, heed):
                truth = [(state.hands if slot.held else state.sluffs)[slot.seat] for slot in slots]
                right[heed] += sum(cards >> place & 1 for cards, place in zip(truth, places, strict=True))
    assert right[1] > 1.1 * right[0]


def test_a_hint_says_why():
    view = GAME.view(after(holding("Y9", "M8", "M4 Y20"), "Y9", "M8"), 2)
    assert MIND.explain(view, ["M4"]) == "You play last, and Month 4 is enough to take the trick."
    assert MIND.explain(view, ["Y20"]).startswith("Let this trick go")


def test_the_lower_levels_and_the_pictures_need_neither_numba_nor_numpy():
    script = (
        "import sys; from moothall.engine.arena import Match; from moothall.render.covers import cover;"
        "Match('calendar', ('novice', 'apprentice', 'novice'), options={'target': 1}).play(0); cover('calendar');"
        "sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
