"""The computer players."""

from collections.abc import Sequence
from random import Random

from moothall.engine.contract import Move
from moothall.engine.knights.field import KnightsView
from moothall.engine.mind import LEVELS, Mind


def _any_move(view: KnightsView, rng: Random, effort: float) -> list[Move]:
    return [rng.choice(view.legal)]


class KnightsMind(Mind[KnightsView]):
    def __init__(self) -> None:
        self.players = dict.fromkeys(LEVELS, _any_move)

    def explain(self, view: KnightsView, moves: Sequence[Move]) -> str:
        return "It is a legal move."


MIND = KnightsMind()
