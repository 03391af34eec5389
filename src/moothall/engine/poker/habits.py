"""How a player tends to bet: assumed at first, then learnt from the hands that everyone has seen."""

from collections.abc import Iterable
from typing import NamedTuple

from moothall.engine.poker.account import Action

_TRUST_IN_THE_USUAL = 4
"""The usual habits count for as much as this many observations."""


class Habits(NamedTuple):
    opens: float
    """The share of chances to make a round's first bet or raise that they take."""
    reraises: float
    timidity: float
    """How often they fold to a bet, as a multiple of `fair_fold`."""


USUAL = (Habits(0.36, 0.09, 0.82), Habits(0.33, 0.08, 0.82))
"""In the first round, and in later ones."""


def fair_fold(cost: float, pot: float) -> float:
    """Folding any more often than this would make a bet with nothing pay. The pot includes that bet."""
    return cost / pot


def is_opening(action: Action, blind: int) -> bool:
    return action.price <= (0 if action.street else blind)


def learn(seat: int, hands: Iterable[tuple[int, Iterable[Action]]]) -> tuple[Habits, ...]:
    """From each hand's big blind and actions."""
    trust = _TRUST_IN_THE_USUAL
    # For each habit: how often it showed, and how often it could have.
    tallies = [
        [[trust * usual.opens, trust], [trust * usual.reraises, trust], [trust * usual.timidity / 3, trust / 3]]
        for usual in USUAL
    ]
    for blind, actions in hands:
        for action in actions:
            if action.seat != seat or action.verb == "draw":
                continue
            opens, reraises, folds = tallies[action.street > 0]
            raises = opens if is_opening(action, blind) else reraises
            if not (action.verb == "call" and action.all_in):
                raises[0] += action.verb in ("bet", "raise")
                raises[1] += 1
            if action.cost and raises is reraises:
                folds[0] += action.verb == "fold"
                folds[1] += fair_fold(action.cost, action.pot)
    return tuple(Habits(*(times / chances for times, chances in tally)) for tally in tallies)
