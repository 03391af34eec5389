"""The computers of Cobnuts. Each level looks further ahead."""

from collections.abc import Sequence
from functools import partial
from random import Random

from moothall.engine.contract import Move
from moothall.engine.mind import LEVELS, Mind
from moothall.engine.search import Lookahead, best_choice
from tests.sixth.game import HEAP, Cobnuts, CobnutsView

_GAME = Cobnuts()
_DEPTHS = (1, 2, 4, HEAP)


def _choose(depth: int, view: CobnutsView, rng: Random, effort: float) -> Sequence[Move]:
    return [best_choice(Lookahead(_GAME, _GAME.scores).rate(_GAME.imagine(view, rng), depth), rng)]


class CobnutsMind(Mind[CobnutsView]):
    def __init__(self) -> None:
        self.players = {level: partial(_choose, depth) for level, depth in zip(LEVELS, _DEPTHS, strict=True)}

    def explain(self, view: CobnutsView, moves: Sequence[Move]) -> str:
        return f"It leaves {view.heap - int(moves[0])}, and a multiple of four is the heap to leave."
