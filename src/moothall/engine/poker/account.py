"""What everyone at the table knows: how a hand began, what was done in it, and how it ended."""

from typing import Literal, NamedTuple, TypeAlias

from moothall.engine.deck import Card
from moothall.engine.poker.pots import Award

Verb: TypeAlias = Literal["fold", "check", "call", "bet", "raise", "draw"]

STREETS = {"holdem": ("pre-flop", "flop", "turn", "river"), "draw": ("first round", "draw", "last round")}
DRAW_STREET = 1
BOARD_SIZES = (0, 3, 4, 5)
# The account is bounded, so that a late move costs no more than an early one.
HANDS_REMEMBERED = 30
ACTIONS_REMEMBERED = 120


class Action(NamedTuple):
    street: int
    seat: int
    verb: Verb
    amount: int
    """The chips of a call, the total of a bet or raise, or how many cards were drawn."""
    all_in: bool = False
    pot: int = 0
    """As it stood before the action."""
    price: int = 0
    cost: int = 0
    """What a call would have cost."""


class Deal(NamedTuple):
    number: int
    button: int
    blind: int
    chips: tuple[int, ...]
    """By seat, before the blinds."""


class Shown(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    strength: int


class Result(NamedTuple):
    deal: Deal
    actions: tuple[Action, ...]
    board: tuple[Card, ...]
    shown: tuple[Shown, ...]
    """Empty, as the board is, if all but one folded."""
    awards: tuple[Award, ...]
    """The main pot, then the side pots."""
    chips: tuple[int, ...]
    """By seat, afterwards."""
