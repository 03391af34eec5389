"""Why a bid or a card is worth playing, from what the seat can see."""

from moothall.engine.calendar.game import BID_BY_MOVE, suit_names
from moothall.engine.calendar.ranks import FOLLOWERS, RANKS
from moothall.engine.calendar.state import CalendarView
from moothall.engine.calendar.thumb import expected_tricks
from moothall.engine.calendar.tricks import UNLED
from moothall.engine.calendar.unseen import unseen
from moothall.engine.contract import Move
from moothall.engine.deck import CARD_BY_CODE, NAMES, Card


def reason_for(view: CalendarView, move: Move) -> str:
    if view.bidding:
        return _for_bid(view, BID_BY_MOVE[move])
    card = CARD_BY_CODE[move]
    if view.must_sluff:
        return f"You have no {suit_names(view.suits_to_follow)}, so you must sluff, and you can spare {NAMES[card]}."
    if len(view.legal) == 1:
        return f"{NAMES[card]} is the only card that you may play."
    return _for_lead(view, card) if view.allowed == UNLED else _for_follow(view, card)


def _for_bid(view: CalendarView, bid: int) -> str:
    expected = max(0.0, expected_tricks(view.day.bits(view.hand), view.seats))
    worth = f"Cards like yours take about {expected:.1f} tricks"
    if not bid:
        return f"{worth}, and a bid of 0 cannot fail."
    return f"{worth}. A bid of {bid} adds {bid} if you reach it, and costs {bid} if you fall short."


def _for_lead(view: CalendarView, card: Card) -> str:
    name = NAMES[card]
    if card in view.day.date_cards:
        return f"{name} is a date card: only its own suit may follow it, so it is sure to take the trick."
    if _threats(view, card, FOLLOWERS[view.day.places[card]]) == 0:
        return f"No card that could match or beat {name} is still out, so it takes the trick."
    if card == view.hand[0]:
        return f"{name} is your highest card, and leading it draws out the cards that stand in your way."
    return f"Leading {name} risks little, and makes the others spend cards while you keep your best."


def _for_follow(view: CalendarView, card: Card) -> str:
    name = NAMES[card]
    if view.day.rank(card) == view.contest[3]:
        return f"{name} equals the highest card, which earns you a tie-break unless someone beats both."
    if not view.beats_all(card):
        return f"Let this trick go: you can spare {name}, and your better cards are worth more later."
    if len(view.due) == 1:
        return f"You play last, and {name} is enough to take the trick."
    if (threats := _threats(view, card, view.allowed)) == 0:
        return f"{name} goes ahead, and no card that could follow and beat it is still out."
    return f"{name} goes ahead, and {threats} of the cards that you have not seen could match or beat it."


def _threats(view: CalendarView, card: Card, allowed: int) -> int:
    rank = view.day.rank(card)
    return ((unseen(view) & allowed) >> RANKS.index(rank)).bit_count()
