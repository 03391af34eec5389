"""What each move is worth, by playing out imagined deals against the hands that rivals are likely to hold."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import sqrt, tanh
from random import Random

import numpy as np

from moothall.engine.contract import Move
from moothall.engine.poker import playouts
from moothall.engine.poker.betting import cost_to_call, pot_raise, raise_range
from moothall.engine.poker.habits import USUAL, Habits, fair_fold, learn
from moothall.engine.poker.instinct import throw_all_but, usual_keep
from moothall.engine.poker.playouts import Reals
from moothall.engine.poker.ranges import Sample, above
from moothall.engine.poker.ranking import mask_of
from moothall.engine.poker.terms import MOST_DISCARDS
from moothall.engine.poker.view import PokerView

_LEVERAGE = 0.45
"""With betting still to come, good hands win more than their share of the pot, and poor ones less."""
_POSITION = 0.05
"""What acting last adds to that share, and acting first takes from it."""


class Judgement:
    """`reads` takes bets and draws as evidence. `adapts` judges that evidence by each rival's own habits."""

    def __init__(self, view: PokerView, rng: Random, deals: int, reads: bool = False, adapts: bool = False) -> None:
        self._view, self._seat, self._rivals = view, view.turn or 0, view.rivals
        self._seed = rng.getrandbits(62)
        self._sample = sample = Sample(view, rng, deals)
        self._habits = [self._habits_of(rival) if adapts else USUAL for rival in self._rivals]
        self._weights = [
            sample.weigh((each for each in view.actions if reads and each.seat == rival), habits)
            for rival, habits in zip(self._rivals, self._habits, strict=True)
        ]
        generator = np.random.default_rng(self._seed)
        self._picks = np.column_stack([sample.pick(weights, deals, generator) for weights in self._weights])

    def best_draw(self) -> Move:
        hole, sample = self._view.hole, self._sample
        keeps = [mask_of(kept) for count in range(MOST_DISCARDS + 1) for kept in combinations(hole, 5 - count)]
        to_beat = np.sort(playouts.strengths(sample.final, 0)[self._picks].max(axis=1))
        chances = playouts.draw_chances(np.array(keeps, np.int64), sample.seen, to_beat, self._seed)
        return throw_all_but(self._view, keeps[int(chances.argmax())])

    def chance(self) -> float:
        """The share of the pot that the hand would take, on average, if nobody folded."""
        return float(_shares(self._showdowns(), np.ones(self._picks.shape)).mean())

    def rate(self, totals: Sequence[int], utility: Callable[[float], float]) -> dict[Move, float]:
        """The worth of checking or folding, calling, and raising to each total. `utility` values a final stack."""
        betting, seat = self._view.betting, self._seat
        results, cost = self._showdowns(), cost_to_call(betting, seat)
        places = [
            self._sample.places(weights, self._view.street)[picks]
            for weights, picks in zip(self._weights, self._picks.T, strict=True)
        ]
        ratings = {"fold": utility(betting.stacks[seat])} if cost else {}
        ratings["call" if cost else "check"] = self._worth(betting.bets[seat] + cost, results, places, utility)
        return ratings | {f"raise {total}": self._worth(total, results, places, utility) for total in totals}

    def _worth(self, total: int, results: Reals, places: list[Reals], utility: Callable[[float], float]) -> float:
        betting, seat = self._view.betting, self._seat
        added = total - betting.bets[seat]
        stack, stake = betting.stacks[seat] - added, betting.paid[seat] + added
        pot = stake + sum(min(paid, stake) for other, paid in enumerate(betting.paid) if other != seat)
        stays, gains, deepest, behind = np.ones(results.shape), 0.0, 0, 0
        for index, rival in enumerate(self._rivals):
            due = max(0, min(total - betting.bets[rival], betting.stacks[rival]))
            if due:
                at_stake = pot - max(0, stake - betting.paid[rival] - due)
                folds = self._habits[index][self._view.street > 0].timidity * fair_fold(due, at_stake)
                # In a crowd each can fold more, and leave the calling to another.
                stays[:, index] = above(places[index], min(0.92, folds ** len(self._rivals) ** -0.5))
            gains += due * float(stays[:, index].mean())
            deepest, behind = max(deepest, betting.paid[rival] + due), max(behind, betting.stacks[rival] - due)
        walkovers = (1 - stays).prod(axis=1)
        walkover = float(walkovers.mean())
        contested = max(1e-9, 1 - walkover)
        share = min(1.0, max(0.0, float(_shares(results, stays).mean() - walkover) / contested))
        unmatched = max(0, stake - deepest)
        prize = pot - unmatched + gains / contested
        share = self._realised(share, min(1.0, min(stack, behind) / prize))
        kept = stack + unmatched
        return walkover * utility(stack + pot) + contested * (
            share * utility(kept + prize) + (1 - share) * utility(kept)
        )

    def _realised(self, share: float, depth: float) -> float:
        """What a share of the pot comes to after the betting that remains, which `depth` scales."""
        view, live = self._view, self._view.betting.live
        last_round = view.street == (3 if view.holdem else 2)
        if last_round:
            return share
        position = 2 * live.index(self._seat) / (len(live) - 1) - 1
        return share * (1 + depth * (_LEVERAGE * (2 * share - 1) + _POSITION * position))

    def _showdowns(self) -> Reals:
        view, kept = self._view, mask_of(self._view.hole)
        if view.holdem:
            to_come = 5 - len(view.board)
        else:
            kept = kept if view.street else usual_keep(kept)
            to_come = 5 - kept.bit_count()
        hands = self._sample.final[self._picks]
        return playouts.showdowns(kept, mask_of(view.board), to_come, self._sample.seen, hands, self._seed)

    def _habits_of(self, rival: int) -> tuple[Habits, ...]:
        return learn(rival, ((result.deal.blind, result.actions) for result in self._view.past))


def _shares(results: Reals, stays: Reals) -> Reals:
    """For each deal, the chance that no rival both stays and wins."""
    beaten: Reals = (1 - stays * (1 - results)).prod(axis=1)
    return beaten


def raise_totals(view: PokerView, shares: Sequence[float], shove_within: float) -> list[int]:
    """Raises by those shares of the pot, in round figures, and all-in if that is within so many pots."""
    betting, seat = view.betting, view.turn or 0
    if (span := raise_range(betting, seat)) is None:
        return []
    least, most = span
    # More than the deepest rival can match would only come back.
    most = max(least, min(most, max(betting.stacks[rival] + betting.bets[rival] for rival in view.rivals)))
    step = max(1, view.deal.blind // 4)
    totals = {max(least, pot_raise(betting, seat, share) // step * step) for share in shares}
    if most <= pot_raise(betting, seat, shove_within):
        totals.add(most)
    # A raise that leaves only scraps behind might as well be all-in.
    return sorted({most if total > 0.75 * most else total for total in totals})


def playing_to_win(view: PokerView) -> Callable[[float], float]:
    """Values chips by how they bear on first place: late on, a leader guards a lead and a trailer must gamble."""
    seat, chips = view.turn or 0, view.deal.chips
    rival = max((other for other in range(view.seats) if other != seat), key=chips.__getitem__)
    level = (chips[seat] + chips[rival]) / 2
    swing = view.deal.blind * (0.5 + 2.2 * sqrt(view.terms.hands - view.deal.number))
    if sum(map(bool, chips)) > 2:
        swing *= 3
    hands_left = view.terms.hands - view.deal.number
    weight = 1 / (1 + (hands_left / 4) ** 2)
    return lambda stack: (1 - 0.9 * weight) * stack + weight * level * tanh((stack - level) / swing) / 2
