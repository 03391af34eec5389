"""What the stronger players ask of the solver: which moves hold, and which only look as if they do."""

from moothall.engine.bailiwick.game import WARD_OF, Bailiwick, Feoff
from moothall.engine.bailiwick.solver import Solver
from moothall.engine.contract import Move

_GAME = Bailiwick()


class Foresight(Solver):
    def moves_worth(self, state: Feoff, value: int) -> tuple[Move, ...]:
        """The moves that come to at least this value under perfect play."""
        return tuple(move for move in _GAME.legal(state) if not self.reaches(_GAME.play(state, move), 1 - value))

    def keeping_moves(self, state: Feoff, value: int) -> tuple[Move, ...]:
        """The moves that keep the result of a position of this value."""
        return _GAME.legal(state) if value < 0 else self.moves_worth(state, min(value, 1))

    def short_sighted_moves(self, state: Feoff, horizon: int) -> tuple[Move, ...]:
        """The best moves if the feoff were to end within `horizon` turns. A claim is never put off for an equal."""
        hurried = state._replace(turns_left=min(state.turns_left, horizon - state.turns_left % 2))
        best = self.moves_worth(hurried, self.value(hurried))
        return tuple(move for move in best if state.wards[WARD_OF[move]].holder is None) or best
