"""How a player tends to bet: assumed at first, then learnt from the hands that everyone has seen."""

from collections.abc import Container, Sequence
from math import exp, log
from typing import NamedTuple

from moothall.engine.poker.account import Action

_TRUST_IN_THE_USUAL = 4
"""The usual habits count for as much as this many observations."""
_WILD_PLAYERS = 0.01
"""The share of strangers who raise at nearly every chance, whatever they hold."""


_ALL_IN_TELLS = 1.5
"""What a deep all-in adds to the logarithm of the odds on that."""

Hands = Sequence[tuple[int, Sequence[Action]]]
"""Each hand's big blind and actions."""


class Habits(NamedTuple):
    opens: float
    """The share of chances to make a round's first bet or raise that they take."""
    reraises: float
    timidity: float
    """How often they fold to a bet, as a multiple of `fair_fold`."""


USUAL = (Habits(0.36, 0.09, 0.82), Habits(0.33, 0.08, 0.82))
"""In the first round, and in later ones."""
WILD = Habits(0.97, 0.97, 0.05)


class Profile(NamedTuple):
    habits: tuple[Habits, ...] = USUAL
    wildness: float = 0.0


def fair_fold(cost: float, pot: float) -> float:
    """Folding any more often than this would make a bet with nothing pay. The pot includes that bet."""
    return cost / pot


def is_opening(action: Action, blind: int) -> bool:
    return action.price <= (0 if action.street else blind)


def wildness(seat: int, hands: Hands) -> float:
    """The chance that the seat is `WILD` rather than usual. A few hands show that, where `learn` needs dozens."""
    odds = log(_WILD_PLAYERS)
    for blind, actions in hands:
        for action in actions:
            if action.seat == seat and _could_raise(action):
                usual = USUAL[action.street > 0]
                raises = usual.opens if is_opening(action, blind) else usual.reraises
                if action.verb in ("bet", "raise"):
                    odds += log(WILD.opens / raises) + _ALL_IN_TELLS * (action.all_in and action.amount > 15 * blind)
                else:
                    odds += log((1 - WILD.opens) / (1 - raises))
    return 1 / (1 + exp(min(50.0, -odds)))


def _could_raise(action: Action) -> bool:
    return action.verb != "draw" and not (action.verb == "call" and action.all_in)


def learn(seats: Container[int], hands: Hands, expected: Sequence[Habits] = USUAL) -> tuple[Habits, ...]:
    """The habits of those seats taken together, starting from what was expected of them."""
    trust = _TRUST_IN_THE_USUAL
    # For each habit: how often it showed, and how often it could have.
    tallies = [
        [[trust * usual.opens, trust], [trust * usual.reraises, trust], [trust * usual.timidity / 3, trust / 3]]
        for usual in expected
    ]
    for blind, actions in hands:
        for action in actions:
            if action.seat not in seats or action.verb == "draw":
                continue
            opens, reraises, folds = tallies[action.street > 0]
            raises = opens if is_opening(action, blind) else reraises
            if _could_raise(action):
                raises[0] += action.verb in ("bet", "raise")
                raises[1] += 1
            if action.cost and raises is reraises:
                folds[0] += action.verb == "fold"
                folds[1] += fair_fold(action.cost, action.pot)
    return tuple(Habits(*(times / chances for times, chances in tally)) for tally in tallies)


def profiles(seat: int, rivals: Sequence[int], seats: int, hands: Hands) -> list[Profile]:
    """Each rival as the seat knows them. One player shows little, so they are expected to be like the table."""
    table, found = learn(set(range(seats)) - {seat}, hands), []
    for rival in rivals:
        wild = wildness(rival, hands)
        blended = (
            Habits(*(wild * extreme + (1 - wild) * seen for extreme, seen in zip(WILD, habits, strict=True)))
            for habits in learn({rival}, hands, table)
        )
        found.append(Profile(tuple(blended), wild))
    return found
