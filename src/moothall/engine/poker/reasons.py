"""Why a move is worth playing, in words that a player can check against their cards and the pot."""

from moothall.engine.contract import Move
from moothall.engine.deck import CARD_BY_CODE, NUMBER_OF, SUIT_OF, Suit
from moothall.engine.poker.betting import cost_to_call
from moothall.engine.poker.ranking import hand_name
from moothall.engine.poker.standing import is_out_of_reach
from moothall.engine.poker.view import PokerView


def reason_for(view: PokerView, move: Move, chance: float) -> str:
    """`chance` is the hand's share of the pot at a showdown, against what the rivals are likely to hold."""
    verb, *details = move.split()
    if verb == "draw":
        return _for_drawing(view, [card for card in view.hole if card not in map(CARD_BY_CODE.get, details)])
    if verb in ("check", "fold") and is_out_of_reach(view):
        return "Your lead is more than the blinds that are left can take, so you win if you risk nothing."
    cost = cost_to_call(view.betting, view.turn or 0)
    needed = cost / (view.betting.pot + cost)
    odds = f"Going by the betting so far, your hand wins about {min(0.99, max(0.01, chance)):.0%} of the time"
    price = f"a call of {cost:,} for a pot of {view.betting.pot:,} needs {needed:.0%}"
    if verb == "fold":
        if chance < needed:
            return f"{odds}, and {price}."
        return f"{odds}. Though {price}, that is too thin a margin for what you could go on to lose."
    if verb == "call":
        if chance >= needed:
            return f"{odds}, and {price}."
        return f"{odds}. That is short of the price, as {price}, but there is more to win by staying in."
    if verb == "check":
        return f"{odds}. A bet would gain little, and checking keeps you in for nothing."
    if chance > 1 / len(view.betting.live):
        return f"{odds}, which is more than your share, so make worse hands pay to stay in."
    return f"{odds}, so this is a bluff: it pays by making better hands fold."


def _for_drawing(view: PokerView, kept: list[int]) -> str:
    suits, numbers = {SUIT_OF[card] for card in kept}, {NUMBER_OF[card] for card in kept}
    if len(kept) == len(view.hole):
        return f"You already hold a hand that no exchange is likely to better: {hand_name(view.strength)}."
    if len(numbers) < len(kept):
        return "It keeps your matching numbers, and draws to improve on them."
    if len(suits) == 1 and len(kept) > 2 and Suit.ELEMENT not in suits:
        return f"It keeps {len(kept)} {suits.pop().name.title()}s, and draws for a flush."
    if len(suits) == len(kept) and min(suits) <= Suit.FOURDAY:
        return "It keeps different suits, and draws for a Date: one card of every suit, which beats a pair."
    return "You have nothing yet, so it keeps the cards with the best prospects and replaces the rest."
