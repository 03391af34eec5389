"""What each move is worth, by playing out imagined deals against the hands that rivals are likely to hold."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

import numpy as np

from moothall.engine.contract import Move
from moothall.engine.poker import playouts
from moothall.engine.poker.account import Action
from moothall.engine.poker.betting import cost_to_call, pot_raise, put, raise_range
from moothall.engine.poker.habits import USUAL, Profile, fair_fold, profiles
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
_RERAISED = 0.3
"""How much of its share a poor hand loses by raising, since it may be raised in turn."""
_SETTLED = {"holdem": (0.4, 0.55, 0.7, 1.0), "draw": (0.65, 0.65, 1.0)}
"""By street: how far being ahead now decides the showdown."""
_PROOF_OF_TIMIDITY = 0.4
_WORTH_A_THOUGHT = 0.05
"""The least chance that a rival is wild for which it pays to look another bet ahead."""
_CAUTION = 0.06
"""The margin over the price that a rival wants before calling."""


class Judgement:
    """`reads` takes bets and draws as evidence. `adapts` judges that by each rival's habits, and cards to come."""

    def __init__(self, view: PokerView, rng: Random, deals: int, reads: bool = False, adapts: bool = False) -> None:
        self._view, self._seat, self._rivals = view, view.turn or 0, view.rivals
        self._seed = rng.getrandbits(62)
        self._sample = sample = Sample(view, rng, deals, foresees=adapts)
        hands = [(result.deal.blind, result.actions) for result in view.past]
        known = profiles(self._seat, self._rivals, view.seats, hands) if adapts else [Profile()] * len(self._rivals)
        self._habits, self._wildness = [each.habits for each in known], [each.wildness for each in known]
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
        worths = playouts.draw_worths(np.array(keeps, np.int64), sample.seen, to_beat, self._seed)
        return throw_all_but(self._view, keeps[int(worths.argmax())])

    def chance(self) -> float:
        """The share of the pot that the hand would take, on average, if nobody folded."""
        return float(_shares(self._showdowns(), np.ones(self._picks.shape)).mean())

    def rate(self, totals: Sequence[int], utility: Callable[[float], float]) -> dict[Move, float]:
        """The worth of checking or folding, calling, and raising to each total. `utility` values a final stack."""
        view, betting, seat, sample = self._view, self._view.betting, self._seat, self._sample
        results, cost = self._showdowns(), cost_to_call(betting, seat)
        ranges = zip(self._weights, self._picks.T, strict=True)
        places = [sample.places(weights, view.street)[picks] for weights, picks in ranges]
        image = sample.weigh((each for each in view.actions if each.seat == seat), USUAL)
        ratings = {"fold": utility(betting.stacks[seat])} if cost else {}
        for total in (betting.bets[seat] + cost, *totals):
            if total > betting.price:
                move = f"raise {total}"
                raised = Action(view.street, seat, "raise", total, False, betting.pot, betting.price, cost)
                stays = self._stays(total, places, image * sample.fit(raised, image, USUAL))
            else:
                move = "call" if cost else "check"
                stays = self._stays(total, places, image)
            ratings[move] = self._worth(total, results, stays, utility)
            ratings[move] += self._raised_again(total, results, utility, ratings[move])
        return ratings

    def _raised_again(self, total: int, results: Reals, utility: Callable[[float], float], otherwise: float) -> float:
        """What it adds to a move that a wild rival, with chips left, would make it cost everything to stay in."""
        betting, seat = self._view.betting, self._seat
        wild, index = max(
            (wild * (betting.stacks[rival] > self._due(rival, total)), index)
            for index, (rival, wild) in enumerate(zip(self._rivals, self._wildness, strict=True))
        )
        if wild < _WORTH_A_THOUGHT:
            return 0.0
        rival, stays = self._rivals[index], np.zeros(results.shape)
        stays[:, index] = 1
        most = min(betting.stacks[each] + betting.bets[each] for each in (seat, rival))
        gives_up = utility(betting.stacks[seat] + betting.bets[seat] - total)
        return wild * (max(gives_up, self._worth(most, results, stays, utility)) - otherwise)

    def _stays(self, total: int, places: Sequence[Reals], image: Reals) -> Reals:
        """By deal and rival, the chance that they match the total. `image` is the range that they would expect."""
        view, betting, stays = self._view, self._view.betting, np.ones(self._picks.shape)
        settled = _SETTLED[view.terms.variant][view.street]
        chances = 0.5 + settled * (self._sample.places(image, view.street) - 0.5)
        paid = put(betting.paid, self._seat, betting.paid[self._seat] + total - betting.bets[self._seat])
        for index, rival in enumerate(self._rivals):
            if due := self._due(rival, total):
                pot = sum(min(chips, paid[rival] + due) for chips in paid)
                priced_out = float((chances[self._picks[:, index]] < due / (pot + due) + _CAUTION).mean())
                # They fold what the price rules out, but not so much that any bluff would pay. Someone who has
                # proved timid folds whatever the price, and everyone folds more in a crowd.
                timidity, fair = self._habits[index][view.street > 0].timidity, fair_fold(due, pot)
                proof = min(1.0, max(0.0, (timidity - USUAL[view.street > 0].timidity) / _PROOF_OF_TIMIDITY))
                folds = timidity * (proof * fair + (1 - proof) * min(priced_out, fair))
                stays[:, index] = above(places[index], min(0.92, folds ** len(self._rivals) ** -0.35))
        return stays

    def _due(self, rival: int, total: int) -> int:
        betting = self._view.betting
        return max(0, min(total - betting.bets[rival], betting.stacks[rival]))

    def _worth(self, total: int, results: Reals, stays: Reals, utility: Callable[[float], float]) -> float:
        betting, seat = self._view.betting, self._seat
        added = total - betting.bets[seat]
        stack, stake = betting.stacks[seat] - added, betting.paid[seat] + added
        pot = stake + sum(min(paid, stake) for other, paid in enumerate(betting.paid) if other != seat)
        dues = {rival: self._due(rival, total) for rival in self._rivals}
        walkover = float((1 - stays).prod(axis=1).mean())
        contested = max(1e-9, 1 - walkover)
        unmatched = max(0, stake - max(betting.paid[rival] + due for rival, due in dues.items()))
        prize = pot - unmatched + float(stays.mean(axis=0) @ list(dues.values())) / contested
        behind = min(stack, max(betting.stacks[rival] - due for rival, due in dues.items()))
        share = min(1.0, max(0.0, float(_shares(results, stays).mean() - walkover) / contested))
        share = self._realised(share, min(1.0, behind / prize))
        if total > betting.price:
            share *= 1 - _RERAISED * (1 - share)
        called = share * utility(stack + unmatched + prize) + (1 - share) * utility(stack + unmatched)
        return walkover * utility(stack + pot) + contested * called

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
