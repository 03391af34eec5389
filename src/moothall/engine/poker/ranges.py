"""What rivals may hold: a sample of possible hands, each weighted by how well it fits the way they have played."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from moothall.engine.poker import playouts
from moothall.engine.poker.account import BOARD_SIZES, DRAW_STREET, Action
from moothall.engine.poker.habits import Habits, fair_fold, is_opening
from moothall.engine.poker.playouts import Integers, Reals
from moothall.engine.poker.ranking import mask_of
from moothall.engine.poker.view import PokerView

_OPENING_RUNOUTS, _RUNOUTS = 1500, 45
_BLUFFS = 0.09
"""How likely a poor hand is to be played as a good one would be."""
_TRAPS = 0.18
"""And a good hand, to be played quietly."""
_ODD_DRAWS = 0.12
_BLUR = 0.06
"""The width of the border, in shares of a range, between the hands that bet or call and those that do not."""


@lru_cache(maxsize=128)
def _prospects(board: int) -> Reals:
    return playouts.prospects(board, _RUNOUTS if board else _OPENING_RUNOUTS)


def above(places: Reals, border: float) -> Reals:
    """Near 1 for places clearly above the border, and near 0 for those below."""
    return 0.5 + 0.5 * np.tanh((places - border) / (2 * _BLUR))


class Sample:
    """Hands drawn evenly from the cards that the seat has not seen.

    They are ranked by what they have made so far or, if it `foresees`, by what the rest of the board may make of them.
    """

    def __init__(self, view: PokerView, rng: Random, count: int, foresees: bool) -> None:
        self.view, self._foresees = view, foresees
        self.seen = mask_of((*view.hole, *view.discards, *view.board))
        self.dealt, self.final, self.drawn = playouts.possible_hands(
            self.seen, len(view.hole), count, rng.getrandbits(62)
        )
        self._orders: dict[int, Integers] = {}

    def places(self, weights: Reals, street: int) -> Reals:
        """For each hand, the share of the range that was weaker on that street."""
        order = self._order(street)
        ordered = weights[order]
        running = ordered.cumsum()
        places = np.empty_like(weights)
        places[order] = (running - ordered / 2) / running[-1]
        return places

    def weigh(self, actions: Iterable[Action], habits: Sequence[Habits]) -> Reals:
        """The range of a player with those habits, who has done those things in this hand."""
        weights = np.ones(len(self.dealt))
        for action in actions:
            weights *= self.fit(action, weights, habits)
            weights /= weights.max()
        return weights

    def fit(self, action: Action, weights: Reals, habits: Sequence[Habits]) -> Reals:
        """How likely the action is with each hand, from a player whose range is `weights`."""
        if action.verb == "draw":
            # Standing pat says more than the difference between two cards and three.
            return np.where(self.drawn == action.amount, 1, _ODD_DRAWS if action.amount else _ODD_DRAWS / 4)
        return _fit(action, self.places(weights, action.street), habits[action.street > 0], self.view.deal.blind)

    def pick(self, weights: Reals, count: int, generator: np.random.Generator) -> Integers:
        """Indices of hands, in proportion to their weights. Even steps vary less than free draws would."""
        running = weights.cumsum()
        return generator.permutation(running.searchsorted((np.arange(count) + 0.5) * (running[-1] / count)))

    def _order(self, street: int) -> Integers:
        if street not in self._orders:
            self._orders[street] = self._merits(street).argsort(kind="stable")
        return self._orders[street]

    def _merits(self, street: int) -> Integers | Reals:
        if not self.view.holdem:
            return playouts.strengths(self.final if street > DRAW_STREET else self.dealt, 0)
        board = self.view.board[: BOARD_SIZES[street]]
        if not board or (self._foresees and len(board) < 5):
            return playouts.look_up(self.dealt, _prospects(mask_of(board)))
        return playouts.strengths(self.dealt, mask_of(board))


def _fit(action: Action, places: Reals, habits: Habits, blind: int) -> Reals:
    """How likely the action is with a hand at each place in the player's range."""
    raises = habits.opens if is_opening(action, blind) else habits.reraises
    if action.verb in ("bet", "raise"):
        # A bigger bet stands for fewer hands, except from someone who always bets.
        size = min(3.0, (action.amount - action.price) / (action.pot + action.cost))
        share = raises ** (0.7 + 0.45 * size * (1 - raises))
        bluffs = _BLUFFS * min(1.0, 2.5 * share)
        return bluffs + (1 - bluffs) * above(places, 1 - share)
    quiet = 1 - (0 if action.all_in else 1 - _TRAPS) * above(places, 1 - raises)
    if action.verb == "check":
        return quiet
    return quiet * (_BLUFFS + above(places, min(0.9, habits.timidity * fair_fold(action.cost, action.pot))))
