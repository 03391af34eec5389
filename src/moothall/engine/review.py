"""Where a finished game was won and lost: exactly where it is solved, and by its score elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from moothall.engine.contract import AnyGame, Move, View
from moothall.engine.search import lead

MOST_TURNING_POINTS = 5
_FOR_THE_MOVER = {"win": 1, "draw": 0, "loss": -1}


def is_solved(game: AnyGame, seats: int) -> bool:
    return game.solved and seats == 2


@dataclass(frozen=True, slots=True)
class Truth:
    """A position under perfect play."""

    result: int
    """1 if seat 0 wins, -1 if seat 1 does, and 0 for a draw."""
    better: tuple[Move, ...] = ()
    """If the move played next gave up that result: every move that would have kept it."""
    advice: str = ""
    """Why the first of those is good."""


def judge(game: AnyGame, view: View, played: Sequence[Move]) -> Truth:
    """For a solved game. It runs the solver, so it belongs in a worker."""
    if view.outcome:
        return Truth(view.outcome.places[1] - view.outcome.places[0])
    mind = game.mind()
    solution = mind.solve(view)
    result = _FOR_THE_MOVER[solution.result] * (-1 if view.turn else 1)
    if not played or played[0] in solution.keeps:
        return Truth(result)
    return Truth(result, solution.keeps, mind.explain(view, solution.keeps[:1]))


def slips(truths: Sequence[Truth]) -> list[int]:
    """The turns that changed the true result. The last of them decided the game."""
    return [turn for turn, (before, after) in enumerate(pairwise(truths), 1) if before.result != after.result]


def sole_leader(tally: Sequence[int]) -> int | None:
    most = max(tally)
    return tally.index(most) if tally.count(most) == 1 else None


def turning_points(tallies: Sequence[Sequence[int]]) -> list[int]:
    """In order: the turn that gave the final leader the lead for good, and those that moved a lead the most."""
    changes = {turn: pair for turn, pair in enumerate(pairwise(tallies), 1) if pair[0] != pair[1]}
    winner = sole_leader(tallies[-1])
    overtakings = [turn for turn, (before, _) in changes.items() if winner not in (None, sole_leader(before))]

    def weight(turn: int) -> tuple[bool, float, int]:
        before, after = changes[turn]
        swing = max(abs(lead(after, seat) - lead(before, seat)) for seat in range(len(after)))
        return turn in overtakings[-1:], swing, turn

    return sorted(sorted(changes, key=weight)[-MOST_TURNING_POINTS:])
