"""Bailiwick's computer players. The lower two are plain Python, so they never wait for Numba."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Literal

from moothall.engine.bailiwick.game import PLACEMENTS, WARD_OF, Bailiwick, BailiwickView, Feoff, opening
from moothall.engine.bailiwick.reasons import reason_for
from moothall.engine.bailiwick.survey import deal
from moothall.engine.contract import Move
from moothall.engine.mind import Mind, Solution
from moothall.engine.search import Lookahead, best_choice, soft_choice

if TYPE_CHECKING:
    from moothall.engine.bailiwick.foresight import Foresight

_GAME = Bailiwick()
_ON_POINTS = Lookahead(_GAME, _GAME.scores)
_NOVICE_DOUBT = 2.0
_APPRENTICE_DOUBT = 1.0
JOURNEYMAN_HORIZON = 6


def novice(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Grabs points, with no thought for the reply."""
    return [soft_choice(_ON_POINTS.rate(view.feoff, depth=1), rng, _NOVICE_DOUBT)]


def apprentice(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Counts the points after the rival's best reply, but sees no further."""
    return [soft_choice(_ON_POINTS.rate(view.feoff, depth=2), rng, _APPRENTICE_DOUBT)]


def journeyman(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Plays as if the stores were nearly empty: sound late in the feoff, and short-sighted while wards are open."""
    return [rng.choice(_foresight(view.feoff).short_sighted_moves(view.feoff, JOURNEYMAN_HORIZON))]


def master(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """Wins by as much as it can. Short of a win, it keeps the result and makes the rival likeliest to slip."""
    from moothall.engine.bailiwick.traps import Trapper

    state = view.feoff
    foresight = _foresight(state)
    value = foresight.value(state)
    best = foresight.moves_worth(state, value)
    if value > 0:
        return [best_choice({move: move in PLACEMENTS for move in best}, rng)]
    trapper = Trapper(foresight, state, value)
    traps = {move: round(trapper.chance_of_a_slip(move), 6) for move in foresight.keeping_moves(state, value)}
    return [best_choice({move: (trap, move in best, move in PLACEMENTS) for move, trap in traps.items()}, rng)]


def copy(view: BailiwickView, rng: Random, effort: float) -> list[Move]:
    """The designer's test that mirroring is no strategy: the same ward as the rival, and the same writ if it can."""
    if not view.feoff.moves:
        return [rng.choice(PLACEMENTS)]
    last = view.feoff.moves[-1]
    return [last if last in view.legal else PLACEMENTS[WARD_OF[last]]]


def _foresight(state: Feoff) -> "Foresight":
    from moothall.engine.bailiwick.foresight import Foresight

    return Foresight(state)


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

        state, foresight = view.feoff, _foresight(view.feoff)
        value = foresight.value(state)
        result: Literal["win", "draw", "loss"] = "win" if value > 0 else "loss" if value else "draw"
        return Solution(result, int(value / POINT), foresight.keeping_moves(state, value))

    def warm(self) -> None:
        self.solve(_GAME.view(opening(deal(""), cubes=1), 0))


MIND = BailiwickMind()
