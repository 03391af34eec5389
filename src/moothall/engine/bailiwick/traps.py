"""How to lose least often from a lost position: expectimax against a rival who may be greedy, or see only so far."""

from functools import cache, partial
from heapq import nlargest
from math import exp
from operator import mul

from moothall.engine.bailiwick.foresight import Foresight
from moothall.engine.bailiwick.game import Bailiwick, Feoff, opening
from moothall.engine.contract import Move
from moothall.engine.search import Lookahead

_GAME = Bailiwick()
_HORIZONS = (2, 4, 6)
_GREEDY_DOUBT = 4.0
"""How far, in points, a greedy rival is expected to stray from the move that gains most."""
_LAPSES = 0.1
"""The share of their moves that the other kinds of rival make greedily."""
_TURNS = 2
_REPLIES_FOLLOWED = 4

Kinds = tuple[float, ...]
"""A weight for each kind of rival: the greedy one, then one for each horizon."""


class Trapper:
    """For the mover of `root`, whose best result has this value. The rival's moves so far suggest their kind."""

    def __init__(self, foresight: Foresight, root: Feoff, value: int) -> None:
        self._root, self._value = root, value
        self._keeps, self._chances = cache(foresight.keeping_moves), cache(partial(_chances_by_kind, foresight))
        kinds: Kinds = (1.0,) * (1 + len(_HORIZONS))
        state = opening(root.survey)._replace(turns_left=root.turns_left + len(root.moves))
        for move in root.moves:
            if state.mover != root.mover:
                kinds = tuple(map(mul, kinds, self._chances(state)[move]))
            state = _GAME.play(state, move)
        self._kinds = tuple(weight / sum(kinds) for weight in kinds)

    def chance_of_a_slip(self, move: Move) -> float:
        """How likely the rival is, within `_TURNS` turns of their own after this move, to throw away their result."""
        return self._slips(_after(self._root, move), self._kinds, _TURNS)

    def _slips(self, state: Feoff, kinds: Kinds, turns: int) -> float:
        """The weight of those rivals who reach this position, and then slip."""
        if not state.turns_left:
            return 0.0
        keeps = self._keeps(state, -self._value)
        # Once every ward is taken, the rival can undo nearly anything, so long traps are not worth the search.
        looks_on = turns > 1 and any(ward.holder is None for ward in state.wards)
        if not looks_on and keeps == _GAME.legal(state):
            return 0.0
        holding = {move: tuple(map(mul, kinds, self._chances(state)[move])) for move in keeps}
        slips = sum(kinds) - sum(map(sum, holding.values()))
        for move in nlargest(_REPLIES_FOLLOWED * looks_on, keeps, key=lambda move: sum(holding[move])):
            reached = _after(state, move)
            futures = (_after(reached, trap) for trap in self._keeps(reached, self._value))
            slips += max((self._slips(future, holding[move], turns - 1) for future in futures), default=0.0)
        return slips


def _chances_by_kind(foresight: Foresight, state: Feoff) -> dict[Move, Kinds]:
    gains = Lookahead(_GAME, _GAME.scores).rate(state, depth=1)
    most = max(gains.values())
    appeal = {move: exp(max(-30.0, (gain - most) / _GREEDY_DOUBT)) for move, gain in gains.items()}
    total, chances = sum(appeal.values()), {}
    sighted = [foresight.short_sighted_moves(state, horizon) for horizon in _HORIZONS]
    for move, share in appeal.items():
        greedy = share / total
        chances[move] = greedy, *(_LAPSES * greedy + (1 - _LAPSES) * (move in best) / len(best) for best in sighted)
    return chances


def _after(state: Feoff, move: Move) -> Feoff:
    """With the order of the moves forgotten, so that every way to a position shares what is known of it."""
    played = _GAME.play(state, move)
    return played._replace(moves=("",) * len(played.moves))
