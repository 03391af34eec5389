"""What the stronger players ask of the solver: which moves hold, which look as if they do, and which set a trap."""

from heapq import nlargest
from math import exp

from moothall.engine.bailiwick.game import WARD_OF, Bailiwick, Feoff
from moothall.engine.bailiwick.solver import Solver
from moothall.engine.contract import Move
from moothall.engine.search import Lookahead

_GAME = Bailiwick()
_HORIZON = 4
_GREEDY_DOUBT = 4.0
"""How far, in points, a greedy rival is expected to stray from the move that gains most."""
_REPLIES_FOLLOWED = 2


class Foresight(Solver):
    def moves_worth(self, state: Feoff, value: int) -> tuple[Move, ...]:
        """The moves that come to at least this value under perfect play."""
        return tuple(move for move in _GAME.legal(state) if not self.reaches(_GAME.play(state, move), 1 - value))

    def keeping_moves(self, state: Feoff, value: int) -> tuple[Move, ...]:
        """The moves that keep the result of a position of this value."""
        return _GAME.legal(state) if value < 0 else self.moves_worth(state, min(value, 1))

    def short_sighted_moves(self, state: Feoff) -> tuple[Move, ...]:
        """The best moves if the feoff were to end within `_HORIZON` turns. A claim is never put off for an equal."""
        hurried = state._replace(turns_left=min(state.turns_left, _HORIZON - state.turns_left % 2))
        best = self.moves_worth(hurried, self.value(hurried))
        return tuple(move for move in best if state.wards[WARD_OF[move]].holder is None) or best

    def chance_of_a_slip(self, state: Feoff, value: int, turns: int) -> float:
        """How likely the mover is, within so many turns of their own, to throw away the result of this value."""
        if not state.turns_left:
            return 0.0
        keeps = self.keeping_moves(state, value)
        # Once every ward is taken, the rival can undo nearly anything, so long traps are not worth the search.
        looks_on = turns > 1 and any(ward.holder is None for ward in state.wards)
        if not looks_on and keeps == _GAME.legal(state):
            return 0.0
        chances = self._likely_moves(state)
        holds = sum(chances[move] for move in keeps)
        if not looks_on:
            return 1 - holds
        followed = nlargest(_REPLIES_FOLLOWED, keeps, key=chances.__getitem__)
        later = sum(chances[move] * self._best_trap(_GAME.play(state, move), -value, turns - 1) for move in followed)
        return 1 - holds + holds * later / sum(chances[move] for move in followed)

    def _best_trap(self, state: Feoff, value: int, turns: int) -> float:
        futures = (_GAME.play(state, move) for move in self.keeping_moves(state, value))
        return max((self.chance_of_a_slip(future, -value, turns) for future in futures), default=0.0)

    def _likely_moves(self, state: Feoff) -> dict[Move, float]:
        """Each move's chance, from a rival who is as likely to be greedy as short-sighted."""
        gains = Lookahead(_GAME, _GAME.scores).rate(state, depth=1)
        most = max(gains.values())
        appeal = {move: exp((gain - most) / _GREEDY_DOUBT) for move, gain in gains.items()}
        total, plausible = sum(appeal.values()), self.short_sighted_moves(state)
        return {move: (share / total + (move in plausible) / len(plausible)) / 2 for move, share in appeal.items()}
