"""The course of a hand: the deal, the streets, the draw, the showdown, and on to the next."""

from functools import lru_cache
from operator import sub
from typing import NamedTuple

from moothall.engine.deck import NAMES, Card, shuffled_deck
from moothall.engine.errors import IllegalMove
from moothall.engine.poker.account import (
    ACTIONS_REMEMBERED,
    BOARD_SIZES,
    DRAW_STREET,
    HANDS_REMEMBERED,
    STREETS,
    Action,
    Deal,
    Result,
    Shown,
    Verb,
)
from moothall.engine.poker.betting import Betting, act, cost_to_call, first_round, later_round, put
from moothall.engine.poker.pots import Award, award, matched, pots_of
from moothall.engine.poker.ranking import evaluate
from moothall.engine.poker.terms import MOST_DISCARDS, Terms

HOLE_SIZES = {"holdem": 2, "draw": 5}


class Session(NamedTuple):
    """What lasts from one hand to the next."""

    terms: Terms
    seed: str
    past: tuple[Result, ...]
    falls: tuple[tuple[int, int], ...]
    """By seat: the hand in which they went broke and the chips they began it with, or zeros."""

    def __repr__(self) -> str:
        return f"Session({self.terms!r})"


class Cards(NamedTuple):
    holes: tuple[tuple[Card, ...], ...]
    discards: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    """What is left after the deal. In hold'em its front is the board."""

    def __repr__(self) -> str:
        return "Cards(…)"


class Hand(NamedTuple):
    """The state of a game. Once that is over nobody is live, and the stacks are final."""

    session: Session
    deal: Deal
    changed: Cards | None
    """The cards, if they no longer lie as the seed dealt them."""
    street: int
    betting: Betting
    actions: tuple[Action, ...]

    @property
    def cards(self) -> Cards:
        """Shuffling is most of a hand's work, and replaying one in which all fold never needs it."""
        return self.changed or _as_dealt(self.session.seed, self.session.terms.variant, self.deal)

    @property
    def drawing(self) -> bool:
        return self.street == DRAW_STREET and self.session.terms.variant == "draw"

    @property
    def board(self) -> tuple[Card, ...]:
        face_up = self.street and self.session.terms.variant == "holdem"
        return self.cards.stock[: BOARD_SIZES[self.street]] if face_up else ()


def first_hand(terms: Terms, seed: str, chips: tuple[int, ...]) -> Hand:
    session = Session(terms, seed, (), ((0, 0),) * len(chips))
    return _carried_on(_begun(session, 1, chips, _with_chips(chips, 0)))


def bet(hand: Hand, seat: int, verb: Verb, total: int = 0) -> Hand:
    session, deal, cards, street, before, actions = hand
    cost = cost_to_call(before, seat)
    after = act(before, seat, verb, cost, total)
    if verb == "call":
        total = cost
    elif verb == "raise" and not before.price:
        verb = "bet"
    action = Action(street, seat, verb, total, not after.stacks[seat], sum(before.paid), before.price, cost)
    hand = Hand(session, deal, cards, street, after, _with(actions, action))
    return _carried_on(hand) if after.turn is None else hand


def exchange(hand: Hand, seat: int, thrown: tuple[Card, ...]) -> Hand:
    session, deal, _, street, betting, actions = hand
    holes, discards, stock = hand.cards
    if len(thrown) > MOST_DISCARDS:
        raise IllegalMove(f"You can exchange at most {MOST_DISCARDS} cards.")
    kept = [card for card in holes[seat] if card not in thrown]
    if len(kept) + len(thrown) != len(holes[seat]):
        missing = next(card for card in thrown if card not in holes[seat])
        raise IllegalMove(f"You do not hold {NAMES[missing]}.")
    hole = tuple(sorted([*kept, *stock[: len(thrown)]]))
    cards = Cards(put(holes, seat, hole), put(discards, seat, thrown), stock[len(thrown) :])
    waiting = betting.live[betting.live.index(seat) + 1 :]
    betting = Betting(*betting[:-1], waiting[0] if waiting else None)
    action = Action(street, seat, "draw", len(thrown))
    hand = Hand(session, deal, cards, street, betting, _with(actions, action))
    return hand if waiting else _carried_on(hand)


