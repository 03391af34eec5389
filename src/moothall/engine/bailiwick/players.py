"""Bailiwick's computer players. The lower two are plain Python, so they never wait for Numba."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import TYPE_CHECKING, Literal

from moothall.engine.bailiwick.game import PLACEMENTS, WARD_OF, Bailiwick, BailiwickView, Feoff, opening
from moothall.engine.bailiwick.reasons import reason_for
from moothall.engine.bailiwick.survey import deal
from moothall.engine.contract import Move
from moothall.engine.mind import Mind, Solution
from moothall.engine.search import Lookahead, best_choice, soft_choice

if TYPE_CHECKING:
    from moothall.engine.bailiwick.solver import Solver

_GAME = Bailiwick()
_ON_POINTS = Lookahead(_GAME, _GAME.scores)
_NOVICE_DOUBT = 2.0
_APPRENTICE_DOUBT = 1.0
_HORIZON = 4
_RIVALS_DOUBT = 4.0
"""How far, in points, `master` expects a rival to stray from the reply that looks best at a glance."""


def novice(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Grabs points, with no thought for the reply."""
    return [soft_choice(_ON_POINTS.rate(view.feoff, depth=1), rng, _NOVICE_DOUBT)]


def apprentice(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Counts the points after the rival's best reply, but sees no further."""
    return [soft_choice(_ON_POINTS.rate(view.feoff, depth=2), rng, _APPRENTICE_DOUBT)]


def journeyman(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Plays as if the stores were nearly empty: sound late in the feoff, and short-sighted while wards are open."""
    return [rng.choice(_short_sighted_moves(_solver(view.feoff), view.feoff))]


def master(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Wins by as much as it can. Short of a win, it keeps the result and makes the rival likeliest to slip."""
    state = view.feoff
    solver = _solver(state)
    value = solver.value(state)
    best = _moves_worth(solver, state, value)
    if value > 0:
        return [best_choice({move: move in PLACEMENTS for move in best}, rng)]
    ratings = {
        move: (_chance_of_a_slip(solver, _GAME.play(state, move), -value), move in best, move in PLACEMENTS)
        for move in _keeping_moves(solver, state, value)
    }
    return [best_choice(ratings, rng)]


def copy(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """The designer's test that mirroring is no strategy: the same ward as the rival, and the same writ if it can."""
    if not view.feoff.moves:
        return [rng.choice(PLACEMENTS)]
    last = view.feoff.moves[-1]
    return [last if last in view.legal else PLACEMENTS[WARD_OF[last]]]


def _moves_worth(solver: "Solver", state: Feoff, value: int) -> tuple[Move, ...]:
    """The moves that come to at least this value under perfect play."""
    return tuple(move for move in _GAME.legal(state) if not solver.reaches(_GAME.play(state, move), 1 - value))


def _keeping_moves(solver: "Solver", state: Feoff, value: int) -> tuple[Move, ...]:
    """The moves that keep the result of a position of this value."""
    return _GAME.legal(state) if value < 0 else _moves_worth(solver, state, min(value, 1))


def _short_sighted_moves(solver: "Solver", state: Feoff) -> tuple[Move, ...]:
    """The best moves if the feoff were to end within `_HORIZON` turns, with the same steward moving last."""
    hurried = state._replace(turns_left=min(state.turns_left, _HORIZON - state.turns_left % 2))
    return _moves_worth(solver, hurried, solver.value(hurried))


def _chance_of_a_slip(solver: "Solver", state: Feoff, value: int) -> float:
    """How likely the mover is to throw away the result that goes with this value.

    The rival is taken to be greedy or short-sighted, with equal chances.
    """
    slips = set(_GAME.legal(state)).difference(_keeping_moves(solver, state, value))
    if not slips:
        return 0.0
    gains = _ON_POINTS.rate(state, depth=1)
    most = max(gains.values())
    appeal = {move: exp((gain - most) / _RIVALS_DOUBT) for move, gain in gains.items()}
    by_greed = sum(share for move, share in appeal.items() if move in slips) / sum(appeal.values())
    plausible = _short_sighted_moves(solver, state)
    by_haste = sum(move in slips for move in plausible) / len(plausible)
    return round((by_greed + by_haste) / 2, 6)


def _solver(state: Feoff) -> "Solver":
    from moothall.engine.bailiwick.solver import Solver

    return Solver(state)


class BailiwickMind(Mind[BailiwickView]):
    def __init__(self) -> None:
        self.players = {player.__name__: player for player in (novice, apprentice, journeyman, master, copy)}

    def explain(self, view: BailiwickView, moves: Sequence[Move]) -> str:
        reason, solution = reason_for(view.feoff, moves[0]), self.solve(view)
        if moves[0] not in solution.keeps or len(solution.keeps) == len(view.legal):
            return reason
        which = "Only this move" if len(solution.keeps) == 1 else "It"
        return f"{reason} {which} {'wins' if solution.result == 'win' else 'holds the draw'} against best play."

    def solves(self, view: BailiwickView) -> bool:
        return True

    def solve(self, view: BailiwickView) -> Solution:
        from moothall.engine.bailiwick.solver import POINT

        state, solver = view.feoff, _solver(view.feoff)
        value = solver.value(state)
        result: Literal["win", "draw", "loss"] = "win" if value > 0 else "loss" if value else "draw"
        return Solution(result, int(value / POINT), _keeping_moves(solver, state, value))

    def warm(self) -> None:
        self.solve(_GAME.view(opening(deal(""), cubes=1), 0))


MIND = BailiwickMind()
