"""Positions set out by hand, on a day of Air, Fourday 2, Month 2 and Year 2."""

from dataclasses import replace

from moothall.engine.calendar.game import Calendar
from moothall.engine.contract import Header
from moothall.engine.deck import read_cards

GAME = Calendar()


def opening(seats=4, seed="example", **options):
    return GAME.start(Header("calendar", seats, {"date": "2027-01-02", **options}, seed))


def holding(*hands, bids=None, scores=None):
    """Seat 0 is to lead."""
    state = opening(len(hands))
    return state._replace(
        match=replace(state.match, scores=scores or state.match.scores),
        hands=tuple(state.match.day.bits(read_cards(hand)) for hand in hands),
        bids=bids or (0,) * len(hands),
    )


def after(state, *moves):
    for move in moves:
        state = GAME.play(state, move)
    return state