def _with(actions: tuple[Action, ...], action: Action) -> tuple[Action, ...]:
    return actions[1 - ACTIONS_REMEMBERED :] + (action,)  # noqa: RUF005  (unpacking takes twice as long)


def _with_chips(chips: tuple[int, ...], button: int) -> tuple[int, ...]:
    """From the left of the button, round to the button."""
    return tuple(filter(chips.__getitem__, (*range(button + 1, len(chips)), *range(button + 1))))


@lru_cache(maxsize=1024)
def _as_dealt(seed: str, variant: str, deal: Deal) -> Cards:
    live, deck = _with_chips(deal.chips, deal.button), shuffled_deck(seed, deal.number)
    count = len(live) * HOLE_SIZES[variant]
    holes: list[tuple[Card, ...]] = [()] * len(deal.chips)
    for place, seat in enumerate(live):
        holes[seat] = tuple(sorted(deck[place : count : len(live)]))
    return Cards(tuple(holes), ((),) * len(holes), tuple(deck[count:]))


def _begun(session: Session, number: int, chips: tuple[int, ...], live: tuple[int, ...]) -> Hand:
    blind = session.terms.big_blind(number)
    return Hand(session, Deal(number, live[-1], blind, chips), None, 0, first_round(chips, live, blind), ())


def _carried_on(hand: Hand) -> Hand:
    """Does all that needs no decision, until someone must act or the game is over."""
    while hand.betting.turn is None and hand.betting.live:
        session, deal, cards, street, betting, actions = hand
        variant = session.terms.variant
        if len(betting.live) == 1 or street + 1 == len(STREETS[variant]):
            hand = _after(hand, _settled(hand))
            continue
        betting = later_round(betting, deal.blind)
        if variant == "draw" and street + 1 == DRAW_STREET:
            betting = Betting(*betting[:-1], betting.live[0])
        hand = Hand(session, deal, cards, street + 1, betting, actions)
    return hand


def _settled(hand: Hand) -> Result:
    live, stakes = hand.betting.live, matched(hand.betting.paid)
    chips = list(map(sub, hand.deal.chips, stakes))
    if len(live) == 1:
        chips[live[0]] += sum(stakes)
        return Result(hand.deal, hand.actions, (), (), (Award(sum(stakes), live),), tuple(chips))
    holes, board = hand.cards.holes, hand.board
    strengths = {seat: evaluate(holes[seat] + board) for seat in live}
    awards = tuple([award(pot, strengths) for pot in pots_of(stakes, live)])
    for each in awards:
        for seat, share in each.shares.items():
            chips[seat] += share
    shown = tuple([Shown(seat, holes[seat], strengths[seat]) for seat in live])
    return Result(hand.deal, hand.actions, board, shown, awards, tuple(chips))


def _after(hand: Hand, result: Result) -> Hand:
    (terms, seed, past, falls), deal, chips = hand.session, hand.deal, result.chips
    for seat in hand.betting.live:
        if not chips[seat]:
            falls = put(falls, seat, (deal.number, deal.chips[seat]))
    session = Session(terms, seed, (*past[1 - HANDS_REMEMBERED :], result), falls)
    left = _with_chips(chips, deal.button)
    if len(left) > 1 and deal.number < terms.hands:
        return _begun(session, deal.number + 1, chips, left[1:] + left[:1])
    zeros, nothing = (0,) * len(chips), ((),) * len(chips)
    return Hand(session, deal, Cards(nothing, nothing, ()), 0, Betting(chips, zeros, zeros, (), zeros, 0, 0, None), ())
