"""Rules of thumb, in plain Python: which cards to keep, and a rough idea of one's chances."""

from random import Random

from moothall.engine.contract import Move
from moothall.engine.poker.notation import draw_move
from moothall.engine.poker.ranking import (
    CLASS_SHIFT,
    HIGH_CARD,
    PAIR,
    THREE_OF_A_KIND,
    TWO_PAIR,
    highest,
    mask_of,
    strength,
    suits_of,
    top,
)
from moothall.engine.poker.view import PokerView


def from_suits(elements: int, fourdays: int, months: int, years: int) -> int:
    return elements | fourdays << 4 | months << 11 | years << 24


def usual_keep(mask: int) -> int:
    """The cards of five that most players would keep. The computers compile this, to imagine their rivals' draws."""
    worth = strength(mask)
    kind = worth >> CLASS_SHIFT
    elements, fourdays, months, years = suits_of(mask)
    if kind in (PAIR, TWO_PAIR, THREE_OF_A_KIND):
        groups = worth >> 25 & 8191
        return from_suits(elements & groups, fourdays & groups, months & groups, years & groups)
    if kind != HIGH_CARD:
        return mask
    if years.bit_count() == 4:
        return from_suits(0, 0, 0, years)
    if months.bit_count() == 4:
        return from_suits(0, 0, months, 0)
    # An Element is the hard part of a Date.
    towards_date = from_suits(top(elements), top(fourdays), top(months), top(years))
    return towards_date if elements and towards_date.bit_count() > 1 else highest(mask, 2)


def throw_all_but(view: PokerView, kept: int) -> Move:
    return draw_move(card for card in view.hole if not kept >> card & 1)


def usual_draw(view: PokerView) -> Move:
    return throw_all_but(view, usual_keep(mask_of(view.hole)))


def rough_chance(view: PokerView, rng: Random, deals: int) -> float:
    """How often the hand beats one random hand, as if nobody were to draw."""
    unseen, size = [1 << card for card in view.unseen], len(view.hole)
    to_come = 5 - len(view.board) if view.holdem else 0
    hole, board, wins = mask_of(view.hole), mask_of(view.board), 0
    for _ in range(deals):
        cards = rng.sample(unseen, size + to_come)
        shared = board | sum(cards[size:])
        mine, theirs = strength(hole | shared), strength(sum(cards[:size]) | shared)
        wins += (mine > theirs) + (mine >= theirs)
    return wins / deals / 2
