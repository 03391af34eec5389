"""What chips are worth to a player who wants first place: late on, a leader guards a lead and a trailer must gamble."""

from collections.abc import Callable
from math import exp, hypot

from moothall.engine.poker.view import PokerView

_SWING, _SWING_A_HAND = 3.0, 0.5
"""How far a hand moves a stack, in big blinds. It grows with the hands left, or the player would gamble too early."""
_CHIPS_ALONE = 0.1
"""The share of a stack's worth that is simply its chips, so that a hopeless or a safe game is still played sensibly."""


def blinds_to_come(view: PokerView) -> list[int]:
    """The big blind of each later hand, as far as anyone could pay it."""
    total, terms = sum(view.deal.chips), view.terms
    return [min(total, terms.big_blind(number)) for number in range(view.deal.number + 1, terms.hands + 1)]


def safe_stack(view: PokerView) -> float:
    """Any more than this after the hand wins the game, by folding to the end."""
    chips, blinds = view.deal.chips, blinds_to_come(view)
    # Two players take turns at the small blind. At a larger table any hand might bring the big one.
    small = blinds[view.deal.button == view.turn :: 2] if sum(map(bool, chips)) == 2 else []
    return sum(chips) / 2 + sum(blinds) - sum(blind // 2 for blind in small)


def is_out_of_reach(view: PokerView) -> bool:
    return view.betting.stacks[view.turn or 0] > safe_stack(view)


def playing_to_win(view: PokerView) -> Callable[[float], float]:
    """Values the stack that the hand leaves by the chance of first place, scaled to be comparable with chips."""
    chips, betting = view.deal.chips, view.betting
    total, safe, contesting = sum(chips), safe_stack(view), view.rivals
    folded = [stack for other, stack in enumerate(betting.stacks) if stack and other not in betting.live]
    at_stake = total - sum(folded)
    blinds = blinds_to_come(view)
    swing = hypot(view.deal.blind / 16, (_SWING + _SWING_A_HAND * len(blinds)) * hypot(*blinds))
    if len(folded) + len(contesting) == 1:
        swing *= 2  # What one wins the other loses.

    def ahead(stack: float) -> float:
        """Whatever the seat does not take is shared among those who contest the pot."""
        gain = (at_stake - stack - sum(chips[rival] for rival in contesting)) / len(contesting)
        others = (*folded, *(chips[rival] + gain for rival in contesting))
        return 1 / (1 + sum(exp(min(50.0, (other - stack) / swing)) for other in others))

    # In the last hand a safe stack is a bare lead, and one just short of it is not nearly safe.
    broke, sure = ahead(0), ahead(min(safe, total) if blinds else total)

    def worth(stack: float) -> float:
        # Far enough behind someone who has folded, nothing in this hand bears on first place.
        chance = min(1.0, (ahead(stack) - broke) / (sure - broke)) if sure > broke else 0.0
        return _CHIPS_ALONE * stack + (1 - _CHIPS_ALONE) * total * chance

    return worth
