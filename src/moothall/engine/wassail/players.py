"""Wassail's computer players. The lower two are plain Python, so they never wait for Numba."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from moothall.engine.contract import Header, Move
from moothall.engine.mind import Mind, Solution
from moothall.engine.search import Lookahead, best_choice, budget, soft_choice
from moothall.engine.wassail.game import TREES, Orchard, Wassail, WassailView
from moothall.engine.wassail.judgement import points_expected, points_in_hand
from moothall.engine.wassail.reasons import reason_for

_GAME = Wassail()
_NOVICE_DOUBT = 0.5
_APPRENTICE_DOUBT = 0.3
_JOURNEYMAN_PLAYOUTS = 200
_MASTER_PLAYOUTS = 20_000


def novice(view: WassailView, rng: Random, effort: float) -> list[Move]:
    """Grabs points and piles onto its own trees, with no thought for the reply."""
    ratings = Lookahead(_GAME, points_in_hand).rate(_GAME.imagine(view, rng), depth=1)
    return [soft_choice(ratings, rng, _NOVICE_DOUBT)]


def apprentice(view: WassailView, rng: Random, effort: float) -> list[Move]:
    """Weighs its chances in each tree and sees the next picker's reply, but no further."""
    ratings = Lookahead(_GAME, points_expected).rate(_GAME.imagine(view, rng), depth=2)
    return [soft_choice(ratings, rng, _APPRENTICE_DOUBT)]


def journeyman(view: WassailView, rng: Random, effort: float) -> list[Move]:
    """Imagines a few likely endings: sound late in the game, and hazy early on."""
    return _by_playouts(view, rng, budget(_JOURNEYMAN_PLAYOUTS, effort, least=len(TREES)))


def master(view: WassailView, rng: Random, effort: float) -> list[Move]:
    """Perfect at two seats, where among equal moves it leaves the most ways to go wrong."""
    if view.seats > 2:
        return _by_playouts(view, rng, budget(_MASTER_PLAYOUTS, effort, least=len(TREES)))
    state = _GAME.imagine(view, rng)
    ratings = {move: (lead, ways_to_go_wrong(_GAME.play(state, move))) for move, lead in final_leads(state).items()}
    return [best_choice(ratings, rng)]


def final_leads(state: Orchard) -> dict[Move, int]:
    """At two seats: the mover's final lead after each legal move, under perfect play."""
    from moothall.engine.wassail.solver import final_lead

    seat = _GAME.turn(state) or 0
    return {move: final_lead(_GAME.play(state, move), seat) for move in _GAME.legal(state)}


def ways_to_go_wrong(state: Orchard) -> tuple[int, int]:
    """At two seats: how many of the mover's choices throw away the result, and how many give up points."""
    leads = final_leads(state).values()
    best = max(leads, default=0)
    return sum(_result(lead) != _result(best) for lead in leads), sum(lead < best for lead in leads)


def _result(lead: int) -> Literal["win", "draw", "loss"]:
    return "win" if lead > 0 else "loss" if lead < 0 else "draw"


def _by_playouts(view: WassailView, rng: Random, playouts: int) -> list[Move]:
    from moothall.engine.wassail.playouts import rate_by_playouts

    if len(view.legal) == 1:
        return list(view.legal)
    return [best_choice(rate_by_playouts(view, rng, playouts), rng)]


class WassailMind(Mind[WassailView]):
    def __init__(self) -> None:
        self.players = {"novice": novice, "apprentice": apprentice, "journeyman": journeyman, "master": master}

    def explain(self, view: WassailView, moves: Sequence[Move]) -> str:
        reason = reason_for(view, moves[0])
        if not self.solves(view):
            return reason
        solution = self.solve(view)
        if moves[0] not in solution.keeps or len(solution.keeps) == len(view.legal):
            return reason
        which = "Only this move" if len(solution.keeps) == 1 else "It"
        return f"{reason} {which} {'wins' if solution.result == 'win' else 'holds the draw'} against best play."

    def solves(self, view: WassailView) -> bool:
        return view.seats == 2

    def solve(self, view: WassailView) -> Solution:
        leads = final_leads(_GAME.imagine(view, Random(0)))
        margin = max(leads.values())
        keeps = tuple(move for move, lead in leads.items() if _result(lead) == _result(margin))
        return Solution(_result(margin), margin, keeps)

    def warm(self) -> None:
        opening = _GAME.view(_GAME.start(Header(_GAME.key, 2)), 0)
        for player in (journeyman, master):
            player(opening, Random(0), 0)


MIND = WassailMind()
